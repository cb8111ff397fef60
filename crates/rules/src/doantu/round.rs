use std::collections::HashMap;

use rust_stemmers::{Algorithm, Stemmer};
use serde::{Deserialize, Serialize};
use wordhall_text::{Orthography, vietnamese};

/// Far above what people play; it bounds the size of a stored round.
pub const MAX_GUESSES: usize = 5000;
const WORST_HINT_RANK: u32 = 60;
const SPELLINGS_COMPARED: usize = 16;

/// What a guess did, and its place among the round's guesses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Solved(usize),
    Scored(usize),
    Repeat(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a round holds {MAX_GUESSES} guesses; find the word, or give up")]
pub struct RoundFull;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    pub word: String,
    pub canonical: String,
    pub similarity: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<u32>,
    /// A hint is listed with the guesses, and counted apart from them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hint: bool,
    /// Among all common words, 1 being the nearest and 0 the target.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<u32>,
    /// It is the target by another name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_synonym: bool,
    /// Who played it, in a round that several share.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<String>,
}

impl Guess {
    /// An older round's guesses, and another bot's, have only their ranks.
    pub fn known_position(&self) -> Option<u32> {
        self.position.or(self.rank)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Round {
    pub target: String,
    /// Other bots leave it null until the first guess.
    #[serde(default)]
    pub started_at: Option<i64>,
    #[serde(default)]
    pub solved: bool,
    /// In the order that they were made.
    #[serde(default)]
    pub guesses: Vec<Guess>,
    /// The model that scored the guesses.
    #[serde(default)]
    pub model: String,
    /// Guesses and hints whose words have been cleared away. They still count.
    #[serde(default, skip_serializing_if = "Forgotten::is_none")]
    pub forgotten: Forgotten,
    /// A group's admin chose its target, and so knows it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_chosen: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forgotten {
    pub guesses: u32,
    pub hints: u32,
}

impl Forgotten {
    pub fn moves(self) -> usize {
        (self.guesses + self.hints) as usize
    }

    fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

impl Round {
    /// Plays a normalised word that needs no score: a repeat, or the target. `None` for any other.
    pub fn guess_by_spelling(&mut self, orthography: Orthography, word: &str) -> Option<Verdict> {
        let typed = spellings(orthography, word);
        let is_repeated =
            |guess: &Guess| typed.contains(&guess.word) || typed.contains(&guess.canonical);
        if let Some(earlier) = self.guesses.iter().position(is_repeated) {
            return Some(Verdict::Repeat(earlier));
        }
        let is_target = typed.contains(&normalized(orthography, &self.target));
        is_target.then(|| self.solve(orthography, word))
    }

    /// Plays a word by the model's canonical forms of it and of the target.
    pub fn guess_scored(
        &mut self,
        orthography: Orthography,
        guess: Guess,
        canonical_target: &str,
    ) -> Result<Verdict, RoundFull> {
        let forms = spellings(orthography, &normalized(orthography, &guess.canonical));
        let is_spelled = |target: &str| forms.contains(&normalized(orthography, target));
        let has_other_form = canonical_target != self.target;
        if is_spelled(&self.target) || (has_other_form && is_spelled(canonical_target)) {
            return Ok(self.solve(orthography, &guess.word));
        }
        match self
            .guesses
            .iter()
            .position(|earlier| forms.contains(&earlier.canonical))
        {
            Some(earlier) => Ok(Verdict::Repeat(earlier)),
            None => self.add(guess),
        }
    }

    /// Lists a hint, or a guess that is known to be new and wrong.
    pub fn add(&mut self, guess: Guess) -> Result<Verdict, RoundFull> {
        if self.guesses.len() >= MAX_GUESSES {
            return Err(RoundFull);
        }
        self.guesses.push(guess);
        Ok(Verdict::Scored(self.guesses.len() - 1))
    }

    /// When two subjects become one, the longer of their active rounds goes on.
    pub fn outlasts(&self, other: Option<&Self>) -> bool {
        !self.solved
            && other.is_none_or(|other| other.solved || self.guesses.len() > other.guesses.len())
    }

    pub fn hint_count(&self) -> u32 {
        self.forgotten.hints + self.guesses.iter().filter(|guess| guess.hint).count() as u32
    }

    pub fn guess_count(&self) -> u32 {
        self.forgotten.guesses + self.guesses.iter().filter(|guess| !guess.hint).count() as u32
    }

    /// Only such a round counts for a board, or as the best.
    pub fn is_solved_unaided(&self) -> bool {
        self.solved && self.hint_count() == 0 && !self.is_chosen
    }

    /// Positions in `guesses`, warmest first and earlier first among equals.
    pub fn by_warmth(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.guesses.len()).collect();
        order.sort_by(|&left, &right| {
            self.guesses[right]
                .similarity
                .total_cmp(&self.guesses[left].similarity)
        });
        order
    }

    /// Ranks the guesses that were scored while the target's `nearest` words could not be had.
    pub fn learn_ranks<'a>(
        &mut self,
        orthography: Orthography,
        nearest: impl Iterator<Item = &'a str>,
    ) {
        let ranks: HashMap<_, u32> = nearest.map(|word| orthography.key(word)).zip(1..).collect();
        for guess in self.guesses.iter_mut().filter(|guess| guess.rank.is_none()) {
            guess.rank = ranks.get(&*orthography.key(&guess.canonical)).copied();
        }
    }

    /// Of the `ranks` that would make good hints, the one to give: nearer than the best word so
    /// far, and about half its rank.
    pub fn choose_hint(&self, ranks: impl Iterator<Item = u32>) -> Option<u32> {
        let best = self.guesses.iter().filter_map(|guess| guess.rank).min();
        let wanted = best.map_or(WORST_HINT_RANK, |best| (best / 2).min(WORST_HINT_RANK));
        ranks
            .filter(|&rank| best.is_none_or(|best| rank < best))
            .min_by_key(|rank| rank.abs_diff(wanted))
    }

    /// Whether a word is a form of the target, holds it, or is a part of it.
    pub fn gives_away(&self, orthography: Orthography, word: &str) -> bool {
        let target = normalized(orthography, &self.target);
        let word = normalized(orthography, word);
        let holds = |whole: &str, part: &str| match orthography {
            Orthography::Vietnamese => {
                let padded = |text| format!(" {} ", orthography.key(text));
                padded(whole).contains(&padded(part))
            }
            // A shorter part turns up inside words by chance, but not at their start.
            _ => whole.starts_with(part) || (part.len() > 3 && whole.contains(part)),
        };
        let stemmer = Stemmer::create(Algorithm::English);
        holds(&word, &target)
            || holds(&target, &word)
            || stemmer.stem(&word) == stemmer.stem(&target)
    }

    fn solve(&mut self, orthography: Orthography, word: &str) -> Verdict {
        let canonical = normalized(orthography, &self.target);
        self.guesses.push(Guess {
            word: word.into(),
            canonical,
            similarity: 1.0,
            position: Some(0),
            ..Guess::default()
        });
        self.solved = true;
        Verdict::Solved(self.guesses.len() - 1)
    }
}

/// A word from a phow2sim server may be capitalised.
fn normalized(orthography: Orthography, word: &str) -> String {
    orthography
        .normalize(word)
        .map_or_else(|_| word.into(), Into::into)
}

/// Of a normalised word.
fn spellings(orthography: Orthography, word: &str) -> Vec<String> {
    match orthography {
        Orthography::Vietnamese => vietnamese::spellings(word, SPELLINGS_COMPARED),
        Orthography::English | Orthography::Plain => vec![word.into()],
    }
}
