//! The connection to Discord's Gateway. twilight keeps it alive, and resumes it when it drops.
//!
//! The session's place is stored with each event, so the next leader resumes after the last event
//! that is in the inbox.

use std::sync::atomic::Ordering;
use std::time::Duration;

use futures::StreamExt;
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use twilight_gateway::{ConfigBuilder, Intents, Message, Session, Shard, ShardId};
use twilight_model::oauth::ApplicationFlags;
use wordhall_runtime::Result;
use wordhall_runtime::kv::Commit;

use super::{Discord, events};
use crate::App;
use crate::chat::bot::Bot;
use crate::chat::platform::RETRY_PAUSE;
use crate::chat::store;

/// None of them is privileged.
const INTENTS: Intents = Intents::GUILDS
    .union(Intents::GUILD_MESSAGES)
    .union(Intents::DIRECT_MESSAGES);
const SESSION_KEY: &str = "wordhall:discord:session";
const SESSION_LIFETIME_MS: i64 = 24 * 3_600_000;
/// After Discord has said that connecting again is pointless. It allows 1,000 tries a day.
const REFUSAL_PAUSE: Duration = Duration::from_secs(600);

#[derive(Serialize, Deserialize)]
struct Resumption {
    session: Session,
    url: Option<String>,
    has_message_content: bool,
}

/// Whether the bot's owner has turned the message-content intent on. Asking for it otherwise closes the connection.
pub fn may_read_messages(application: &Value) -> bool {
    let flags =
        ApplicationFlags::from_bits_truncate(application["flags"].as_u64().unwrap_or_default());
    flags.intersects(
        ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED,
    )
}

impl Discord {
    pub(super) async fn stay_connected(&self, app: &App, bot: &Bot) {
        loop {
            let mut shard = self.connect(app).await;
            let mut last_close = None;
            while let Some(message) = shard.next().await {
                match message {
                    Ok(Message::Text(json)) => {
                        let resumption = shard.session().map(|session| Resumption {
                            session: session.clone(),
                            url: shard.resume_url().map(Into::into),
                            has_message_content: self.has_message_content.load(Ordering::Relaxed),
                        });
                        self.hear(app, bot, &json, resumption).await;
                    }
                    Ok(Message::Close(frame)) => last_close = frame.map(|frame| frame.code),
                    Err(error) => tracing::warn!(%error, "the connection to Discord failed"),
                }
            }
            tracing::error!(
                code = last_close,
                "Discord refuses the bot; run `wordhall doctor`"
            );
            tokio::time::sleep(REFUSAL_PAUSE).await;
        }
    }

    async fn connect(&self, app: &App) -> Shard {
        let gateway = self
            .api
            .call_until_answered(Method::GET, "gateway/bot", &Value::Null)
            .await;
        let application = self
            .api
            .call_until_answered(Method::GET, "applications/@me", &Value::Null)
            .await;
        let may_read = may_read_messages(&application);
        self.has_message_content.store(may_read, Ordering::Relaxed);
        let mut intents = INTENTS;
        intents.set(Intents::MESSAGE_CONTENT, may_read);
        let mut config = ConfigBuilder::new(self.token.clone(), intents);
        if let Some(url) = gateway["url"].as_str() {
            config = config.proxy_url(url.trim_end_matches('/').into());
        }
        // A new session would lose what Discord has kept for the old one.
        let [stored] = until_it_works(|| app.context.kv().get([SESSION_KEY])).await;
        if let Ok(Resumption {
            session,
            url,
            has_message_content,
        }) = serde_json::from_str(&stored.unwrap_or_default())
            && has_message_content == may_read
        {
            config = config.session(session);
            if let Some(url) = url {
                config = config.resume_url(url);
            }
        }
        Shard::with_config(ShardId::ONE, config.build())
    }

    async fn hear(&self, app: &App, bot: &Bot, json: &str, resumption: Option<Resumption>) {
        let payload: Value = serde_json::from_str(json).unwrap_or_default();
        let kind = payload["t"].as_str().unwrap_or_default();
        let now = app.context.now();
        let resumption = serde_json::to_string(&resumption).unwrap_or_default();
        let with_place =
            |commit: Commit| commit.put(SESSION_KEY, &resumption, Some(now + SESSION_LIFETIME_MS));
        let bot_id = self.me.get().map_or("", |me| &me.user_id);
        if let Some((number, event)) = events::parse(kind, &payload["d"], bot_id) {
            if event.token.is_some() {
                tokio::spawn(self.defer(&event));
            }
            let seen_key = format!("wordhall:discord:seen:{number}");
            let commit = with_place(store::once(&seen_key, now));
            until_it_works(|| bot.take(app, commit.clone(), number, event.clone())).await;
        } else if kind == "READY" {
            until_it_works(|| app.context.kv().commit(with_place(Commit::default()))).await;
        }
    }
}

/// Discord does not send an event again on request, so the store is waited for.
async fn until_it_works<T, Attempt: Future<Output = Result<T>>>(
    attempt: impl Fn() -> Attempt,
) -> T {
    loop {
        match attempt().await {
            Ok(value) => return value,
            Err(_) => tokio::time::sleep(RETRY_PAUSE).await,
        }
    }
}
