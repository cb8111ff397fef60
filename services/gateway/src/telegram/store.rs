//! What the bot stores: chats' settings in SQL, and short-lived keys and queues in the key-value store.

use wordhall_runtime::Result;
use wordhall_runtime::kv::{Commit, Kv};
use wordhall_runtime::sql::{Sql, Target, query};

use super::chat::Settings;

pub const INBOX: &str = "wordhall:telegram:inbox";
pub const REPLIES: &str = "wordhall:telegram:replies";

/// Twice as long as Telegram keeps an update.
const SEEN_LIFETIME_MS: i64 = 48 * 3_600_000;
const VOTE_LIFETIME_MS: i64 = 3_600_000;

pub async fn chat(sql: &Sql, chat: i64) -> Result<Settings> {
    let row = query("SELECT version, settings FROM gateway_chats WHERE id = $1").bind(chat);
    let Some((version, json)) = row.optional::<(i64, String)>(sql).await? else {
        return Ok(Settings::default());
    };
    let mut settings: Settings = serde_json::from_str(&json)?;
    settings.version = version;
    Ok(settings)
}

/// Stores a chat's settings over the version that was read. False if another change came first.
pub async fn save_chat(
    target: impl Into<Target<'_>>,
    chat: i64,
    settings: &Settings,
) -> Result<bool> {
    let due_times = settings
        .subscriptions
        .iter()
        .map(|subscription| subscription.due_at);
    let saved = query(
        "INSERT INTO gateway_chats (id, version, settings, due_at) VALUES ($1, $2 + 1, $3, $4)
         ON CONFLICT (id) DO UPDATE SET version = $2 + 1, settings = $3, due_at = $4
         WHERE gateway_chats.version = $2",
    )
    .bind(chat)
    .bind(settings.version)
    .bind(serde_json::to_string(settings)?)
    .bind(due_times.min())
    .run(target)
    .await?;
    Ok(saved == 1)
}

/// Takes and gives a chat's place in the order of posts: its due time, and its id.
pub async fn next_subscriber(sql: &Sql, (due_at, chat): (i64, i64)) -> Result<Option<(i64, i64)>> {
    query(
        "SELECT due_at, id FROM gateway_chats
         WHERE due_at IS NOT NULL AND (due_at, id) > ($1, $2)
         ORDER BY due_at, id
         LIMIT 1",
    )
    .bind(due_at)
    .bind(chat)
    .optional(sql)
    .await
}

/// A commit that succeeds only for the first post that one version of a chat's settings calls for.
pub fn mark_posted(chat: i64, version: i64, now: i64) -> Commit {
    once(&format!("wordhall:telegram:posted:{chat}:{version}"), now)
}

/// A commit that succeeds only the first time that an update arrives.
pub fn mark_seen(bot_id: i64, update_id: u64, now: i64) -> Commit {
    once(&format!("wordhall:telegram:seen:{bot_id}:{update_id}"), now)
}

fn once(key: &str, now: i64) -> Commit {
    Commit::default()
        .expect(key, None)
        .put(key, "1", Some(now + SEEN_LIFETIME_MS))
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
