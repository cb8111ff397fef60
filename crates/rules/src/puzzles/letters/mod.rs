//! Letters: find a word in six guesses, each of whose letters is marked. Words are compared by their
//! bare letters, in ASCII.

mod analysis;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use analysis::{Review, review};
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::contests::RowDetail;
use crate::daily::{self, Summary};

pub const GUESSES: u32 = 6;
/// Of a puzzle without a day.
pub const LENGTHS: RangeInclusive<usize> = 4..=MAX_LENGTH;
const MAX_LENGTH: usize = 8;

pub const KIND: Kind = Kind {
    name: "letters",
    ids: &["letters.en", "letters.vi"],
    titles: ["Letters", "Dò chữ"],
    row_detail: RowDetail::GuessesOutOf(GUESSES),
    // A good player wins about one game in fifteen on the second guess.
    suspect_quick_wins: 7,
};

pub fn daily_length(language: &str) -> usize {
    if language == "vi" { 7 } else { 5 }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Hit,
    Near,
    Miss,
}

impl Mark {
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Hit => "🟣",
            Self::Near => "🔶",
            Self::Miss => "⬜",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    pub letters: String,
    /// With its accents and its space.
    pub spelling: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    /// Empty once the words have been cleared.
    pub word: Word,
    pub marks: Vec<Mark>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub guesses: Vec<Guess>,
    pub is_hard: bool,
    pub ended_at: Option<i64>,
}

/// What hard mode asks of the next guess, and it lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Breach {
    /// From 0.
    Place {
        letter: char,
        position: usize,
    },
    Count {
        letter: char,
        times: usize,
    },
}

/// Hits first, and then nears from the left while the answer has that letter to spare.
pub fn marks(guess: &str, answer: &str) -> Vec<Mark> {
    padded_marks(guess, answer)[..guess.len()].into()
}

/// Without an allocation, since a review marks many words.
fn padded_marks(guess: &str, answer: &str) -> [Mark; MAX_LENGTH] {
    let mut marks = [Mark::Miss; MAX_LENGTH];
    let mut spare = [None; MAX_LENGTH];
    for (position, (guessed, wanted)) in guess.bytes().zip(answer.bytes()).enumerate() {
        if guessed == wanted {
            marks[position] = Mark::Hit;
        } else {
            spare[position] = Some(wanted);
        }
    }
    for (mark, guessed) in marks.iter_mut().zip(guess.bytes()) {
        if *mark == Mark::Miss
            && let Some(letter) = spare.iter_mut().find(|letter| **letter == Some(guessed))
        {
            *letter = None;
            *mark = Mark::Near;
        }
    }
    marks
}

impl Guess {
    pub fn is_correct(&self) -> bool {
        self.marks.iter().all(|&mark| mark == Mark::Hit)
    }

    fn breach(&self, next: &str) -> Option<Breach> {
        let marked = || self.word.letters.chars().zip(&self.marks);
        for (position, (letter, &mark)) in marked().enumerate() {
            if mark == Mark::Hit && next.chars().nth(position) != Some(letter) {
                return Some(Breach::Place { letter, position });
            }
        }
        let revealed = || marked().filter(|&(_, &mark)| mark != Mark::Miss);
        for (letter, _) in revealed() {
            let times = revealed().filter(|&(other, _)| other == letter).count();
            if next.matches(letter).count() < times {
                return Some(Breach::Count { letter, times });
            }
        }
        None
    }
}

/// Why hard mode refuses `next` after these guesses, if it does.
pub fn breach(guesses: &[Guess], next: &str) -> Option<Breach> {
    guesses.iter().find_map(|guess| guess.breach(next))
}

impl Play {
    pub fn has_guessed(&self, letters: &str) -> bool {
        self.guesses
            .iter()
            .any(|guess| guess.word.letters == letters)
    }

    /// `word` has the answer's length, and the play has not ended.
    pub fn add(&mut self, word: Word, answer: &Word, now: i64) {
        let marks = marks(&word.letters, &answer.letters);
        self.guesses.push(Guess { word, marks });
        if self.is_won() || self.guesses.len() == GUESSES as usize {
            self.ended_at = Some(now);
        }
    }

    pub fn is_won(&self) -> bool {
        self.guesses.last().is_some_and(Guess::is_correct)
    }

    /// 6 for a win on the first guess, and 1 on the last.
    pub fn score(&self) -> Option<i64> {
        let unused = i64::from(GUESSES) - self.guesses.len() as i64;
        self.is_won().then_some(unused + 1)
    }

    /// Its result, and then its marks.
    pub fn share_lines(&self) -> Vec<String> {
        let used = match self.is_won() {
            true => self.guesses.len().to_string(),
            false => "X".into(),
        };
        let mode = if self.is_hard { " 💪" } else { "" };
        let row = |guess: &Guess| guess.marks.iter().map(|mark| mark.emoji()).collect();
        let mut lines = vec![format!("{used}/{GUESSES}{mode}")];
        lines.extend(self.guesses.iter().map(row));
        lines
    }
}

impl daily::Play for Play {
    fn summary(&self) -> Summary {
        Summary {
            guesses: self.guesses.len() as u32,
            hints: 0,
            ended_at: self.ended_at,
            is_won: self.is_won(),
        }
    }

    fn words(&self) -> Vec<String> {
        let spellings = self.guesses.iter().map(|guess| guess.word.spelling.clone());
        spellings.filter(|word| !word.is_empty()).collect()
    }

    fn forget_words(&mut self) {
        for guess in &mut self.guesses {
            guess.word.letters.clear();
            guess.word.spelling.clear();
        }
    }
}
