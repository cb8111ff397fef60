//! From Define's rules to messages.

use wordhall_rules::define::Ranked;

use crate::common::v1::Player;
use crate::leaderboard::v1::RecordResultRequest;

impl RecordResultRequest {
    /// A finished game's result in each contest that it counts for.
    pub fn of_define(player: &Player, date: String, game: &Ranked) -> [Self; 2] {
        game.contest_scores().map(|part| Self {
            player: Some(player.clone()),
            contest_id: part.contest_id.into(),
            key: date.clone(),
            date: date.clone(),
            score: part.score,
            revision: part.revision,
            played_at: Some(game.finished_at),
            reached_at: Some(part.reached_at),
            chat_id: None,
            evidence: None,
        })
    }
}
