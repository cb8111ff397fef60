//! Subscriptions, and the announcement of a day that has closed.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::contests::{Contest, Period, PeriodKind};
use wordhall_runtime::{Clock, Reason, Result, input};

use crate::store::{self, deliveries, webhooks};
use crate::webhooks::event::{EVENT_TYPES, Event};
use crate::{Leaderboard, points};

const MAX_WEBHOOKS: usize = 20;
/// After longer downtime, only the latest days are announced.
const DAYS_CAUGHT_UP: i64 = 7;

impl Leaderboard {
    pub(crate) async fn create_webhook(
        &self,
        request: CreateWebhookRequest,
    ) -> Result<CreateWebhookResponse> {
        let url = self.sender.check_url(&request.url)?;
        input::required("events", request.events.first())?;
        if let Some(unknown) = request
            .events
            .iter()
            .find(|event| !EVENT_TYPES.contains(&event.as_str()))
        {
            return Err(Reason::InvalidRequest.because(format_args!(
                "there is no event {unknown:?}; choose from {}",
                EVENT_TYPES.join(", ")
            )));
        }
        let mut events = EVENT_TYPES.to_vec();
        events.retain(|event| request.events.iter().any(|wanted| wanted == event));
        let webhook = webhooks::Webhook {
            id: self.context.secret.new_id(
                "webhook",
                &input::creation(&request.request_id, &[url.as_str(), &events.join(" ")])?,
            ),
            url: url.into(),
            events: events.join(" "),
            created_at: self.context.now(),
            opened_day: self.context.today().to_string(),
            closed_day: self.last_closed_day().to_string(),
            is_disabled: 0,
            paused_until: 0,
        };
        let mut tx = webhooks::begin(self.context.sql()).await?;
        let all = webhooks::all(&mut tx).await?;
        let is_repeat = all.iter().any(|earlier| earlier.id == webhook.id);
        if !is_repeat && all.len() >= MAX_WEBHOOKS {
            return Err(
                Reason::LimitReached.because(format_args!("there can be {MAX_WEBHOOKS} webhooks"))
            );
        }
        webhooks::insert(&mut tx, &webhook).await?;
        tx.commit().await?;
        Ok(CreateWebhookResponse {
            secret: self.sender.secret_of(&webhook.id),
            id: webhook.id,
        })
    }

    pub(crate) async fn list_webhooks(
        &self,
        _: ListWebhooksRequest,
    ) -> Result<ListWebhooksResponse> {
        let sql = self.context.sql();
        let mut listed = Vec::new();
        for webhook in webhooks::all(sql).await? {
            listed.push(Webhook {
                waiting: deliveries::count(sql, &webhook.id).await?,
                failures: deliveries::oldest_failures(sql, &webhook.id).await?,
                events: webhook.events.split(' ').map(Into::into).collect(),
                id: webhook.id,
                url: webhook.url,
                created_at: webhook.created_at,
                is_disabled: webhook.is_disabled == 1,
                paused_until: Some(webhook.paused_until)
                    .filter(|&time| time > Clock::system().now()),
            });
        }
        Ok(ListWebhooksResponse { webhooks: listed })
    }

    pub(crate) async fn delete_webhook(
        &self,
        request: DeleteWebhookRequest,
    ) -> Result<DeleteWebhookResponse> {
        webhooks::delete(self.context.sql(), &request.id).await?;
        // A result may be on its way to it.
        store::locks::wait_for_writers(self.context.sql()).await?;
        deliveries::delete_of_webhook(self.context.sql(), &request.id).await?;
        Ok(DeleteWebhookResponse {})
    }

    pub(crate) async fn retry_webhook(
        &self,
        request: RetryWebhookRequest,
    ) -> Result<RetryWebhookResponse> {
        webhooks::set_state(self.context.sql(), &request.id, false, 0).await?;
        deliveries::make_due(self.context.sql(), &request.id).await?;
        Ok(RetryWebhookResponse {})
    }

    pub(crate) async fn get_unannounced_day(
        &self,
        _: GetUnannouncedDayRequest,
    ) -> Result<GetUnannouncedDayResponse> {
        let all = webhooks::all(self.context.sql()).await?;
        let Some(announced) = all.iter().map(|webhook| &webhook.closed_day).min() else {
            return Ok(GetUnannouncedDayResponse { date: None });
        };
        let last = self.last_closed_day();
        let announced = input::date(announced)?.max(last.saturating_sub(DAYS_CAUGHT_UP.days()));
        let next = announced.saturating_add(1.day());
        // A week's end waits for its champion.
        let is_due = next <= last
            && (next.weekday() != Weekday::Sunday
                || points::is_settled(self.context.sql(), next).await?);
        Ok(GetUnannouncedDayResponse {
            date: is_due.then(|| next.to_string()),
        })
    }

    pub(crate) async fn announce_closed_day(
        &self,
        request: AnnounceClosedDayRequest,
    ) -> Result<AnnounceClosedDayResponse> {
        let sql = self.context.sql();
        let day = self.context.closed_day(&request.date)?;
        // Locked first, so that a player who is erased meanwhile is either not read or taken out again.
        let mut tx = webhooks::begin(sql).await?;
        let closed_at = self.context.calendar.closes_at(day);
        let tops = self
            .tops(
                store::contests::played_daily(sql).await?,
                PeriodKind::Day,
                day,
            )
            .await?;
        let mut events = vec![Event::day_closed(day, closed_at, &request.answers, &tops)];
        if day.weekday() == Weekday::Sunday {
            let mut contests = store::contests::played(sql, PeriodKind::Week).await?;
            contests.sort_by_key(|contest| contest.id != wordhall_rules::points::CONTEST);
            let tops = self.tops(contests, PeriodKind::Week, day).await?;
            events.push(Event::week_closed(day, closed_at, &tops));
        }
        let unaware = webhooks::mark_closed(&mut tx, day).await?;
        deliveries::insert(&mut tx, &unaware, &events).await?;
        tx.commit().await?;
        Ok(AnnounceClosedDayResponse {})
    }

    /// Of the contests' boards that hold this day, and that have entries.
    async fn tops(
        &self,
        contests: Vec<Contest>,
        kind: PeriodKind,
        day: Date,
    ) -> Result<Vec<GetTopResponse>> {
        let mut tops = Vec::new();
        for contest in contests {
            let request = GetTopRequest {
                leaderboard_id: format!("{}.{}", contest.id, Period::containing(kind, day)),
                limit: None,
            };
            tops.push(self.get_top(request).await?);
        }
        tops.retain(|top| !top.player_ids.is_empty());
        Ok(tops)
    }

    fn last_closed_day(&self) -> Date {
        let yesterday = self.context.today().saturating_sub(1.day());
        if self
            .context
            .calendar
            .is_closed(yesterday, self.context.now())
        {
            return yesterday;
        }
        yesterday.saturating_sub(1.day())
    }
}
