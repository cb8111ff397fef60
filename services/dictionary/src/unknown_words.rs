//! Counts the words that are refused as unknown. A guess only adds to a count in memory, which is
//! stored now and then, so a crash loses a few seconds of it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, Result};

use crate::store;

const SAVE_EVERY: Duration = Duration::from_secs(10);
/// In memory, and in the store.
const WORDS_KEPT: u32 = 10_000;

#[derive(Clone)]
pub struct UnknownWords {
    sql: Sql,
    /// By language and word.
    unsaved: Arc<Mutex<BTreeMap<(String, String), i64>>>,
}

impl UnknownWords {
    pub fn start(context: &Context) -> Self {
        let words = Self {
            sql: context.sql().clone(),
            unsaved: Arc::default(),
        };
        let saving = words.clone();
        context.every(SAVE_EVERY, move || saving.clone().save());
        words
    }

    pub fn count(&self, language: &str, word: &str) {
        let mut unsaved = self.unsaved.lock();
        if unsaved.len() < WORDS_KEPT as usize {
            *unsaved.entry((language.into(), word.into())).or_default() += 1;
        }
    }

    pub async fn save(self) -> Result<()> {
        let counts = std::mem::take(&mut *self.unsaved.lock());
        if counts.is_empty() {
            return Ok(());
        }
        store::add_unknown_words(&self.sql, counts, WORDS_KEPT).await
    }
}
