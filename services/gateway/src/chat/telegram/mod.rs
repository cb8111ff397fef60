//! Telegram: updates in, HTML out, and its limits.

mod api;
mod doctor;
mod html;
mod inbox;
mod init_data;
mod methods;
pub mod update;
pub(crate) mod upgrade;

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Context;
pub use doctor::describe;
pub(crate) use inbox::{WEBHOOK, routes};
use url::Url;
use wordhall_proto::players::v1::Provider;
use wordhall_runtime::{Error, Result};

use super::bot::Bot;
use super::event::Event;
use super::games::all_commands;
use super::language::Language;
use super::platform::{Message, Platform, Traits, Undelivered};
use crate::App;
use crate::site::Site;
use api::Api;
use methods::*;

/// Telegram's ids have at most 52 bits.
const LARGEST_ID: i64 = 1 << 52;
/// Supergroups' ids are below this.
const LAST_BASIC_GROUP: i64 = -1_000_000_000_000;

/// Telegram allows a message a second to a chat, 20 a minute to a group and 30 a second in all.
static TRAITS: Traits = Traits {
    name: "telegram",
    provider: Provider::Telegram,
    chat_ids: [-LARGEST_ID..=-1, 1..=LARGEST_ID],
    // Telegram counts after parsing, so the length of the HTML is a safe measure.
    max_length: 4096,
    private_pause: Duration::from_millis(1020),
    group_pause: Duration::from_millis(3050),
    overall_pause: Duration::from_millis(36),
};

#[derive(Clone)]
pub struct Options {
    pub token: String,
    /// Before `/bot<token>/<method>`.
    pub api_url: Url,
    /// Takes updates by webhook, and not by long polling.
    pub webhook_secret: Option<String>,
}

pub(crate) struct Telegram {
    options: Options,
    id: i64,
    api: Api,
    username: OnceLock<String>,
}

impl Telegram {
    pub fn new(options: Options) -> anyhow::Result<Self> {
        let id = options
            .token
            .split_once(':')
            .and_then(|(id, _)| id.parse().ok());
        Ok(Self {
            id: id.context(
                "TELEGRAM_BOT_TOKEN is not like 123456:ABC-DEF; copy it again from BotFather",
            )?,
            api: Api::new(&options)?,
            options,
            username: OnceLock::new(),
        })
    }

    async fn register_commands(&self, site: &Site) {
        let default = Language::first_of(site);
        for language in Language::offered(site) {
            let describe = |command| BotCommand {
                description: language.text(&format!("command-{command}")),
                command,
            };
            let request = SetMyCommands {
                commands: all_commands(site).into_iter().map(describe).collect(),
                language_code: if language.code == default.code {
                    ""
                } else {
                    language.code
                },
            };
            self.api.call_until_answered(&request).await;
        }
    }
}

#[tonic::async_trait]
impl Platform for Telegram {
    fn traits(&self) -> &'static Traits {
        &TRAITS
    }

    async fn introduce(&self) {
        let Me { username, .. } = self.api.call_until_answered(&GetMe {}).await;
        tracing::info!("the Telegram bot is @{username}");
        let _ = self.username.set(username);
    }

    fn username(&self) -> Option<&str> {
        self.username.get().map(String::as_str)
    }

    async fn listen(&self, app: &App, bot: &Bot) {
        tokio::join!(self.register_commands(&app.site), self.receive(app, bot));
    }

    fn request_id(&self, event_number: &str) -> String {
        format!("tg{}.{event_number}", self.id)
    }

    fn render(&self, text: &str) -> String {
        html::render(text)
    }

    async fn is_admin(&self, chat: i64, event: &Event) -> Result<bool> {
        // Only an admin can speak as the group itself.
        if event.sender.id == event.chat && !event.is_private {
            return Ok(true);
        }
        match self
            .api
            .call(&GetChatAdministrators { chat_id: chat })
            .await
        {
            Ok(admins) => Ok(admins.iter().any(|admin| admin.user.id == event.sender.id)),
            Err(error) if matches!(error.error_code, 400 | 403) => Ok(false),
            Err(error) => Err(Error::unavailable("Telegram", error)),
        }
    }

    /// Privacy mode does not hold for a bot that is an admin.
    async fn hears_everything(&self, chat: i64) -> bool {
        let me = self.api.call(&GetMe {}).await;
        let admins = self
            .api
            .call(&GetChatAdministrators { chat_id: chat })
            .await;
        me.is_ok_and(|me| me.can_read_all_group_messages)
            || admins.is_ok_and(|admins| admins.iter().any(|admin| admin.user.id == self.id))
    }

    async fn send(
        &self,
        chat: i64,
        thread: Option<i64>,
        message: &Message,
    ) -> Result<i64, Undelivered> {
        let request = SendMessage {
            message_thread_id: thread,
            disable_notification: !message.notifies,
            content: Content::of(chat, message),
        };
        Ok(self.api.call(&request).await?.message_id)
    }

    async fn edit(&self, chat: i64, id: i64, message: &Message) -> Result<(), Undelivered> {
        let request = EditMessageText {
            message_id: id,
            content: Content::of(chat, message),
        };
        match self.api.call(&request).await {
            Err(error) if error.description.contains("not modified") => Ok(()),
            Err(error)
                if error.error_code == 400 && error.parameters.migrate_to_chat_id.is_none() =>
            {
                Err(Undelivered::MessageGone)
            }
            edited => Ok(edited.map(drop)?),
        }
    }

    async fn delete(&self, chat: i64, id: i64) {
        // Telegram keeps a message that is more than two days old.
        let request = DeleteMessage {
            chat_id: chat,
            message_id: id,
        };
        let _ = self.api.call(&request).await;
    }

    async fn react(&self, chat: i64, id: i64, emoji: &str) -> bool {
        let request = SetMessageReaction {
            chat_id: chat,
            message_id: id,
            reaction: [Reaction::Emoji { emoji }],
        };
        self.api.call(&request).await.is_ok()
    }

    async fn acknowledge_press(&self, id: &str, link: Option<String>) {
        let request = AnswerCallbackQuery {
            callback_query_id: id,
            url: link,
        };
        // A press that is too old cannot be answered.
        let _ = self.api.call(&request).await;
    }

    fn private_link(&self, command: &str) -> Option<String> {
        Some(format!("https://t.me/{}?start={command}", self.username()?))
    }

    /// With privacy mode on, only a command that names the bot is sure to reach it.
    fn group_command(&self, command: &str) -> String {
        format!("/{command}@{}", self.username().unwrap_or_default())
    }

    fn numbers_messages(&self, chat: i64) -> bool {
        chat < LAST_BASIC_GROUP
    }
}
