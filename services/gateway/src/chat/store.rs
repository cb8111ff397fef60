//! What the bot stores: chats' settings in SQL, and short-lived keys and queues in the key-value store.

use std::ops::RangeInclusive;

use wordhall_rules::doantu::ROUND_LIFETIME_MS;
use wordhall_runtime::kv::{Commit, Kv};
use wordhall_runtime::sql::{Sql, Target, query};
use wordhall_runtime::{Clock, Result};

use super::settings::Settings;

/// Twice as long as Telegram keeps an update.
const SEEN_LIFETIME_MS: i64 = 48 * 3_600_000;
const VOTE_LIFETIME_MS: i64 = 3_600_000;
const PICKS_LIFETIME_MS: i64 = 24 * 3_600_000;
/// When an ending was shown, while it waits to be sent.
const NOT_YET_SHOWN: i64 = i64::MAX;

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
pub async fn next_subscriber(
    sql: &Sql,
    [groups, private]: &[RangeInclusive<i64>; 2],
    (due_at, chat): (i64, i64),
) -> Result<Option<(i64, i64)>> {
    query(
        "SELECT due_at, id FROM gateway_chats
         WHERE due_at IS NOT NULL AND (due_at, id) > ($1, $2)
           AND (id BETWEEN $3 AND $4 OR id BETWEEN $5 AND $6)
         ORDER BY due_at, id
         LIMIT 1",
    )
    .bind(due_at)
    .bind(chat)
    .bind(*groups.start())
    .bind(*groups.end())
    .bind(*private.start())
    .bind(*private.end())
    .optional(sql)
    .await
}

/// A commit that succeeds only for the first post that one version of a chat's settings calls for.
pub fn mark_posted(chat: i64, version: i64, now: i64) -> Commit {
    once(&format!("wordhall:chat:posted:{chat}:{version}"), now)
}

/// A commit that succeeds only the first time that it is made with this key.
pub fn once(key: &str, now: i64) -> Commit {
    Commit::default()
        .expect(key, None)
        .put(key, "1", Some(now + SEEN_LIFETIME_MS))
}

/// Notes that a group's round has ended, and whether the group can see that yet.
pub fn mark_ending(commit: Commit, chat: i64, game: &str, is_shown: bool, now: i64) -> Commit {
    let shown_at = if is_shown {
        Clock::system().now()
    } else {
        NOT_YET_SHOWN
    };
    commit.put(
        &ending_key(chat, game),
        shown_at.to_string(),
        Some(now + SEEN_LIFETIME_MS),
    )
}

/// Whether the end of a group's last round was still to be shown at a time of the system's clock.
pub async fn was_ending_unseen(kv: &Kv, chat: i64, game: &str, time: i64) -> Result<bool> {
    let [shown_at] = kv.get([&ending_key(chat, game)]).await?;
    Ok(shown_at.and_then(|text| text.parse().ok()) > Some(time))
}

fn ending_key(chat: i64, game: &str) -> String {
    format!("wordhall:chat:ending:{chat}:{game}")
}

/// Notes which game one of the bot's messages is about, so that a reply to it is a move there.
pub fn mark_game(commit: Commit, chat: i64, message_id: i64, game: &str, now: i64) -> Commit {
    commit.put(
        &game_key(chat, message_id),
        game,
        Some(now + ROUND_LIFETIME_MS),
    )
}

pub async fn game_of_message(kv: &Kv, chat: i64, message_id: i64) -> Result<Option<String>> {
    let [game] = kv.get([&game_key(chat, message_id)]).await?;
    Ok(game)
}

fn game_key(chat: i64, message_id: i64) -> String {
    format!("wordhall:chat:game:{chat}:{message_id}")
}

/// Who has voted on one question in a group.
pub struct Votes {
    pub voter_ids: Vec<String>,
    key: String,
}

impl Votes {
    pub async fn load(kv: &Kv, chat: i64, question: &str) -> Result<Self> {
        let key = format!("wordhall:chat:votes:{chat}:{question}");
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

/// The choices that a member has tapped on a board, and not yet submitted.
pub struct Picks {
    pub choices: Vec<String>,
    key: String,
}

impl Picks {
    pub async fn load(kv: &Kv, chat: i64, member: i64, board: &str) -> Result<Self> {
        let key = format!("wordhall:chat:picks:{chat}:{member}:{board}");
        let [stored] = kv.get([&key]).await?;
        let choices = stored.unwrap_or_default().lines().map(Into::into).collect();
        Ok(Self { choices, key })
    }

    pub async fn save(&self, kv: &Kv, now: i64) -> Result<()> {
        let commit = Commit::default().put(
            &self.key,
            self.choices.join("\n"),
            Some(now + PICKS_LIFETIME_MS),
        );
        kv.commit(commit).await.map(drop)
    }
}
