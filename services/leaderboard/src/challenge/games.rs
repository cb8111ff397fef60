//! Where each of a player's Challenges stands.

use std::collections::BTreeMap;

use jiff::civil::Date;
use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::boards::challenge_id;
use wordhall_rules::contests::challenge_contest_id;
use wordhall_runtime::{Result, input};

use crate::{Leaderboard, store};

impl Leaderboard {
    pub(crate) async fn list_challenge_games(
        &self,
        request: ListChallengeGamesRequest,
    ) -> Result<ListChallengeGamesResponse> {
        let sql = self.context.sql();
        let player_id = input::id("player_id", &request.player_id)?;
        let first = input::date(&request.from_date)?;
        let prefix = challenge_contest_id("");
        let mut games = BTreeMap::new();
        let mut add = |contest_id: &str, day: Date, game: ChallengeGame| {
            let language = contest_id.trim_start_matches(&prefix);
            let game = ChallengeGame {
                challenge_id: challenge_id(language, day),
                language: language.into(),
                date: day.to_string(),
                closes_at: self.context.calendar.closes_at(day),
                ..game
            };
            games.insert(game.challenge_id.clone(), game);
        };
        for (id, progress) in store::progress::of_player(sql, player_id).await? {
            let day = input::date(&id.day)?;
            if day >= first {
                let game = ChallengeGame {
                    score: progress.score,
                    words: progress.history.len() as u32,
                    is_over: progress.is_over,
                    ..ChallengeGame::default()
                };
                add(&id.contest_id, day, game);
            }
        }
        for contest in store::contests::played_daily(sql).await? {
            if !contest.id.starts_with(&prefix) {
                continue;
            }
            for result in store::results::daily_from(sql, player_id, &contest.id, first).await? {
                let game = ChallengeGame {
                    score: result.score.unwrap_or_default(),
                    words: result.history.len() as u32,
                    is_over: true,
                    is_submitted: true,
                    ..ChallengeGame::default()
                };
                add(&contest.id, result.day, game);
            }
        }
        Ok(ListChallengeGamesResponse {
            games: games.into_values().rev().collect(),
        })
    }
}
