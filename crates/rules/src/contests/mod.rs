//! Contests: what is ranked, in which order, and over which periods.

mod board_id;
mod built_in;
mod spread;
#[cfg(test)]
mod tests;

pub use board_id::{BoardId, Period, PeriodKind};
pub(crate) use built_in::suspect_quick_wins;
pub use built_in::{built_in, built_in_contests, challenge_contest_id, is_reserved_id};
pub use spread::{ScoreParts, bands};

pub use crate::define::{BONUS, DEFINE};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    pub id: String,
    pub title: String,
    pub order: Order,
    pub combine: Combine,
    /// Shortest first.
    pub periods: Vec<PeriodKind>,
    /// Whether each Telegram group also has boards of its own.
    #[serde(default)]
    pub has_chat_boards: bool,
    #[serde(default)]
    pub row_detail: RowDetail,
    /// The contest whose games also give this one's results, under the same keys.
    #[serde(default)]
    pub part_of: Option<String>,
    /// If set, periods longer than a day count the results that reach this score.
    #[serde(default)]
    pub pass_mark: Option<i64>,
}

/// Which scores come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    High,
    Low,
}

/// How a player's results in one period make their score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Combine {
    Sum,
    Best,
}

/// What a row of a day's board shows besides its score.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RowDetail {
    #[default]
    Nothing,
    /// The guesses and bonus points that the score stands for.
    Guesses,
    /// The guesses and hints that the score stands for.
    GuessesAndHints,
    /// The guesses that a win took, out of so many. Its score is one more than those that it saved.
    GuessesOutOf(u32),
    /// The mistakes in a win, where so many lose. Its score is those that it had left.
    MistakesOutOf(u32),
    /// An id by which the game can be replayed.
    Replay,
}

impl Contest {
    /// The boards that a result counts for.
    pub fn boards(&self, day: Date, chat: Option<i64>) -> Vec<BoardId> {
        let own_chat = chat.filter(|_| self.has_chat_boards).map(Some);
        let mut boards = Vec::new();
        for chat in [None].into_iter().chain(own_chat) {
            boards.extend(self.periods.iter().map(|&kind| BoardId {
                contest_id: self.id.clone(),
                chat,
                period: Period::containing(kind, day),
            }));
        }
        boards
    }

    /// What a result's score adds to a board of this kind, if anything.
    pub fn score_on(&self, period: PeriodKind, score: i64) -> Option<i64> {
        match self.pass_mark {
            Some(mark) if period != PeriodKind::Day => (score >= mark).then_some(1),
            _ => Some(score),
        }
    }

    pub fn has_board(&self, board: &BoardId) -> bool {
        board.contest_id == self.id
            && self.periods.contains(&board.period.kind())
            && (board.chat.is_none() || self.has_chat_boards)
    }
}

impl Order {
    /// A number that is lower for a better score, so that one ascending index serves both orders.
    pub fn sort_key(self, score: i64) -> i64 {
        match self {
            Self::High => score.saturating_neg(),
            Self::Low => score,
        }
    }

    /// Undoes [`sort_key`](Self::sort_key).
    pub fn score(self, sort_key: i64) -> i64 {
        self.sort_key(sort_key)
    }
}
