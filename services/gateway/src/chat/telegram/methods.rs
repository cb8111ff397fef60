//! The Bot API's methods that the bot calls, with the fields that it uses.

use std::time::Duration;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::html;
use crate::chat::platform::Message;
use crate::chat::reply::{Button, ButtonAction};

pub trait Method: Serialize + Sync {
    const NAME: &'static str;
    type Output: DeserializeOwned;

    /// How long Telegram may hold the request on purpose.
    fn held_for(&self) -> Duration {
        Duration::ZERO
    }
}

macro_rules! methods {
    ($($request:ty: $name:literal -> $output:ty;)*) => {$(
        impl Method for $request {
            const NAME: &'static str = $name;
            type Output = $output;
        }
    )*};
}

methods! {
    AnswerCallbackQuery<'_>: "answerCallbackQuery" -> IgnoredAny;
    DeleteMessage: "deleteMessage" -> IgnoredAny;
    DeleteWebhook: "deleteWebhook" -> IgnoredAny;
    EditMessageText: "editMessageText" -> IgnoredAny;
    GetChatAdministrators: "getChatAdministrators" -> Vec<ChatMember>;
    GetMe: "getMe" -> Me;
    GetWebhookInfo: "getWebhookInfo" -> WebhookInfo;
    SendMessage: "sendMessage" -> SentMessage;
    SetMessageReaction<'_>: "setMessageReaction" -> IgnoredAny;
    SetMyCommands: "setMyCommands" -> IgnoredAny;
    SetWebhook<'_>: "setWebhook" -> IgnoredAny;
}

impl Method for GetUpdates {
    const NAME: &'static str = "getUpdates";
    /// Read leniently, by `update::parse`.
    type Output = Vec<serde_json::Value>;

    fn held_for(&self) -> Duration {
        Duration::from_secs(self.timeout)
    }
}

#[derive(Serialize)]
pub struct AnswerCallbackQuery<'a> {
    pub callback_query_id: &'a str,
    /// Only a `t.me` link to this bot, which the presser's app then opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
}

#[derive(Serialize)]
pub struct DeleteWebhook {}

#[derive(Serialize)]
pub struct GetChatAdministrators {
    pub chat_id: i64,
}

#[derive(Deserialize)]
pub struct ChatMember {
    pub user: User,
}

#[derive(Deserialize)]
pub struct User {
    pub id: i64,
}

#[derive(Serialize)]
pub struct GetMe {}

#[derive(Deserialize)]
pub struct Me {
    pub username: String,
    /// Privacy mode is off.
    #[serde(default)]
    pub can_read_all_group_messages: bool,
}

#[derive(Serialize)]
pub struct GetUpdates {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offset: Option<i64>,
    /// In seconds.
    pub timeout: u64,
    pub allowed_updates: &'static [&'static str],
}

#[derive(Serialize)]
pub struct GetWebhookInfo {}

#[derive(Deserialize)]
pub struct WebhookInfo {
    /// Empty when there is none.
    #[serde(default)]
    pub url: String,
    pub last_error_message: Option<String>,
}

impl WebhookInfo {
    /// The rest of another program's URL is often its secret.
    pub fn host(&self) -> Option<String> {
        Some(url::Url::parse(&self.url).ok()?.host_str()?.into())
    }
}

#[derive(Serialize)]
pub struct SendMessage {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message_thread_id: Option<i64>,
    pub disable_notification: bool,
    #[serde(flatten)]
    pub content: Content,
}

#[derive(Deserialize)]
pub struct SentMessage {
    pub message_id: i64,
}

#[derive(Serialize)]
pub struct EditMessageText {
    pub message_id: i64,
    #[serde(flatten)]
    pub content: Content,
}

#[derive(Serialize)]
pub struct Content {
    chat_id: i64,
    text: String,
    parse_mode: &'static str,
    link_preview_options: LinkPreviewOptions,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply_markup: Option<ReplyMarkup>,
}

impl Content {
    pub fn of(chat: i64, message: &Message) -> Self {
        let rows = message
            .buttons
            .iter()
            .map(|row| row.iter().map(Key::of).collect());
        let reply_markup = if !message.buttons.is_empty() {
            Some(ReplyMarkup::InlineKeyboard(rows.collect()))
        } else if chat > 0 && message.expects_reply {
            Some(ReplyMarkup::ForceReply(true))
        } else {
            None
        };
        Self {
            chat_id: chat,
            text: html::render(&message.text),
            parse_mode: "HTML",
            link_preview_options: LinkPreviewOptions { is_disabled: true },
            reply_markup,
        }
    }
}

#[derive(Serialize)]
struct LinkPreviewOptions {
    is_disabled: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum ReplyMarkup {
    InlineKeyboard(Vec<Vec<Key>>),
    ForceReply(bool),
}

/// A button of an inline keyboard.
#[derive(Serialize, Deserialize)]
pub struct Key {
    pub text: String,
    #[serde(flatten)]
    pub action: KeyAction,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyAction {
    CallbackData(String),
    Url(String),
    WebApp { url: String },
}

impl Key {
    fn of(button: &Button) -> Self {
        Self {
            text: button.text.clone(),
            action: match button.action.clone() {
                ButtonAction::Press(data) => KeyAction::CallbackData(data),
                ButtonAction::Link(url) => KeyAction::Url(url),
                ButtonAction::App(url) => KeyAction::WebApp { url },
            },
        }
    }
}

#[derive(Serialize)]
pub struct DeleteMessage {
    pub chat_id: i64,
    pub message_id: i64,
}

#[derive(Serialize)]
pub struct SetMessageReaction<'a> {
    pub chat_id: i64,
    pub message_id: i64,
    pub reaction: [Reaction<'a>; 1],
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reaction<'a> {
    Emoji { emoji: &'a str },
}

#[derive(Serialize)]
pub struct SetMyCommands {
    pub commands: Vec<BotCommand>,
    /// Empty for the list that serves every language without one of its own.
    pub language_code: &'static str,
}

#[derive(Serialize)]
pub struct BotCommand {
    pub command: String,
    pub description: String,
}

#[derive(Serialize)]
pub struct SetWebhook<'a> {
    pub url: String,
    pub secret_token: &'a str,
    pub allowed_updates: &'static [&'static str],
}
