//! How each day went. A closed day is counted once, and an open one whenever it is asked for.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::daily::v1::*;
use wordhall_runtime::{Result, input};

use crate::store::day_counts::{self, Counts};
use crate::{Daily, Game, store};

const COUNT_EVERY: Duration = Duration::from_secs(3600);

impl<G: Game> Daily<G> {
    pub(crate) async fn list_game_days(
        &self,
        request: ListGameDaysRequest,
    ) -> Result<ListGameDaysResponse> {
        let (first, last) = self
            .context
            .report_span(&request.from_date, &request.to_date)?;
        let slots = store::days::slots(self.context.sql(), self.game.name()).await?;
        let mut days = Vec::new();
        for (date, counts) in self.counts_between(first, last).await? {
            let is_closed = self.context.calendar.is_closed(date, self.context.now());
            days.push(GameDay {
                date: counts.day,
                game: self.game.name().into(),
                started: counts.started as u32,
                finished: counts.finished as u32,
                won: counts.won as u32,
                median_seconds: counts.median_seconds.max(0) as u32,
                shares: counts.shares as u32,
                puzzle: slots
                    .get(&date)
                    .filter(|_| is_closed)
                    .map(|slot| slot.puzzle_id.clone()),
            });
        }
        Ok(ListGameDaysResponse { days })
    }

    pub(crate) async fn note_share(&self, request: NoteShareRequest) -> Result<NoteShareResponse> {
        let date = self.context.playable_day(&request.date)?;
        let player_id = input::id("player_id", &request.player_id)?;
        day_counts::mark_shared(self.context.sql(), self.game.name(), player_id, date).await?;
        Ok(NoteShareResponse {})
    }

    pub(crate) fn start_counting(self: Arc<Self>) {
        self.context.clone().every(COUNT_EVERY, move || {
            let daily = self.clone();
            async move {
                let now = daily.context.steady_now().await?;
                let yesterday = daily.context.calendar.day_at(now).saturating_sub(1.day());
                daily
                    .counts_between(daily.context.first_day, yesterday)
                    .await
                    .map(drop)
            }
        });
    }

    async fn counts_between(&self, first: Date, last: Date) -> Result<Vec<(Date, Counts)>> {
        let (sql, game) = (self.context.sql(), self.game.name());
        let stored = day_counts::between(sql, game, first, last)
            .await?
            .into_iter();
        let mut stored: HashMap<String, Counts> =
            stored.map(|counts| (counts.day.clone(), counts)).collect();
        let mut all = Vec::new();
        for date in first.series(1.day()).take_while(|&date| date <= last) {
            let counts = match stored.remove(&date.to_string()) {
                Some(counts) => counts,
                None => self.count(date).await?,
            };
            all.push((date, counts));
        }
        Ok(all)
    }

    async fn count(&self, date: Date) -> Result<Counts> {
        let (sql, game) = (self.context.sql(), self.game.name());
        let closes_at = self.context.calendar.closes_at(date);
        let counts = day_counts::count(sql, game, date, closes_at).await?;
        if closes_at <= self.context.now() {
            day_counts::save(sql, game, &counts).await?;
        }
        Ok(counts)
    }
}
