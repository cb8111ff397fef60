//! The Bot API's methods that the bot calls, with the fields that it uses.

use std::time::Duration;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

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
    DeleteWebhook: "deleteWebhook" -> IgnoredAny;
    GetChatAdministrators: "getChatAdministrators" -> Vec<ChatMember>;
    GetMe: "getMe" -> Me;
    GetWebhookInfo: "getWebhookInfo" -> WebhookInfo;
    SendMessage<'_>: "sendMessage" -> IgnoredAny;
    SetMyCommands: "setMyCommands" -> IgnoredAny;
    SetWebhook<'_>: "setWebhook" -> IgnoredAny;
}

impl Method for GetUpdates {
    const NAME: &'static str = "getUpdates";
    /// Read leniently, by `Event::of`.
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
pub struct SendMessage<'a> {
    pub chat_id: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message_thread_id: Option<i64>,
    pub text: String,
    pub parse_mode: &'static str,
    pub link_preview_options: LinkPreviewOptions,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reply_markup: Option<ReplyMarkup<'a>>,
}

#[derive(Serialize)]
pub struct LinkPreviewOptions {
    pub is_disabled: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ReplyMarkup<'a> {
    InlineKeyboard(Vec<&'a [Button]>),
    ForceReply(bool),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub text: String,
    #[serde(flatten)]
    pub action: ButtonAction,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ButtonAction {
    /// At most 64 bytes.
    CallbackData(String),
    Url(String),
    /// Only in a private chat.
    WebApp {
        url: String,
    },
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
