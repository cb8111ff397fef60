//! A round that friends share, with its members.

use serde::{Deserialize, Serialize};
use wordhall_proto::common::v1::Player;
use wordhall_rules::doantu::ROUND_LIFETIME_MS;

use crate::fixed_round::FixedRound;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Room {
    pub code: String,
    pub fixed: FixedRound,
    /// Its maker first.
    pub members: Vec<Member>,
    pub is_word_chosen: bool,
    pub expires_at: i64,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: String,
    pub name: String,
}

impl Room {
    pub fn is_made_by(&self, player_id: &str) -> bool {
        self.members
            .first()
            .is_some_and(|maker| maker.id == player_id)
    }

    pub fn member(&self, player_id: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.id == player_id)
    }

    pub fn add_member(&mut self, player: &Player) {
        self.members.push(Member {
            id: player.id.clone(),
            name: player.name.clone(),
        });
    }

    pub fn renew(&mut self, now: i64) {
        self.expires_at = now + ROUND_LIFETIME_MS;
    }
}
