//! A player's games as a whole: stats, archive, export, links and erasure.

use std::collections::HashMap;

use jiff::ToSpan;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::{DEFINE, Stats};
use wordhall_runtime::{Result, input};

use crate::{DefineGame, view};

const DAYS_A_PAGE: usize = 100;

impl DefineGame {
    pub(crate) async fn get_stats(&self, request: GetStatsRequest) -> Result<GetStatsResponse> {
        let games = self.daily.plays_of(&request.player_id).await?;
        let Stats {
            played,
            wins,
            bonus_points,
            perfect_run,
            badges,
        } = Stats::of(
            games
                .iter()
                .map(|(date, game)| (game, self.context.calendar.closes_at(*date))),
        );
        let won = wins.iter().sum();
        let distribution = wins.into();
        Ok(GetStatsResponse {
            played,
            won,
            distribution,
            bonus_points,
            perfect_run,
            badges,
        })
    }

    pub(crate) async fn list_days(&self, request: ListDaysRequest) -> Result<ListDaysResponse> {
        let mut newest = self.context.today();
        if !request.before_date.is_empty() {
            newest = newest.min(input::date(&request.before_date)?.saturating_sub(1.day()));
        }
        let summaries = self.daily.summaries_of(&request.player_id).await?;
        let games = HashMap::<_, _>::from_iter(summaries);
        let dates = newest
            .series(-1.day())
            .take_while(|&date| self.context.is_playable(date))
            .take(DAYS_A_PAGE);
        let day = |date| Day {
            status: games.get(&date).map(|&game| view::status(game).into()),
            guesses: games.get(&date).map_or(0, |game| game.guesses),
            date: ToString::to_string(&date),
        };
        Ok(ListDaysResponse {
            days: dates.map(day).collect(),
        })
    }

    pub(crate) async fn get_closed_word(
        &self,
        request: GetClosedWordRequest,
    ) -> Result<GetClosedWordResponse> {
        let word = self.daily.closed_word(&request.date).await?;
        Ok(GetClosedWordResponse { word })
    }

    pub(crate) async fn export_player(
        &self,
        request: ExportPlayerRequest,
    ) -> Result<ExportPlayerResponse> {
        let mut games = Vec::new();
        for (date, game) in self.daily.plays_of(&request.player_id).await? {
            let day = self.daily.day(date).await?;
            games.push(self.view_without_neighbors(&day, &game));
        }
        Ok(ExportPlayerResponse { games })
    }

    pub(crate) async fn apply_player_change(
        &self,
        request: ApplyPlayerChangeRequest,
    ) -> Result<ApplyPlayerChangeResponse> {
        let change = input::player_change(request.change)?;
        self.engine.follow(&change, &[DEFINE]).await?;
        Ok(ApplyPlayerChangeResponse {})
    }
}
