//! A round that no other follows: a day's, or a room's. A day's is stored in the form given here.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Forgotten, Guess, Round};
use crate::daily::{Play, Summary};

const IS_HINT: u8 = 1;
const HAS_RANK: u8 = 2;
const IS_SYNONYM: u8 = 4;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct FixedRound {
    /// Its target is empty before the first move.
    pub round: Round,
    /// When it was solved or given up.
    pub ended_at: Option<i64>,
}

impl Play for FixedRound {
    fn summary(&self) -> Summary {
        Summary {
            guesses: self.round.guess_count(),
            hints: self.round.hint_count(),
            ended_at: self.ended_at,
            is_won: self.round.solved,
        }
    }

    fn words(&self) -> Vec<String> {
        self.round
            .guesses
            .iter()
            .map(|guess| guess.word.clone())
            .collect()
    }

    fn forget_words(&mut self) {
        self.round.forgotten = Forgotten {
            guesses: self.round.guess_count(),
            hints: self.round.hint_count(),
        };
        self.round.guesses.clear();
    }
}

/// It has a row for each guess, which takes a third of the space of named fields.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Record<'a> {
    target: String,
    started_at: Option<i64>,
    ended_at: Option<i64>,
    solved: bool,
    model: String,
    #[serde(borrow)]
    guesses: Vec<GuessRow<'a>>,
    #[serde(default)]
    forgotten: Forgotten,
}

/// The canonical form, the word as typed if that differs, the cosine, the position, and flags.
#[derive(Serialize, Deserialize)]
struct GuessRow<'a>(
    #[serde(borrow)] Cow<'a, str>,
    #[serde(borrow)] Cow<'a, str>,
    f64,
    Option<u32>,
    u8,
);

impl Serialize for FixedRound {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let round = &self.round;
        let record = Record {
            target: round.target.clone(),
            started_at: round.started_at,
            ended_at: self.ended_at,
            solved: round.solved,
            model: round.model.clone(),
            guesses: round.guesses.iter().map(GuessRow::of).collect(),
            forgotten: round.forgotten,
        };
        record.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for FixedRound {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let record = Record::deserialize(deserializer)?;
        Ok(Self {
            round: Round {
                target: record.target,
                started_at: record.started_at,
                solved: record.solved,
                guesses: record
                    .guesses
                    .into_iter()
                    .map(GuessRow::into_guess)
                    .collect(),
                model: record.model,
                forgotten: record.forgotten,
                is_chosen: false,
            },
            ended_at: record.ended_at,
        })
    }
}

impl<'a> GuessRow<'a> {
    fn of(guess: &'a Guess) -> Self {
        let typed = if guess.word == guess.canonical {
            ""
        } else {
            &guess.word
        };
        let flag = |is_set: bool, flag: u8| if is_set { flag } else { 0 };
        let flags = flag(guess.hint, IS_HINT)
            | flag(guess.rank.is_some(), HAS_RANK)
            | flag(guess.is_synonym, IS_SYNONYM);
        Self(
            Cow::from(&guess.canonical),
            Cow::from(typed),
            guess.similarity,
            guess.known_position(),
            flags,
        )
    }

    fn into_guess(self) -> Guess {
        let Self(canonical, typed, similarity, position, flags) = self;
        Guess {
            word: if typed.is_empty() {
                canonical.to_string()
            } else {
                typed.into()
            },
            canonical: canonical.into(),
            similarity,
            position,
            rank: position.filter(|_| flags & HAS_RANK != 0),
            hint: flags & IS_HINT != 0,
            is_synonym: flags & IS_SYNONYM != 0,
            player_id: None,
        }
    }
}
