//! The bot's keys and queues in the key-value store.

use wordhall_runtime::Result;
use wordhall_runtime::kv::{Commit, Kv};

pub const LEADER_KEY: &str = "wordhall:telegram:leader";
pub const INBOX: &str = "wordhall:telegram:inbox";
pub const REPLIES: &str = "wordhall:telegram:replies";
pub const SCHEDULE: &str = "wordhall:telegram:schedule";

/// Twice as long as Telegram keeps an update.
const SEEN_LIFETIME_MS: i64 = 48 * 3_600_000;
const VOTE_LIFETIME_MS: i64 = 3_600_000;

pub fn chat_key(chat: i64) -> String {
    format!("wordhall:telegram:chat:{chat}")
}

/// A commit that succeeds only the first time that an update arrives.
pub fn mark_seen(bot_id: i64, update_id: u64, now: i64) -> Commit {
    let key = format!("wordhall:telegram:seen:{bot_id}:{update_id}");
    Commit::default()
        .expect(&key, None)
        .put(&key, "1", Some(now + SEEN_LIFETIME_MS))
}

/// Who has voted on one question in a group.
pub struct Votes {
    pub voter_ids: Vec<String>,
    key: String,
}

impl Votes {
    pub async fn load(kv: &Kv, chat: i64, question: &str) -> Result<Self> {
        let key = format!("wordhall:telegram:votes:{chat}:{question}");
        let [stored] = kv.get([&key]).await?;
        let stored = stored.unwrap_or_default();
        Ok(Self {
            voter_ids: stored.split_whitespace().map(Into::into).collect(),
            key,
        })
    }

    pub async fn save(&self, kv: &Kv, now: i64) -> Result<()> {
        let expires_at = now + VOTE_LIFETIME_MS;
        let commit = Commit::default().put(&self.key, self.voter_ids.join(" "), Some(expires_at));
        kv.commit(commit).await?;
        Ok(())
    }

    pub async fn delete(&self, kv: &Kv) -> Result<()> {
        kv.commit(Commit::default().delete(&self.key)).await?;
        Ok(())
    }
}
