//! The operators' contract, which is the same for every game.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::ToSpan;
use wordhall_proto::daily::v1::daily_service_server::{DailyService, DailyServiceServer};
use wordhall_proto::daily::v1::*;
use wordhall_rules::schedule::last_use;
use wordhall_runtime::rpc::Router;
use wordhall_runtime::{Reason, Result, implement_rpcs, input, until_stored};

use crate::days::changed_meanwhile;
use crate::{Daily, Game, MAX_DAYS_AHEAD};

/// The daily games of one process, by name.
#[derive(Default)]
pub struct Calendars(BTreeMap<&'static str, Arc<dyn DailyService>>);

implement_rpcs!(DailyService for Calendars {
    list_days(ListDaysRequest) -> ListDaysResponse;
    choose_puzzle(ChoosePuzzleRequest) -> ChoosePuzzleResponse;
    get_closed_word(GetClosedWordRequest) -> GetClosedWordResponse;
});

impl Calendars {
    pub fn serve(self, router: &mut Router) {
        if !self.0.is_empty() {
            router.add(DailyServiceServer::new(self));
        }
    }

    pub(crate) fn add<G: Game>(&mut self, daily: Arc<Daily<G>>) {
        self.0.insert(daily.game.name(), daily);
    }

    fn of(&self, game: &str) -> Result<&dyn DailyService> {
        let unknown = || Reason::NotFound.because(format_args!("{game:?} does not run here"));
        Ok(&**self.0.get(game).ok_or_else(unknown)?)
    }

    async fn list_days(&self, request: ListDaysRequest) -> Result<ListDaysResponse> {
        let calendar = self.of(&request.game)?;
        Ok(calendar
            .list_days(tonic::Request::new(request))
            .await?
            .into_inner())
    }

    async fn choose_puzzle(&self, request: ChoosePuzzleRequest) -> Result<ChoosePuzzleResponse> {
        let calendar = self.of(&request.game)?;
        Ok(calendar
            .choose_puzzle(tonic::Request::new(request))
            .await?
            .into_inner())
    }

    async fn get_closed_word(
        &self,
        request: GetClosedWordRequest,
    ) -> Result<GetClosedWordResponse> {
        let calendar = self.of(&request.game)?;
        Ok(calendar
            .get_closed_word(tonic::Request::new(request))
            .await?
            .into_inner())
    }
}

type Reply<T> = Result<tonic::Response<T>, tonic::Status>;

#[tonic::async_trait]
impl<G: Game> DailyService for Daily<G> {
    async fn list_days(&self, request: tonic::Request<ListDaysRequest>) -> Reply<ListDaysResponse> {
        Ok(self.calendar(request.get_ref().days).await?.into())
    }

    async fn choose_puzzle(
        &self,
        request: tonic::Request<ChoosePuzzleRequest>,
    ) -> Reply<ChoosePuzzleResponse> {
        until_stored(|| self.try_choice(request.get_ref())).await?;
        Ok(ChoosePuzzleResponse {}.into())
    }

    async fn get_closed_word(
        &self,
        request: tonic::Request<GetClosedWordRequest>,
    ) -> Reply<GetClosedWordResponse> {
        let word = self.closed_word(&request.get_ref().date).await?;
        Ok(GetClosedWordResponse { word }.into())
    }
}

impl<G: Game> Daily<G> {
    /// `count` days from today on.
    pub async fn calendar(&self, count: u32) -> Result<ListDaysResponse> {
        let count = input::within("days", count, 1..=MAX_DAYS_AHEAD + 1)?;
        let (schedule, setups) = self.dealt_schedule().await?;
        let mut days = Vec::new();
        for date in schedule.today.series(1.day()).take(count) {
            let mut day = CalendarDay {
                date: date.to_string(),
                begun: date == schedule.today,
                ..CalendarDay::default()
            };
            if let Some(slot) = schedule.days.get(&date) {
                let id = &slot.puzzle_id;
                day.word = Some(id.clone());
                day.chosen = slot.is_chosen;
                day.own = schedule.catalogue.is_own(id);
                day.last_used = last_use(&schedule.days, date, id).map(|day| day.to_string());
                day.warnings = match setups.get(id) {
                    Some(setup) => G::warnings(setup),
                    None if day.begun => Vec::new(),
                    None => vec![format!(
                        "{id:?} is denied or unknown, so the day will get another"
                    )],
                };
            }
            days.push(day);
        }
        let has_own = schedule.catalogue.0.values().any(|listed| listed.is_own);
        let first_shipped = days
            .iter()
            .find(|day| has_own && !day.own && !day.begun && !day.chosen);
        Ok(ListDaysResponse {
            own_puzzles_end: first_shipped.map(|day| day.date.clone()),
            days,
        })
    }

    pub async fn closed_word(&self, date: &str) -> Result<Option<String>> {
        let date = self.context.closed_day(date)?;
        if let Some(day) = self.pinned_day(date).await? {
            return Ok(Some(day.puzzle_id));
        }
        if !self.context.is_playable(date) {
            return Ok(None);
        }
        // Nobody played that day, so its word is not worth waiting out an outage for.
        match self.day(date).await {
            Err(error) if error.reason == Reason::Unavailable => Ok(None),
            day => Ok(Some(day?.puzzle_id.clone())),
        }
    }

    async fn try_choice(&self, request: &ChoosePuzzleRequest) -> Result<Option<()>> {
        let date = self.coming_day(&request.date)?;
        let mut schedule = self.schedule().await?;
        let current = schedule.days.get(&date).map(|slot| &slot.puzzle_id);
        // A repeat of this request finds its own word there.
        let is_as_seen = request.expected_word.is_none()
            || current == request.expected_word.as_ref()
            || current == request.word.as_ref();
        if !is_as_seen {
            return Err(changed_meanwhile(date));
        }
        match &request.word {
            Some(typed) => {
                let puzzle = self.game.choose(typed, &schedule.catalogue, date).await?;
                let id = G::puzzle_id(&puzzle).to_owned();
                schedule.put(puzzle, schedule.catalogue.is_own(&id));
                schedule.choose(date, &id);
            }
            None => schedule
                .days
                .retain(|&day, slot| day != date || !slot.is_chosen),
        }
        Ok(schedule.save().await?.map(drop))
    }
}
