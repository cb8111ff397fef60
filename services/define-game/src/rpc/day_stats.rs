//! How a day's puzzle went. It is counted from the games when it is asked for, so it costs a guess
//! nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::{self, GUESSES, Verdict};
use wordhall_runtime::Result;

use crate::DefineGame;

const WRONG_GUESSES_SHOWN: usize = 20;

impl DefineGame {
    pub(crate) async fn get_day_stats(
        &self,
        request: GetDayStatsRequest,
    ) -> Result<GetDayStatsResponse> {
        let date = self.context.playable_day(&request.date)?;
        let closes_at = self.context.calendar.closes_at(date);
        let is_closed = self.context.now() >= closes_at;
        let mut stats = GetDayStatsResponse {
            won_on_guess: vec![0; GUESSES],
            ..GetDayStatsResponse::default()
        };
        let mut wrong = BTreeMap::<String, u32>::new();
        let count = |mut game: define::Game| {
            game.guesses.retain(|guess| guess.at < closes_at);
            stats.players += u32::from(!game.guesses.is_empty());
            if game.is_won() {
                stats.won += 1;
                stats.won_on_guess[game.guesses.len() - 1] += 1;
            }
            for guess in game.guesses {
                // A close guess would give an open day's answer away.
                let is_shown = guess.verdict == Verdict::Wrong
                    || (guess.verdict == Verdict::Close && is_closed);
                // A game whose details were cleared away has no words.
                if is_shown && !guess.word.is_empty() {
                    *wrong.entry(guess.word).or_default() += 1;
                }
            }
        };
        self.daily.visit_plays_on(date, count).await?;
        stats.wrong_guesses = wrong
            .into_iter()
            .map(|(word, count)| WrongGuess { word, count })
            .collect();
        stats
            .wrong_guesses
            .sort_by_key(|guess| Reverse(guess.count));
        stats.wrong_guesses.truncate(WRONG_GUESSES_SHOWN);
        if is_closed {
            stats.word = Some(self.daily.day(date).await?.puzzle_id.clone());
        }
        Ok(stats)
    }
}
