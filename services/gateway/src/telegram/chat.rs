//! What the bot remembers of a chat.

use serde::{Deserialize, Serialize};
use wordhall_proto::doantu_game::v1::MoveChatRequest;
use wordhall_runtime::Result;
use wordhall_runtime::kv::Commit;

use super::language::Language;
use crate::App;

#[derive(Default, Serialize, Deserialize)]
pub struct Settings {
    /// A language's code or alias.
    language: Option<String>,
    /// The group's id as a supergroup.
    moved_to: Option<i64>,
}

impl Settings {
    /// A chat's id now, and its settings.
    pub async fn load(app: &App, chat: i64) -> Result<(i64, Self)> {
        let settings = Self::read(app, chat).await?;
        match settings.moved_to {
            Some(new) => Ok((new, Self::read(app, new).await?)),
            None => Ok((chat, settings)),
        }
    }

    pub fn language(&self) -> Option<&'static Language> {
        Language::named(self.language.as_ref()?)
    }

    async fn read(app: &App, chat: i64) -> Result<Self> {
        let [stored] = app.context.kv().get([&key(chat)]).await?;
        Ok(stored
            .as_deref()
            .map(serde_json::from_str)
            .transpose()?
            .unwrap_or_default())
    }

    async fn write(&self, app: &App, chat: i64) -> Result<()> {
        app.context
            .kv()
            .commit(Commit::default().put(&key(chat), serde_json::to_string(self)?, None))
            .await
            .map(drop)
    }
}

pub async fn set_language(app: &App, chat: i64, language: &Language) -> Result<()> {
    Settings {
        language: Some(language.code.into()),
        moved_to: None,
    }
    .write(app, chat)
    .await
}

/// Telegram signals a move in up to three ways, in any order. Every step here is safe to repeat.
pub async fn move_chat(app: &App, from: i64, to: i64) -> Result<()> {
    app.clients
        .doantu()
        .move_chat(MoveChatRequest {
            from_chat_id: from,
            to_chat_id: to,
        })
        .await?;
    if let Some(language) = Settings::read(app, from).await?.language() {
        set_language(app, to, language).await?;
    }
    Settings {
        language: None,
        moved_to: Some(to),
    }
    .write(app, from)
    .await
}

fn key(chat: i64) -> String {
    format!("wordhall:telegram:chat:{chat}")
}
