//! Nối từ: each word has two syllables, and starts with the last syllable of the word before it.

use wordhall_text::{is_offensive_text, vietnamese};

pub const CONTEST: &str = "noitu.vi";
pub const LANGUAGE: &str = "vi";
pub const LIVES: u32 = 3;
/// Half of all positions allow a dead end, so an earlier one would end most rounds at once.
pub const FIRST_WINNING_WORD: u32 = 10;
/// This word wins, whatever could follow it.
pub const MAX_WORDS: u32 = 10_000;
/// With this many everyday continuations, a word is easy to follow.
pub const MANY: u32 = 10;
const MAX_SYLLABLE_LETTERS: usize = 7;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Word {
    pub spelling: String,
    /// Its syllables, in the form that all of their spellings share.
    pub first: String,
    pub last: String,
}

/// A word that could be played next.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Candidate {
    pub word: Word,
    pub is_everyday: bool,
    pub is_dead_end: bool,
    pub everyday_continuations: u32,
}

/// Where a round stands for one player.
#[derive(Debug, Clone, Copy)]
pub struct Position<'a> {
    pub last_word: &'a Word,
    /// The round's words, with its opening.
    pub length: u32,
    pub is_own_word: bool,
}

/// What the dictionary and the round say of a word.
#[derive(Debug, Clone, Copy)]
pub struct Lookup {
    pub is_known: bool,
    pub is_used: bool,
    /// An unused word could follow it.
    pub can_be_followed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Accepted,
    Won,
    WrongStart,
    UnknownWord,
    AlreadyUsed,
    NotYourTurn,
    EarlyDeadEnd,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Word {
    /// Takes normalised text. Without exactly two syllables it is in no list.
    pub fn new(spelling: &str) -> Self {
        let (first, last) = spelling.split_once(' ').unwrap_or((spelling, ""));
        Self {
            spelling: spelling.into(),
            first: vietnamese::key(first),
            last: vietnamese::key(last),
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.first == other.first && self.last == other.last
    }

    pub fn follows(&self, earlier: &Self) -> bool {
        self.first == earlier.last
    }

    pub fn last_syllable(&self) -> &str {
        self.spelling.rsplit(' ').next().unwrap_or_default()
    }

    pub fn has_two_syllables(&self) -> bool {
        let is_syllable = |text: &str| {
            text.chars().count() <= MAX_SYLLABLE_LETTERS && text.chars().all(char::is_alphabetic)
        };
        let syllables = Vec::from_iter(self.spelling.split(' '));
        syllables.len() == 2 && syllables.into_iter().all(is_syllable)
    }

    pub fn is_fit_to_propose(&self) -> bool {
        self.has_two_syllables() && !is_offensive_text(LANGUAGE, &self.spelling)
    }
}

impl Position<'_> {
    /// A refusal that needs no dictionary.
    pub fn refuse(&self, word: &Word) -> Option<Outcome> {
        if self.is_own_word {
            return Some(Outcome::NotYourTurn);
        }
        (!word.follows(self.last_word)).then_some(Outcome::WrongStart)
    }

    pub fn judge(&self, word: &Word, lookup: Lookup) -> Outcome {
        match self.refuse(word) {
            Some(refusal) => refusal,
            None if !lookup.is_known => Outcome::UnknownWord,
            None if lookup.is_used => Outcome::AlreadyUsed,
            None if lookup.can_be_followed && self.length + 1 < MAX_WORDS => Outcome::Accepted,
            None if self.allows_a_win() => Outcome::Won,
            None => Outcome::EarlyDeadEnd,
        }
    }

    pub fn allows_a_win(&self) -> bool {
        self.length + 1 >= FIRST_WINNING_WORD
    }
}

impl Outcome {
    /// `None` for a word that was refused.
    pub fn points(self) -> Option<i64> {
        match self {
            Self::Accepted => Some(1),
            Self::Won => Some(10),
            _ => None,
        }
    }
}

impl Level {
    pub fn would_take(self, outcome: Outcome) -> bool {
        outcome == Outcome::Accepted || (outcome == Outcome::Won && self != Self::Easy)
    }

    /// The words that the computer would play, its favourite first. Equals keep their order.
    pub fn choices(self, position: Position, mut candidates: Vec<Candidate>) -> Vec<Candidate> {
        let takes_dead_ends = position.allows_a_win() && self.would_take(Outcome::Won);
        candidates.retain(|it| it.is_everyday && (takes_dead_ends || !it.is_dead_end));
        match self {
            Self::Easy => {
                candidates.sort_by_key(|it| MANY.saturating_sub(it.everyday_continuations))
            }
            Self::Medium => {}
            Self::Hard => candidates.sort_by_key(|it| (!it.is_dead_end, it.everyday_continuations)),
        }
        candidates
    }
}

/// Three words to show after a skip, the most ordinary first.
pub fn suggestions(mut candidates: Vec<Candidate>) -> Vec<String> {
    candidates.sort_by_key(|it| (!it.is_everyday, it.is_dead_end));
    Vec::from_iter(candidates.into_iter().take(3).map(|it| it.word.spelling))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    const PLAYABLE: Lookup = Lookup {
        is_known: true,
        is_used: false,
        can_be_followed: true,
    };

    fn after(last_word: &Word, length: u32) -> Position<'_> {
        Position {
            last_word,
            length,
            is_own_word: false,
        }
    }

    #[test]
    fn a_syllable_must_have_the_same_tone_in_any_spelling() {
        let follows = |earlier, later| Word::new(later).follows(&Word::new(earlier));
        assert!(follows("văn hoá", "hóa học") && follows("vật lí", "lý do"));
        assert!(!follows("văn hóa", "hoa hồng") && !follows("học sinh", "sính lễ"));
    }

    #[test]
    fn a_dead_end_wins_from_the_tenth_word_and_the_last_word_always_does() {
        let (last, word) = (Word::new("học sinh"), Word::new("sinh viên"));
        let dead_end = Lookup {
            can_be_followed: false,
            ..PLAYABLE
        };
        assert_eq!(
            after(&last, 8).judge(&word, dead_end),
            Outcome::EarlyDeadEnd
        );
        assert_eq!(after(&last, 9).judge(&word, dead_end), Outcome::Won);
        assert_eq!(
            after(&last, 9_998).judge(&word, PLAYABLE),
            Outcome::Accepted
        );
        assert_eq!(after(&last, 9_999).judge(&word, PLAYABLE), Outcome::Won);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_computer_keeps_to_its_level(
            kinds in prop::collection::vec((any::<bool>(), 0..30u32), 0..12),
            length in 1..20u32,
        ) {
            let candidates = Vec::from_iter(kinds.iter().map(|&(is_everyday, count)| Candidate {
                is_everyday,
                is_dead_end: count == 0,
                everyday_continuations: count,
                ..Candidate::default()
            }));
            let last = Word::default();
            let choices = |level: Level| level.choices(after(&last, length), candidates.clone());
            for level in [Level::Easy, Level::Medium, Level::Hard] {
                prop_assert!(choices(level).iter().all(|it| it.is_everyday));
            }
            prop_assert!(choices(Level::Easy).iter().all(|it| !it.is_dead_end));
            let can_win = length >= 9 && kinds.contains(&(true, 0));
            prop_assert_eq!(choices(Level::Hard).first().is_some_and(|it| it.is_dead_end), can_win);
        }
    }
}
