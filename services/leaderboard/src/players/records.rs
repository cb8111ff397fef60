//! A player's totals, streaks and export.

use std::collections::BTreeSet;

use jiff::civil::Date;
use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::contests::{DEFINE, challenge_contest_id};
use wordhall_runtime::{Result, input};

use crate::boards::view;
use crate::results::moderation::is_whole_game;
use crate::store::results::Outcome;
use crate::{Leaderboard, store};

impl Leaderboard {
    pub(crate) async fn get_record(&self, request: GetRecordRequest) -> Result<GetRecordResponse> {
        let sql = self.context.sql();
        let define = store::results::outcomes(sql, &request.player_id, DEFINE).await?;
        let mut challenges = Vec::new();
        for contest_id in store::locks::versions(sql).await?.contest_ids() {
            if contest_id.starts_with(&challenge_contest_id("")) {
                challenges
                    .extend(store::results::outcomes(sql, &request.player_id, &contest_id).await?);
            }
        }
        challenges.retain(|outcome| !outcome.is_removed);
        let scores: Vec<i64> = challenges
            .iter()
            .filter_map(|outcome| outcome.score)
            .collect();
        Ok(GetRecordResponse {
            define_streak: Some(self.streak(&define, BTreeSet::new())),
            challenge_streak: Some(self.streak(&challenges, BTreeSet::new())),
            challenges_played: scores.len() as u32,
            best_challenge_score: scores.iter().copied().max().unwrap_or(0),
            total_challenge_score: scores.iter().sum(),
        })
    }

    pub(crate) async fn export_player(
        &self,
        request: ExportPlayerRequest,
    ) -> Result<ExportPlayerResponse> {
        let sql = self.context.sql();
        let leagues = store::leagues::of_player(sql, &request.player_id).await?;
        let chat_ids = store::chat_members::chats_of(sql, &request.player_id).await?;
        let mut progress = store::progress::of_player(sql, &request.player_id).await?;
        let mut results = store::results::of_players(sql, &[request.player_id]).await?;
        results.retain(is_whole_game);
        results.sort_by_key(|result| result.played_at);
        progress.retain(|(id, _)| {
            !results
                .iter()
                .any(|result| result.contest_id == id.contest_id && result.key == id.day)
        });
        let unsubmitted = progress.into_iter().map(|(id, progress)| StoredResult {
            game: id.contest_id,
            date: id.day,
            at: progress.started_at,
            word_history: progress.history,
            ..StoredResult::default()
        });
        Ok(ExportPlayerResponse {
            results: results.into_iter().map(view::stored_result).collect(),
            leagues,
            chat_ids,
            unsubmitted: unsubmitted.collect(),
        })
    }

    pub(crate) async fn get_streak(&self, request: GetStreakRequest) -> Result<GetStreakResponse> {
        let mut results =
            store::results::outcomes(self.context.sql(), &request.player_id, &request.contest_id)
                .await?;
        if let Some(latest) = request.latest {
            let day = input::date(&latest.date)?;
            if results.iter().all(|result| result.day != day) {
                results.push(Outcome {
                    day,
                    score: latest.won.then_some(0),
                    is_removed: false,
                    is_second_try: false,
                });
            }
        }
        let excused = request.excused_dates.iter().map(|date| input::date(date));
        Ok(GetStreakResponse {
            streak: Some(self.streak(&results, excused.collect::<Result<_>>()?)),
        })
    }

    /// The one rule for every contest. A result that was struck, or a second try, is a missed day.
    fn streak(&self, results: &[Outcome], excused: BTreeSet<Date>) -> Streak {
        let mut won = BTreeSet::new();
        let mut lost = BTreeSet::new();
        for result in results
            .iter()
            .filter(|result| !result.is_removed && !result.is_second_try)
        {
            match result.score {
                Some(_) => won.insert(result.day),
                None => lost.insert(result.day),
            };
        }
        let streak = self
            .context
            .calendar
            .streak(&won, &lost, &excused, self.context.now());
        Streak {
            current: streak.current,
            longest: streak.longest,
        }
    }
}
