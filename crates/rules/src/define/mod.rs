//! Define: a daily word with six clues, and its bonus round.

mod bonus;
mod game;
mod puzzle;
mod results;

pub use bonus::{
    Attempt, AttemptKind, BonusRefusal, BonusRound, GoldWord, Hint, MAX_BONUS_POINTS,
    NEIGHBORS_SHOWN, Tier,
};
pub use game::{GUESSES, Game, GameOver, Guess, Guessed, Verdict};
pub use puzzle::{ClueKind, Puzzle};
pub use results::{BONUS, DEFINE, Ranked, Stats, board_score, split_board_score};

/// A valid word, as the dictionary resolves it.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Resolved {
    pub spelling: String,
    /// The entry that it resolves to, if any.
    pub entry: Option<String>,
    /// The entry that it is an inflection of, even if it is an entry itself (`saw`: `see`).
    pub inflects: Option<String>,
    pub rank: u32,
}

impl Resolved {
    /// What it counts as in a bonus round: its entry, or itself when it has none.
    pub fn identity(&self) -> &str {
        self.entry.as_deref().unwrap_or(&self.spelling)
    }

    /// Its American spelling. An inflection is not another spelling of its entry.
    fn standard_spelling(&self) -> &str {
        if self.inflects == self.entry {
            &self.spelling
        } else {
            self.identity()
        }
    }
}
