//! What the plays of all daily games have in common.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// One player's game of one puzzle. The default is the game before its first move.
pub trait Play: Default + Serialize + DeserializeOwned + Send + Sync {
    fn summary(&self) -> Summary;

    /// What the player played, in order.
    fn words(&self) -> Vec<String>;

    /// Clears what the player typed, and keeps all that results and totals are counted from.
    fn forget_words(&mut self);
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Summary {
    pub guesses: u32,
    pub hints: u32,
    pub ended_at: Option<i64>,
    pub is_won: bool,
}

/// What a play is worth in one contest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ContestScore {
    pub contest_id: &'static str,
    /// `None` keeps it off the boards.
    pub score: Option<i64>,
    /// Rises whenever the score changes. It is above 0, so that of two linked players' plays the
    /// earlier stands, whichever arrives first.
    pub revision: i64,
    pub reached_at: i64,
}
