//! One stored result, and what it adds to which boards.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordhall_proto::common::v1::Player;
use wordhall_rules::boards::{Achievement, BoardId, Contest, Period, displaces};
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Query, Target, query};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Feat {
    pub player_id: String,
    /// The player's name at the time.
    pub name: String,
    pub day: Date,
    pub at: i64,
    pub kind: Kind,
    /// Struck by an operator. It is kept, so that it cannot be sent again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// `rank` is the one that the submission was answered with, for when it is sent again.
    Challenge {
        language: String,
        score: i64,
        initials: String,
        history: Vec<String>,
        rank: i64,
    },
    Define {
        won: bool,
        guesses: u32,
        bonus_points: u32,
        updated_at: i64,
    },
    Solve {
        game: String,
        id: String,
        chat: Option<i64>,
    },
}

/// A player, a game and a day or a solve. There is one feat for each.
pub type Key = (String, String, String);

/// A feat's share of one entry.
pub struct Share<'a> {
    pub board: String,
    pub score: i64,
    pub at: i64,
    /// Shown in place of the player's name.
    pub initials: Option<&'a str>,
}

impl Feat {
    pub fn new(player: Player, day: Date, at: i64, kind: Kind) -> Self {
        Self {
            player_id: player.id,
            name: player.name,
            day,
            at,
            kind,
            removed: false,
        }
    }

    pub fn key(&self) -> Key {
        let (game, key) = match &self.kind {
            Kind::Challenge { language, .. } => (challenge_game(language), self.day.to_string()),
            Kind::Define { .. } => ("define".into(), self.day.to_string()),
            Kind::Solve { game, id, .. } => (game.clone(), id.clone()),
        };
        (self.player_id.clone(), game, key)
    }

    pub fn chat(&self) -> Option<i64> {
        if let Kind::Solve { chat, .. } = self.kind {
            chat
        } else {
            None
        }
    }

    pub fn shares(&self) -> Vec<Share<'_>> {
        let achievement = match self.kind {
            _ if self.removed => return Vec::new(),
            Kind::Challenge {
                ref language,
                score,
                ..
            } => Achievement::Challenge { language, score },
            Kind::Define {
                won,
                guesses,
                bonus_points,
                ..
            } => Achievement::Define {
                won,
                guesses,
                bonus_points,
            },
            Kind::Solve { ref game, chat, .. } => Achievement::Solve { game, chat },
        };
        let share = |(board, score): (BoardId, i64)| {
            let (at, initials) = match (&self.kind, &board.contest, board.period) {
                (Kind::Challenge { initials, .. }, _, Period::Day(_)) => {
                    (self.at, Some(initials.as_str()))
                }
                (Kind::Define { updated_at, .. }, Contest::Bonus, _) => (*updated_at, None),
                _ => (self.at, None),
            };
            Share {
                board: board.to_string(),
                score,
                at,
                initials,
            }
        };
        achievement
            .scores(self.day)
            .into_iter()
            .map(share)
            .collect()
    }

    /// Whether it takes the place of `stored` on arrival: the same Define game with more bonus points, or after a link
    /// another game of that day. A submission was answered with its rank, so none that arrives later replaces it.
    pub fn replaces(&self, stored: &Self) -> bool {
        match (&self.kind, &stored.kind) {
            (
                Kind::Define {
                    guesses,
                    bonus_points: new,
                    ..
                },
                Kind::Define {
                    guesses: same,
                    bonus_points: old,
                    ..
                },
            ) => {
                (self.at == stored.at && guesses == same && new > old)
                    || displaces(self.at, stored.at)
            }
            _ => false,
        }
    }

    pub async fn of_player(target: impl Into<Target<'_>>, player_id: &str) -> Result<Vec<Self>> {
        Self::load(
            query("SELECT result FROM leaderboard_results WHERE player_id = $1").bind(player_id),
            target,
        )
        .await
    }

    pub async fn load(results: Query, target: impl Into<Target<'_>>) -> Result<Vec<Self>> {
        results
            .all::<(String,)>(target)
            .await?
            .iter()
            .map(|(json,)| Ok(serde_json::from_str(json)?))
            .collect()
    }
}

pub fn challenge_game(language: &str) -> String {
    format!("challenge.{language}")
}
