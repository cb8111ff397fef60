//! Groups: sort sixteen words into four groups of four. The fourth mistake loses.

use serde::{Deserialize, Serialize};
use wordhall_text::Orthography;

use super::Kind;
use crate::contests::RowDetail;
use crate::daily::{self, Summary};

/// Of a group, and of a puzzle in groups.
pub const SIZE: usize = 4;
pub const MISTAKES: u32 = 4;
pub const MAX_WORD_CHARS: usize = 20;
pub const MAX_TITLE_CHARS: usize = 60;
const EMOJIS: [&str; SIZE] = ["🟦", "🟪", "🟧", "🟥"];

pub const KIND: Kind = Kind {
    name: "groups",
    ids: &["groups.en", "groups.vi"],
    titles: ["Groups", "Xếp nhóm"],
    row_detail: RowDetail::MistakesOutOf(MISTAKES),
    // A strong player often makes no mistake.
    suspect_quick_wins: 20,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub title: String,
    pub words: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    /// As the puzzle spells them. Empty once the words have been cleared.
    pub words: Vec<String>,
    /// The group of each, from 0.
    pub groups: Vec<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub guesses: Vec<Guess>,
    pub ended_at: Option<i64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Correct,
    OneAway,
    Wrong,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("a guess is four different words")]
    NotFour,
    #[error("word {0} of the guess is not on the board")]
    NotOnBoard(usize),
}

/// What two spellings of one word share.
pub fn key(language: &str, word: &str) -> String {
    let spaced = Vec::from_iter(word.split_whitespace())
        .join(" ")
        .to_lowercase();
    let orthography = Orthography::of(language);
    match orthography.normalize(&spaced) {
        Ok(normalized) if language == "vi" => orthography.key(&normalized).into(),
        _ => spaced,
    }
}

/// The first thing that keeps a puzzle from being played. Its groups go from plain to hard.
pub fn fault(language: &str, groups: &[Group]) -> Option<String> {
    if groups.len() != SIZE {
        return Some(format!("it has {} groups, and needs {SIZE}", groups.len()));
    }
    let fits = |text: &str, most| (1..=most).contains(&text.chars().count());
    let mut seen = Vec::new();
    for (number, Group { title, words }) in (1..).zip(groups) {
        if !fits(title, MAX_TITLE_CHARS) {
            return Some(format!(
                "group {number} needs a title of up to {MAX_TITLE_CHARS} characters"
            ));
        }
        if words.len() != SIZE {
            return Some(format!(
                "group {number} needs {SIZE} words with commas between, and has {}",
                words.len()
            ));
        }
        for word in words {
            if !fits(word, MAX_WORD_CHARS) || word.contains(',') {
                return Some(format!(
                    "each word of group {number} has 1 to {MAX_WORD_CHARS} characters, and no comma"
                ));
            }
            let key = key(language, word);
            if seen.contains(&key) {
                return Some(format!("the word {word:?} is there twice"));
            }
            seen.push(key);
        }
    }
    None
}

impl Guess {
    pub fn verdict(&self) -> Verdict {
        let in_group = |group| self.groups.iter().filter(|&&other| other == group).count();
        match (0..SIZE).map(in_group).max() {
            Some(4) => Verdict::Correct,
            Some(3) => Verdict::OneAway,
            _ => Verdict::Wrong,
        }
    }

    fn has_words_of(&self, other: &Self) -> bool {
        other.words.iter().all(|word| self.words.contains(word))
    }
}

impl Play {
    /// Finds the typed words in the puzzle.
    pub fn read(
        &self,
        language: &str,
        groups: &[Group],
        typed: &[String],
    ) -> Result<Guess, Refusal> {
        if typed.len() != SIZE {
            return Err(Refusal::NotFour);
        }
        let mut board = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            board.extend(
                group
                    .words
                    .iter()
                    .map(|word| (key(language, word), word, index)),
            );
        }
        let mut guess = Guess {
            words: Vec::new(),
            groups: Vec::new(),
        };
        for (number, typed) in (1..).zip(typed) {
            let typed = key(language, typed);
            let found = board.iter().find(|(key, ..)| *key == typed);
            let &(_, word, group) = found.ok_or(Refusal::NotOnBoard(number))?;
            if guess.words.contains(word) {
                return Err(Refusal::NotFour);
            }
            guess.words.push(word.clone());
            guess.groups.push(group);
        }
        let found = self.found();
        match guess.groups.iter().position(|group| found.contains(group)) {
            Some(position) if !self.has_guessed(&guess) => Err(Refusal::NotOnBoard(position + 1)),
            _ => Ok(guess),
        }
    }

    pub fn has_guessed(&self, guess: &Guess) -> bool {
        self.guesses
            .iter()
            .any(|earlier| earlier.has_words_of(guess))
    }

    /// `guess` is new, and the play has not ended.
    pub fn add(&mut self, guess: Guess, now: i64) {
        self.guesses.push(guess);
        if self.is_won() || self.mistakes() == MISTAKES {
            self.ended_at = Some(now);
        }
    }

    /// The groups, in the order that they were found.
    pub fn found(&self) -> Vec<usize> {
        let correct = self
            .guesses
            .iter()
            .filter(|guess| guess.verdict() == Verdict::Correct);
        correct.map(|guess| guess.groups[0]).collect()
    }

    pub fn mistakes(&self) -> u32 {
        (self.guesses.len() - self.found().len()) as u32
    }

    pub fn is_won(&self) -> bool {
        self.found().len() == SIZE
    }

    /// 4 for a win without a mistake, and 1 with three.
    pub fn score(&self) -> Option<i64> {
        self.is_won().then(|| (MISTAKES - self.mistakes()).into())
    }

    /// Its result, and then the levels in each guess.
    pub fn share_lines(&self) -> Vec<String> {
        let row = |guess: &Guess| guess.groups.iter().map(|&group| EMOJIS[group]).collect();
        let mut lines = vec![format!(
            "{}/{SIZE} · ❌ {}",
            self.found().len(),
            self.mistakes()
        )];
        lines.extend(self.guesses.iter().map(row));
        lines
    }
}

/// `level` is from 1.
pub fn emoji(level: u32) -> &'static str {
    EMOJIS[(level as usize).clamp(1, SIZE) - 1]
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
        let kept = self.guesses.iter().filter(|guess| !guess.words.is_empty());
        kept.map(|guess| guess.words.join(", ")).collect()
    }

    fn forget_words(&mut self) {
        self.guesses
            .iter_mut()
            .for_each(|guess| guess.words.clear());
    }
}
