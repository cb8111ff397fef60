//! Words steer a snake. One transition, [`Board::play`], serves the Daily Challenge, duels and the
//! AI.

mod board;
mod body;
mod challenge;
mod duel;
mod letter;
#[cfg(test)]
mod tests;

pub use board::{Board, Cell, Play};
pub use body::Snake;
pub use challenge::{CHALLENGE_WORDS, Challenge};
pub use duel::{DUEL_WORDS, Duel, Level, Outcome};
pub use letter::{Heading, Letter, WORD_LETTERS, english_rarity, letters, rarity_of_share};

pub const LIVES: u32 = 3;

/// Why a word cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("a word needs at least 3 letters")]
    TooShort,
    #[error("a word has at most 12 letters")]
    TooLong,
    #[error("that word is not in the dictionary")]
    NotAWord,
    #[error("that word was already used in this game")]
    AlreadyUsed,
}

impl Illegal {
    /// The stable name that clients see.
    pub fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::TooShort => "too_short",
            Self::TooLong => "too_long",
            Self::NotAWord => "not_a_word",
            Self::AlreadyUsed => "already_used",
        }
    }
}

/// A word as the dictionary describes it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    /// The dictionary's spelling, which all equivalent spellings share.
    pub spelling: String,
    pub letters: Vec<Letter>,
    pub valid: bool,
}

impl Word {
    fn check(&self, used: &[String]) -> Result<(), Illegal> {
        match self.letters.len() {
            // What is not even made of letters is no word, whatever its length.
            0 if !self.valid => Err(Illegal::NotAWord),
            count if count < *WORD_LETTERS.start() => Err(Illegal::TooShort),
            count if count > *WORD_LETTERS.end() => Err(Illegal::TooLong),
            _ if !self.valid => Err(Illegal::NotAWord),
            _ if used.contains(&self.spelling) => Err(Illegal::AlreadyUsed),
            _ => Ok(()),
        }
    }
}
