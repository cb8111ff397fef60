//! Daily rounds, which are kept for good unless the operator limits that, and each player's list of them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordhall_rules::doantu::{Guess, Round};
use wordhall_runtime::Result;
use wordhall_runtime::kv::{Commit, Kv};

use super::value::StoredValue;
use crate::fixed_round::{FixedRound, RememberedMove};
use crate::variant::GameVariant;

/// One player's round of one day, as it was read.
pub struct StoredDailyRound {
    /// `None` before the first move.
    pub round: Option<FixedRound>,
    key: String,
    /// Stands in for the round in a compare-and-set, so that a long one is not sent twice.
    revision_key: String,
    revision: Option<String>,
}

/// A round with a row for each guess, which takes a third of the space of named fields.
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
    moves: Vec<RememberedMove>,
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

const IS_HINT: u8 = 1;
const HAS_RANK: u8 = 2;
const IS_SYNONYM: u8 = 4;

impl StoredDailyRound {
    pub async fn load(kv: &Kv, game: GameVariant, player_id: &str, date: Date) -> Result<Self> {
        let key = format!("{}:daily:{player_id}:{date}", game.name);
        let revision_key = format!("{key}:revision");
        let [json, revision] = kv.get([&key, &revision_key]).await?;
        let record: Option<Record> = json.as_deref().map(serde_json::from_str).transpose()?;
        Ok(Self {
            round: record.map(Record::into_round),
            key,
            revision_key,
            revision,
        })
    }

    /// Stores the round, or deletes it, on condition that nobody else changed it.
    pub fn write(
        &self,
        commit: Commit,
        round: Option<&FixedRound>,
        expires_at: Option<i64>,
    ) -> Result<Commit> {
        let commit = commit.expect(&self.revision_key, self.revision.as_deref());
        let Some(round) = round else {
            return Ok(commit.delete(&self.key).delete(&self.revision_key));
        };
        let revision = self.revision.as_deref().and_then(|text| text.parse().ok());
        let next_revision: u64 = revision.unwrap_or(0) + 1;
        Ok(commit
            .put(
                &self.key,
                serde_json::to_string(&Record::of(round))?,
                expires_at,
            )
            .put(&self.revision_key, next_revision.to_string(), expires_at))
    }
}

impl<'a> Record<'a> {
    fn of(fixed: &'a FixedRound) -> Self {
        let round = &fixed.round;
        Self {
            target: round.target.clone(),
            started_at: round.started_at,
            ended_at: fixed.ended_at,
            solved: round.solved,
            model: round.model.clone(),
            guesses: round.guesses.iter().map(GuessRow::of).collect(),
            moves: fixed.moves.clone(),
        }
    }

    fn into_round(self) -> FixedRound {
        FixedRound {
            round: Round {
                target: self.target,
                started_at: self.started_at,
                solved: self.solved,
                guesses: self.guesses.into_iter().map(GuessRow::into_guess).collect(),
                model: self.model,
            },
            ended_at: self.ended_at,
            moves: self.moves,
        }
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

/// How one of a player's days ended.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DayResult {
    pub solved: bool,
    pub guesses: u32,
    pub hints: u32,
    pub ended_at: i64,
}

/// Every day that a player has begun, with its result once it has one.
pub struct PlayedDays {
    pub days: BTreeMap<Date, Option<DayResult>>,
    stored: StoredValue,
}

impl PlayedDays {
    pub async fn load(kv: &Kv, game: GameVariant, player_id: &str) -> Result<Self> {
        let stored = StoredValue::load(kv, format!("{}:days:{player_id}", game.name)).await?;
        Ok(Self {
            days: stored.parse()?.unwrap_or_default(),
            stored,
        })
    }

    pub fn note(&mut self, date: Date, fixed: &FixedRound) {
        let result = fixed.ended_at.map(|ended_at| DayResult {
            solved: fixed.round.solved,
            guesses: fixed.round.guess_count(),
            hints: fixed.round.hint_count(),
            ended_at,
        });
        self.days.insert(date, result);
    }

    pub fn write(&self, commit: Commit) -> Result<Commit> {
        let days = Some(&self.days).filter(|days| !days.is_empty());
        self.stored.replace(commit, days, None)
    }
}
