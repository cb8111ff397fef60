//! The lines that answer a group's guesses. In a rush only the latest stay, since the board has the rest.

use serde::{Deserialize, Serialize};
use wordhall_runtime::Result;
use wordhall_runtime::kv::{Commit, Kv};

use super::reply::MAX_GUESS_LINES;

/// A pause this long ends a rush, and its lines stay.
const RUSH_ENDS_AFTER_MS: i64 = 60_000;

#[derive(Serialize, Deserialize)]
struct Sent {
    message_id: i64,
    lines: usize,
}

/// Of one topic.
pub struct GuessLines {
    key: String,
    /// Oldest first.
    messages: Vec<Sent>,
}

impl GuessLines {
    pub async fn load(kv: &Kv, chat: i64, thread: Option<i64>) -> Result<Self> {
        let key = format!("wordhall:chat:lines:{chat}:{}", thread.unwrap_or_default());
        let [json] = kv.get([&key]).await?;
        let messages = serde_json::from_str(json.as_deref().unwrap_or("[]"))?;
        Ok(Self { key, messages })
    }

    /// Returns the ids of the messages that must make room for this one.
    pub fn add(&mut self, message_id: i64, text: &str) -> Vec<i64> {
        let lines = text.lines().count();
        self.messages.push(Sent { message_id, lines });
        let mut displaced = Vec::new();
        while self.messages.len() > 1 && self.lines() > MAX_GUESS_LINES {
            displaced.push(self.messages.remove(0).message_id);
        }
        displaced
    }

    pub fn save(&self, commit: Commit, now: i64) -> Result<Commit> {
        let json = serde_json::to_string(&self.messages)?;
        Ok(commit.put(&self.key, json, Some(now + RUSH_ENDS_AFTER_MS)))
    }

    fn lines(&self) -> usize {
        self.messages.iter().map(|sent| sent.lines).sum()
    }
}
