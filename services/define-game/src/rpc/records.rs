//! A player's games as a whole: stats, archive and export.

use std::collections::HashMap;

use jiff::ToSpan;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::Stats;
use wordhall_runtime::{Result, input};

use crate::store::games::games_of;
use crate::{DefineGame, view};

const DAYS_A_PAGE: usize = 100;

impl DefineGame {
    pub(crate) async fn get_stats(&self, request: GetStatsRequest) -> Result<GetStatsResponse> {
        let games = games_of(self.context.sql(), &request.player_id).await?;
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
        let games: HashMap<_, _> = games_of(self.context.sql(), &request.player_id)
            .await?
            .into_iter()
            .collect();
        let dates = newest
            .series(-1.day())
            .take_while(|&date| self.context.is_playable(date))
            .take(DAYS_A_PAGE);
        let day = |date| Day {
            status: games.get(&date).map(|game| view::status(game).into()),
            guesses: games.get(&date).map_or(0, |game| game.guesses.len() as u32),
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
        let date = self.context.closed_day(&request.date)?;
        if !self.context.is_playable(date) {
            return Ok(GetClosedWordResponse { word: None });
        }
        let day = self.schedule.day(date).await?;
        Ok(GetClosedWordResponse {
            word: Some(day.puzzle.word.clone()),
        })
    }

    pub(crate) async fn export_player(
        &self,
        request: ExportPlayerRequest,
    ) -> Result<ExportPlayerResponse> {
        let mut games = Vec::new();
        for (date, game) in games_of(self.context.sql(), &request.player_id).await? {
            let day = self.schedule.day(date).await?;
            let puzzle = self.corrections.puzzle(&day).await?;
            games.push(self.view_without_neighbors(&day, &puzzle, &game));
        }
        Ok(ExportPlayerResponse { games })
    }
}
