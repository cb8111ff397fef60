use serde::{Deserialize, Serialize};

use super::{GUESSES, Resolved};

/// Neighbours shown on each side when a round ends. They are also the gold words.
pub const NEIGHBORS_SHOWN: u32 = 10;
pub const MAX_BONUS_POINTS: usize = (GUESSES - 1) * Tier::Perfect.points() as usize;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    Perfect,
    Good,
    Average,
    Miss,
}

impl Tier {
    pub fn of(distance: u32) -> Self {
        match distance {
            0..=10 => Self::Perfect,
            11..=20 => Self::Good,
            21..=30 => Self::Average,
            _ => Self::Miss,
        }
    }

    pub fn medal(self) -> &'static str {
        match self {
            Self::Perfect => "🥇",
            Self::Good => "🥈",
            Self::Average => "🥉",
            Self::Miss => "⚪",
        }
    }

    const fn points(self) -> u32 {
        match self {
            Self::Perfect => 100,
            Self::Good => 50,
            Self::Average => 25,
            Self::Miss => 0,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub word: Resolved,
    pub distance: u32,
    pub points: u32,
    pub at: i64,
}

impl Attempt {
    /// A word that borrows the target's own rank sorts just before it.
    pub fn is_after(&self, target: &Resolved) -> bool {
        self.word.rank > target.rank
    }
}

/// An entry that would be a perfect attempt.
pub struct GoldWord<'a> {
    pub spelling: &'a str,
    pub rank: u32,
    pub common: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub prefix: String,
    /// The attempt, counted from 1, whose points it halves.
    pub attempt: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BonusRefusal {
    NoAttemptsLeft,
    WrongAttempt { next: usize },
    SameWord,
    AlreadyGuessed,
    NoGoldWordLeft,
}

/// What a numbered attempt turns out to be, before its word is looked up.
#[derive(Debug, PartialEq, Eq)]
pub enum AttemptKind<'a> {
    Retry(&'a Attempt),
    Next,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BonusRound {
    pub attempts: Vec<Attempt>,
    pub hint: Option<Hint>,
    pub skipped: bool,
}

impl BonusRound {
    pub fn is_over(&self, earned: usize) -> bool {
        self.skipped || self.attempts.len() >= earned
    }

    pub fn points_before(&self, time: i64) -> u32 {
        self.attempts
            .iter()
            .filter(|attempt| attempt.at < time)
            .map(|attempt| attempt.points)
            .sum()
    }

    fn has_scored(&self, identity: &str) -> bool {
        self.attempts
            .iter()
            .any(|attempt| attempt.word.identity() == identity)
    }

    pub fn check_attempt(
        &self,
        earned: usize,
        number: usize,
        word: &str,
    ) -> Result<AttemptKind<'_>, BonusRefusal> {
        let earlier = number
            .checked_sub(1)
            .and_then(|index| self.attempts.get(index));
        let next = self.attempts.len() + 1;
        match earlier {
            Some(attempt) if attempt.word.spelling == word => Ok(AttemptKind::Retry(attempt)),
            _ if self.is_over(earned) => Err(BonusRefusal::NoAttemptsLeft),
            _ if number != next => Err(BonusRefusal::WrongAttempt { next }),
            _ => Ok(AttemptKind::Next),
        }
    }

    /// Scores the next attempt, or refuses the word at no cost.
    pub fn score(
        &mut self,
        target: &Resolved,
        word: Resolved,
        at: i64,
    ) -> Result<Attempt, BonusRefusal> {
        if word.identity() == target.identity() {
            return Err(BonusRefusal::SameWord);
        }
        if self.has_scored(word.identity()) {
            return Err(BonusRefusal::AlreadyGuessed);
        }
        let distance = word.rank.abs_diff(target.rank);
        let hinted = self
            .hint
            .as_ref()
            .is_some_and(|hint| hint.attempt == self.attempts.len() + 1);
        let points = Tier::of(distance).points() / if hinted { 2 } else { 1 };
        let attempt = Attempt {
            word,
            distance,
            points,
            at,
        };
        self.attempts.push(attempt.clone());
        Ok(attempt)
    }

    /// Hints at the nearest `gold` word that was not played, a common one if it can. A second hint
    /// changes nothing.
    pub fn take_hint(
        &mut self,
        earned: usize,
        target: &Resolved,
        mut gold: Vec<GoldWord>,
    ) -> Result<(), BonusRefusal> {
        if self.hint.is_some() {
            return Ok(());
        }
        if self.is_over(earned) {
            return Err(BonusRefusal::NoAttemptsLeft);
        }
        gold.sort_by_key(|word| (!word.common, word.rank.abs_diff(target.rank)));
        let unplayed = Vec::from_iter(
            gold.iter()
                .map(|word| word.spelling)
                .filter(|word| !self.has_scored(word)),
        );
        let prefix =
            hint_prefix(&target.spelling, &unplayed).ok_or(BonusRefusal::NoGoldWordLeft)?;
        self.hint = Some(Hint {
            prefix,
            attempt: self.attempts.len() + 1,
        });
        Ok(())
    }
}

/// The opening of one of the `gold` words, up to one letter past what it shares with the target.
/// It takes the first word whose opening leaves enough to find, or else cuts the first one's short.
fn hint_prefix(target: &str, gold: &[&str]) -> Option<String> {
    const HIDDEN_LETTERS: usize = 2;
    let opening = |word: &str| {
        let pairs = word.chars().zip(target.chars());
        pairs.take_while(|(left, right)| left == right).count() + 1
    };
    let most_shown = |word: &str| word.chars().count().saturating_sub(HIDDEN_LETTERS).max(1);
    let word = gold.iter().find(|word| opening(word) <= most_shown(word));
    let word = word.or(gold.first())?;
    Some(
        word.chars()
            .take(opening(word).min(most_shown(word)))
            .collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(rank: u32) -> Resolved {
        Resolved {
            spelling: format!("w{rank}"),
            rank,
            ..Resolved::default()
        }
    }

    #[test]
    fn tiers_change_after_10_20_and_30() {
        let mut round = BonusRound::default();
        let points = [90, 111, 120, 79, 130, 131]
            .map(|rank| round.score(&word(100), word(rank), 0).unwrap().points);
        assert_eq!(points, [100, 50, 50, 25, 25, 0]);
    }

    #[test]
    fn a_hint_halves_one_attempt_rounding_down() {
        let mut round = BonusRound {
            hint: Some(Hint {
                prefix: "w".into(),
                attempt: 1,
            }),
            ..BonusRound::default()
        };
        assert_eq!(
            [125, 126].map(|rank| round.score(&word(100), word(rank), 0).unwrap().points),
            [12, 25]
        );
    }

    #[test]
    fn a_hint_stops_one_letter_past_the_target_and_never_spells_its_word() {
        let hint = |gold: &[&str]| hint_prefix("nervous", gold).unwrap();
        assert_eq!(hint(&["nervously", "nerve", "nestle"]), "nes");
        assert_eq!(hint(&["nervously"]), "nervous");
        assert_eq!(hint_prefix("candle", &[]), None);
    }
}
