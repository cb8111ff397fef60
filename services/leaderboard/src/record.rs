//! One player's results as a whole.

use std::collections::BTreeSet;

use wordhall_proto::leaderboard::v1::*;
use wordhall_runtime::Result;

use crate::Leaderboard;
use crate::feat::{Feat, Kind};

impl Leaderboard {
    pub(crate) async fn get_record(&self, request: GetRecordRequest) -> Result<GetRecordResponse> {
        let (mut wins, mut submissions, mut scores) =
            (BTreeSet::new(), BTreeSet::new(), Vec::new());
        for feat in Feat::of_player(self.context.sql(), &request.player_id)
            .await?
            .into_iter()
            .filter(|feat| !feat.removed)
        {
            match feat.kind {
                Kind::Define { won: true, .. } => wins.extend([feat.day]),
                Kind::Challenge { score, .. } => {
                    submissions.insert(feat.day);
                    scores.push(score);
                }
                _ => {}
            }
        }
        let streak = |days| {
            let streak = self.context.calendar.streak(days, self.context.now());
            Some(Streak {
                current: streak.current,
                longest: streak.longest,
            })
        };
        Ok(GetRecordResponse {
            define_streak: streak(&wins),
            challenge_streak: streak(&submissions),
            challenges_played: scores.len() as u32,
            best_challenge_score: scores.iter().copied().max().unwrap_or(0),
            total_challenge_score: scores.iter().sum(),
        })
    }

    pub(crate) async fn export_player(
        &self,
        request: ExportPlayerRequest,
    ) -> Result<ExportPlayerResponse> {
        let describe = |feat: Feat| {
            let score = feat.shares().first().map_or(0, |share| share.score);
            let result = StoredResult {
                game: feat.key().1,
                date: feat.day.to_string(),
                score,
                at: feat.at,
                ..Default::default()
            };
            match feat.kind {
                Kind::Challenge {
                    initials, history, ..
                } => StoredResult {
                    initials,
                    word_history: history,
                    ..result
                },
                _ => result,
            }
        };
        let mut results: Vec<_> = Feat::of_player(self.context.sql(), &request.player_id)
            .await?
            .into_iter()
            .map(describe)
            .collect();
        results.sort_by_key(|result| result.at);
        Ok(ExportPlayerResponse {
            results,
            leagues: self.leagues_of(&request.player_id).await?,
        })
    }
}
