//! The daily words so far. They share one key, since each depends on those before it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordhall_runtime::Result;
use wordhall_runtime::kv::{Commit, Kv};

use super::value::StoredValue;
use crate::variant::GameVariant;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Schedule {
    /// The archive starts here. A process with no SQL has no other record of it.
    pub first_day: Option<Date>,
    /// In the order that they began.
    pub days: Vec<PinnedWord>,
    /// Days on which the vectors lacked the word.
    pub excused: BTreeSet<Date>,
    /// The words that an operator chose, also for days that have since begun.
    pub choices: BTreeMap<Date, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PinnedWord {
    pub date: Date,
    pub word: String,
}

pub struct StoredSchedule {
    pub schedule: Schedule,
    stored: StoredValue,
}

impl Schedule {
    pub fn word_of(&self, date: Date) -> Option<&String> {
        let day = self.days.iter().find(|day| day.date == date);
        day.map(|day| &day.word)
    }
}

impl StoredSchedule {
    pub async fn load(kv: &Kv, game: GameVariant) -> Result<Self> {
        let stored = StoredValue::load(kv, format!("{}:daily-words", game.name)).await?;
        Ok(Self {
            schedule: stored.parse()?.unwrap_or_default(),
            stored,
        })
    }

    /// False when somebody else changed it first.
    pub async fn save(&self, kv: &Kv) -> Result<bool> {
        let commit = self
            .stored
            .replace(Commit::default(), Some(&self.schedule), None)?;
        kv.commit(commit).await
    }
}
