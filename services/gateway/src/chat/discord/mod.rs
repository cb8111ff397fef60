//! Discord: the Gateway's events in, Markdown out, and its limits.

mod api;
mod commands;
mod doctor;
pub mod events;
mod gateway;
mod message;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use doctor::describe;
use moka::future::Cache;
use reqwest::Method;
use serde_json::{Value, json};
use url::Url;
use wordhall_proto::players::v1::Provider;
use wordhall_runtime::Result;

use super::bot::Bot;
use super::event::Event;
use super::platform::{Message, Platform, RETRY_PAUSE, Traits, Undelivered};
use crate::App;
use api::Api;

/// Chats' ids that are nearer to zero than this are Telegram's.
const SMALLEST_ID: i64 = 1 << 53;
const DEFERRED_REPLY: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
/// An interaction's token lasts this long.
const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60);
const ANSWER_ATTEMPTS: usize = 3;

/// Discord allows five messages in five seconds to a channel, and 50 requests a second in all.
static TRAITS: Traits = Traits {
    name: "discord",
    provider: Provider::Discord,
    chat_ids: [i64::MIN..=-SMALLEST_ID, SMALLEST_ID..=i64::MAX],
    max_length: 2000,
    private_pause: Duration::from_millis(1050),
    group_pause: Duration::from_millis(1050),
    overall_pause: Duration::from_millis(24),
};

#[derive(Clone)]
pub struct Options {
    pub token: String,
    /// Before `/api/v10`.
    pub api_url: Url,
}

pub(crate) struct Discord {
    token: String,
    api: Api,
    me: OnceLock<Me>,
    /// Whether the connection has the message-content intent.
    has_message_content: AtomicBool,
    /// The interactions that have been told to wait for their answers, by id.
    deferred: Cache<i64, ()>,
}

struct Me {
    user_id: String,
    username: String,
    application_id: String,
}

/// A channel's id is counted inward from an end of the range of chats' ids.
fn chat_of(channel: i64, is_private: bool) -> i64 {
    if is_private {
        i64::MAX - channel
    } else {
        i64::MIN + channel
    }
}

fn messages_path(chat: i64) -> String {
    let channel = if chat > 0 {
        i64::MAX - chat
    } else {
        chat - i64::MIN
    };
    format!("channels/{channel}/messages")
}

impl Discord {
    pub fn new(options: Options) -> anyhow::Result<Self> {
        Ok(Self {
            api: Api::new(&options)?,
            token: options.token,
            me: OnceLock::new(),
            has_message_content: AtomicBool::new(false),
            deferred: Cache::builder().time_to_live(TOKEN_LIFETIME).build(),
        })
    }

    fn application_id(&self) -> &str {
        self.me.get().map_or("", |me| &me.application_id)
    }

    /// Tells Discord, which waits only three seconds, that an answer is coming. A second call
    /// waits for the first.
    fn defer(&self, event: &Event) -> impl Future<Output = ()> + Send + use<> {
        let (api, deferred) = (self.api.clone(), self.deferred.clone());
        let id = event.message_id.unwrap_or_default();
        let path = format!(
            "interactions/{id}/{}/callback",
            event.token.as_deref().unwrap_or_default()
        );
        let flags = if event.is_private {
            0
        } else {
            message::EPHEMERAL
        };
        let body = match event.action.is_tap() {
            true => json!({ "type": DEFERRED_UPDATE }),
            false => json!({"type": DEFERRED_REPLY, "data": {"flags": flags}}),
        };
        async move {
            // After a takeover, the last leader may have deferred it.
            let call = async { drop(api.call(Method::POST, &path, &body).await) };
            deferred.get_with(id, call).await;
        }
    }
}

#[tonic::async_trait]
impl Platform for Discord {
    fn traits(&self) -> &'static Traits {
        &TRAITS
    }

    async fn introduce(&self) {
        let user = self
            .api
            .call_until_answered(Method::GET, "users/@me", &Value::Null)
            .await;
        let application = self
            .api
            .call_until_answered(Method::GET, "applications/@me", &Value::Null)
            .await;
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let me = self.me.get_or_init(|| Me {
            user_id: text(&user["id"]),
            username: text(&user["username"]),
            application_id: text(&application["id"]),
        });
        tracing::info!("the Discord bot is {}", me.username);
    }

    fn username(&self) -> Option<&str> {
        Some(&self.me.get()?.username)
    }

    async fn listen(&self, app: &App, bot: &Bot) {
        let path = format!("applications/{}/commands", self.application_id());
        let commands = commands::definitions(&app.site);
        let register = self.api.call_until_answered(Method::PUT, &path, &commands);
        tokio::join!(register, self.stay_connected(app, bot));
    }

    fn request_id(&self, event_number: &str) -> String {
        format!("dc.{event_number}")
    }

    fn render(&self, text: &str) -> String {
        message::markdown(text)
    }

    async fn is_admin(&self, chat: i64, event: &Event) -> Result<bool> {
        Ok(chat == event.chat && event.is_admin)
    }

    async fn hears_everything(&self, _: i64) -> bool {
        self.has_message_content.load(Ordering::Relaxed)
    }

    async fn send(&self, chat: i64, _: Option<i64>, message: &Message) -> Result<i64, Undelivered> {
        let sent = self
            .api
            .call(Method::POST, &messages_path(chat), &message::new(message))
            .await?;
        events::id(&sent["id"]).ok_or(Undelivered::Refused)
    }

    async fn edit(&self, chat: i64, id: i64, message: &Message) -> Result<(), Undelivered> {
        let path = format!("{}/{id}", messages_path(chat));
        self.api
            .call(Method::PATCH, &path, &message::content(message))
            .await?;
        Ok(())
    }

    async fn delete(&self, chat: i64, id: i64) {
        let path = format!("{}/{id}", messages_path(chat));
        let _ = self.api.call(Method::DELETE, &path, &Value::Null).await;
    }

    async fn react(&self, chat: i64, id: i64, emoji: &str) -> bool {
        let path = format!("{}/{id}/reactions/{emoji}/@me", messages_path(chat));
        self.api
            .call(Method::PUT, &path, &Value::Null)
            .await
            .is_ok()
    }

    async fn answer_personally(&self, event: &Event, message: Option<&Message>) {
        self.defer(event).await;
        let token = event.token.as_deref().unwrap_or_default();
        let path = format!(
            "webhooks/{}/{token}/messages/@original",
            self.application_id()
        );
        let (method, body) = match message {
            Some(message) => (Method::PATCH, message::content(message)),
            None => (Method::DELETE, Value::Null),
        };
        for _ in 0..ANSWER_ATTEMPTS {
            match self
                .api
                .call(method.clone(), &path, &body)
                .await
                .map_err(Undelivered::from)
            {
                Err(Undelivered::Later(wait)) => {
                    tokio::time::sleep(wait.unwrap_or(RETRY_PAUSE / 4).min(RETRY_PAUSE)).await
                }
                _ => return,
            }
        }
    }
}
