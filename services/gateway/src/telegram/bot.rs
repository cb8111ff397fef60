//! What the bot's tasks share.

use std::sync::{Arc, OnceLock};

use anyhow::Context;

use super::api::Api;
use super::chat_queue::ChatQueue;
use super::options::Options;
use super::pace::Pace;
use super::store;

#[derive(Clone)]
pub(crate) struct Bot(Arc<Shared>);

pub(crate) struct Shared {
    pub(super) options: Options,
    pub(super) id: i64,
    pub(super) api: Api,
    pub(super) username: OnceLock<String>,
    pub(super) inbox: ChatQueue,
    pub(super) replies: ChatQueue,
    pub(super) pace: Pace,
}

impl std::ops::Deref for Bot {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Bot {
    pub fn new(options: Options) -> anyhow::Result<Self> {
        let id = options
            .token
            .split_once(':')
            .and_then(|(id, _)| id.parse().ok());
        Ok(Self(Arc::new(Shared {
            id: id.context(
                "TELEGRAM_BOT_TOKEN is not like 123456:ABC-DEF; copy it again from BotFather",
            )?,
            api: Api::new(&options)?,
            options,
            username: OnceLock::new(),
            inbox: ChatQueue::new(store::INBOX),
            replies: ChatQueue::new(store::REPLIES),
            pace: Pace::default(),
        })))
    }

    /// Known once Telegram has answered.
    pub fn username(&self) -> Option<&str> {
        self.username.get().map(String::as_str)
    }
}
