//! Looks up the words of a history.
//!
//! A game is replayed after each word and once more when it is submitted, and a day's dictionary
//! never changes. So valid words are remembered.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use wordhall_proto::dictionary::v1::LookUpWordsRequest;
use wordhall_rules::snake::{CHALLENGE_WORDS, Word};
use wordhall_runtime::Result;

use crate::Dictionary;
use crate::challenges::Issued;

/// About 7 MB.
const WORDS_KEPT: usize = 40_000;
/// A database that is restored from a backup may give a day another dictionary.
const WORDS_KEPT_FOR: Duration = Duration::from_secs(300);

pub struct Words {
    dictionary: Dictionary,
    recent: Mutex<RecentWords>,
}

impl Words {
    pub fn new(dictionary: Dictionary) -> Self {
        Self {
            dictionary,
            recent: Mutex::new(RecentWords::new()),
        }
    }

    /// One call at most for the whole history. If it fails, so does ours, with the dictionary's
    /// retryable reason.
    pub async fn look_up(
        &self,
        challenge: &Issued,
        mut history: Vec<String>,
    ) -> Result<Vec<Arc<Word>>> {
        // The first word too many is enough to refuse the history.
        history.truncate(CHALLENGE_WORDS + 1);
        if let Some(words) = self.recent.lock().find_all(&challenge.id, &history) {
            return Ok(words);
        }
        let request = LookUpWordsRequest {
            edition: Some(challenge.edition.clone()),
            words: history,
            brief: true,
            is_guess: true,
        };
        let reply = self.dictionary.clone().look_up_words(request).await?;
        let found = reply.into_inner().words.into_iter();
        let words: Vec<Arc<Word>> = found.map(|word| Arc::new(word.into())).collect();
        self.recent.lock().remember(&challenge.id, &words);
        Ok(words)
    }
}

struct RecentWords {
    /// By challenge, and then by spelling.
    words: HashMap<String, HashMap<String, Arc<Word>>>,
    since: Instant,
}

impl RecentWords {
    fn new() -> Self {
        Self {
            words: HashMap::new(),
            since: Instant::now(),
        }
    }

    /// `None` unless every word is remembered.
    fn find_all(&self, challenge_id: &str, history: &[String]) -> Option<Vec<Arc<Word>>> {
        if self.has_expired() {
            return None;
        }
        let known = self.words.get(challenge_id)?;
        history
            .iter()
            .map(|typed| known.get(typed).cloned())
            .collect()
    }

    /// The dictionary counts refused words for the editor, so it must see each of those.
    fn remember(&mut self, challenge_id: &str, words: &[Arc<Word>]) {
        if self.has_expired() || self.count() + words.len() > WORDS_KEPT {
            *self = Self::new();
        }
        let known = self.words.entry(challenge_id.into()).or_default();
        for word in words.iter().filter(|word| word.valid) {
            known.insert(word.spelling.clone(), word.clone());
        }
    }

    fn has_expired(&self) -> bool {
        self.since.elapsed() > WORDS_KEPT_FOR
    }

    fn count(&self) -> usize {
        self.words.values().map(HashMap::len).sum()
    }
}
