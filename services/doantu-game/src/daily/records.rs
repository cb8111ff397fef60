//! Past days as a whole: a player's streak and export, and the word of a day that has closed.

use wordhall_proto::doantu_game::v1::*;
use wordhall_rules::daily::Play;
use wordhall_runtime::Result;

use crate::seat::CheckedSeat;
use crate::variant::GameVariant;
use crate::{DoantuGame, view};

impl DoantuGame {
    pub(crate) async fn get_daily_stats(
        &self,
        request: GetDailyStatsRequest,
    ) -> Result<GetDailyStatsResponse> {
        let CheckedSeat { game, player, .. } = CheckedSeat::own(request.seat)?;
        let daily = self.daily(game);
        let summaries = daily.summaries_of(&player.id).await?;
        let latest = summaries
            .iter()
            .find(|(_, summary)| summary.ended_at.is_some());
        let streak = daily.streak(&player.id, latest.copied()).await?;
        let mut stats = GetDailyStatsResponse {
            streak: streak.current,
            longest_streak: streak.longest,
            first_date: self.context.first_day.min(self.context.today()).to_string(),
            ..GetDailyStatsResponse::default()
        };
        for (date, summary) in summaries {
            let mut day = DailyResult {
                date: date.to_string(),
                status: view::status(summary).into(),
                ..DailyResult::default()
            };
            if summary.ended_at.is_some() {
                day.guess_count = summary.guesses;
                day.hint_count = summary.hints;
                day.ranked = daily.is_ranked(date, summary);
            }
            stats.played += u32::from(day.ranked);
            stats.solved += u32::from(day.ranked && summary.is_won);
            stats.days.push(day);
        }
        Ok(stats)
    }

    pub(crate) async fn get_closed_word(
        &self,
        request: GetClosedWordRequest,
    ) -> Result<GetClosedWordResponse> {
        let daily = self.daily(GameVariant::of(request.variant())?);
        let word = daily.closed_word(&request.date).await?;
        Ok(GetClosedWordResponse { word })
    }

    pub(crate) async fn export_daily_rounds(&self, seat: &CheckedSeat) -> Result<Vec<PlayedRound>> {
        let plays = self.daily(seat.game).plays_of(&seat.player.id).await?;
        let rounds = plays.into_iter().map(|(date, fixed)| PlayedRound {
            date: Some(date.to_string()),
            room_code: None,
            status: view::status(fixed.summary()).into(),
            words: fixed.words(),
        });
        Ok(rounds.collect())
    }
}
