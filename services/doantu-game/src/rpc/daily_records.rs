//! Past days as a whole: a player's streak and export, and the word of a day that has closed.

use std::collections::BTreeSet;

use jiff::civil::Date;
use wordhall_proto::doantu_game::v1::*;
use wordhall_runtime::{Reason, Result};

use super::seat::CheckedSeat;
use crate::DoantuGame;
use crate::store::daily::{DayResult, PlayedDays, StoredDailyRound};
use crate::store::rooms::JoinedRooms;
use crate::variant::GameVariant;

impl DoantuGame {
    pub(crate) async fn get_daily_stats(
        &self,
        request: GetDailyStatsRequest,
    ) -> Result<GetDailyStatsResponse> {
        self.daily_stats(&CheckedSeat::own(request.seat)?).await
    }

    pub(crate) async fn get_closed_word(
        &self,
        request: GetClosedWordRequest,
    ) -> Result<GetClosedWordResponse> {
        let game = GameVariant::of(request.variant())?;
        let date = self.context.closed_day(&request.date)?;
        if let Some(word) = self.daily_words.schedule(game).await?.word_of(date) {
            let word = Some(word.clone());
            return Ok(GetClosedWordResponse { word });
        }
        // Nobody played that day, so its word is not worth waiting out an outage for.
        let word = match self.daily_words.word(game, date, self.scorer(game)).await {
            Err(error) if matches!(error.reason, Reason::UnknownDay | Reason::Unavailable) => None,
            word => Some(word?.to_string()),
        };
        Ok(GetClosedWordResponse { word })
    }

    pub(crate) async fn export_player(
        &self,
        request: ExportPlayerRequest,
    ) -> Result<ExportPlayerResponse> {
        let kv = self.context.kv();
        let CheckedSeat { game, player, .. } = CheckedSeat::own(request.seat)?;
        let mut rounds = Vec::new();
        for date in PlayedDays::load(kv, game, &player.id)
            .await?
            .days
            .into_keys()
        {
            let stored = StoredDailyRound::load(kv, game, &player.id, date).await?;
            rounds.extend(stored.round.map(|fixed| {
                PlayedRound {
                    date: Some(date.to_string()),
                    room_code: None,
                    status: fixed.status().into(),
                    words: fixed
                        .round
                        .guesses
                        .into_iter()
                        .map(|guess| guess.word)
                        .collect(),
                }
            }));
        }
        let joined = JoinedRooms::load(kv, game, &player.id).await?;
        for room in joined.live_rooms(kv, game, self.context.now()).await? {
            let status = room.fixed.status().into();
            let own_guesses = (room.fixed.round.guesses.into_iter())
                .filter(|guess| guess.player_id.as_ref() == Some(&player.id));
            rounds.push(PlayedRound {
                date: None,
                room_code: Some(room.code),
                status,
                words: own_guesses.map(|guess| guess.word).collect(),
            });
        }
        Ok(ExportPlayerResponse { rounds })
    }

    pub(super) async fn daily_stats(&self, seat: &CheckedSeat) -> Result<GetDailyStatsResponse> {
        let calendar = &self.context.calendar;
        let played = PlayedDays::load(self.context.kv(), seat.game, &seat.player.id).await?;
        let schedule = self.daily_words.schedule(seat.game).await?;
        let mut solved = BTreeSet::new();
        let mut given_up = BTreeSet::new();
        let mut days = Vec::new();
        for (date, result) in played.days.into_iter().rev() {
            let day = self.daily_result(date, result);
            match day.status() {
                Status::Solved if day.ranked => solved.insert(date),
                Status::GaveUp if day.ranked => given_up.insert(date),
                _ => false,
            };
            days.push(day);
        }
        let now = self.context.now();
        let streak = calendar.streak_excusing(&solved, &given_up, &schedule.excused, now);
        Ok(GetDailyStatsResponse {
            streak: streak.current,
            longest_streak: streak.longest,
            played: (solved.len() + given_up.len()) as u32,
            solved: solved.len() as u32,
            days,
            first_date: self.daily_words.first_day(&schedule).to_string(),
        })
    }

    fn daily_result(&self, date: Date, result: Option<DayResult>) -> DailyResult {
        let Some(result) = result else {
            return DailyResult {
                date: date.to_string(),
                status: Status::Playing.into(),
                ..DailyResult::default()
            };
        };
        let status = if result.solved {
            Status::Solved
        } else {
            Status::GaveUp
        };
        DailyResult {
            date: date.to_string(),
            status: status.into(),
            guess_count: result.guesses,
            hint_count: result.hints,
            ranked: !self.context.calendar.is_closed(date, result.ended_at),
        }
    }
}
