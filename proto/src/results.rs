//! From a daily game's rules to messages.

use wordhall_rules::daily::ContestScore;

use crate::common::v1::Player;
use crate::leaderboard::v1::{RecordResultRequest, RecordResultsRequest};

impl RecordResultsRequest {
    /// A finished play's result in each contest that it counts for.
    pub fn of_day(player: &Player, date: &str, ended_at: i64, scores: Vec<ContestScore>) -> Self {
        let result = |part: ContestScore| RecordResultRequest {
            player: Some(player.clone()),
            contest_id: part.contest_id.into(),
            key: date.into(),
            date: date.into(),
            score: part.score,
            revision: part.revision,
            played_at: Some(ended_at),
            reached_at: Some(part.reached_at),
            chat_id: None,
            evidence: None,
        };
        Self {
            results: scores.into_iter().map(result).collect(),
        }
    }
}
