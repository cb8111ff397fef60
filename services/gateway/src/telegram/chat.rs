//! What the bot remembers of a chat.

use serde::{Deserialize, Serialize};
use wordhall_proto::doantu_game::v1::MoveChatRequest;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::{Backoff, Result};

use super::language::Language;
use super::store::chat_key;
use super::subscription::Subscription;
use crate::App;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A language's code or alias.
    language: Option<String>,
    /// The group's id as a supergroup.
    moved_to: Option<i64>,
    pub control: Control,
    /// One for each topic that gets the daily post.
    pub subscriptions: Vec<Subscription>,
}

/// Who may give up, take hints and change the language in a group.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    #[default]
    Anyone,
    Admins,
    Vote,
}

impl Settings {
    /// A chat's id now, and its settings.
    pub async fn load(app: &App, chat: i64) -> Result<(i64, Self)> {
        let (settings, _) = Self::read(app, chat).await?;
        match settings.moved_to {
            Some(new) => Ok((new, Self::read(app, new).await?.0)),
            None => Ok((chat, settings)),
        }
    }

    pub fn language(&self) -> Option<&'static Language> {
        Language::named(self.language.as_ref()?)
    }

    /// Changes a chat's settings, and in the same commit its posts' places in the schedule.
    pub async fn update(app: &App, chat: i64, edit: impl Fn(&mut Self)) -> Result<()> {
        let edit_only = |settings: &mut Self| {
            edit(settings);
            Ok(Commit::default())
        };
        Self::update_with(app, chat, edit_only).await
    }

    /// As [`update`](Self::update), with whatever else `edit` wants committed.
    pub async fn update_with(
        app: &App,
        chat: i64,
        edit: impl Fn(&mut Self) -> Result<Commit>,
    ) -> Result<()> {
        let mut backoff = Backoff::default();
        loop {
            backoff.wait().await;
            let (before, json) = Self::read(app, chat).await?;
            let mut after = before.clone();
            let mut commit = edit(&mut after)?.expect(&chat_key(chat), json.as_deref());
            for subscription in &before.subscriptions {
                commit = subscription.unschedule(commit, chat);
            }
            for subscription in &after.subscriptions {
                commit = subscription.schedule(commit, chat)?;
            }
            let commit = commit.put(&chat_key(chat), serde_json::to_string(&after)?, None);
            if app.context.kv().commit(commit).await? {
                return Ok(());
            }
        }
    }

    async fn read(app: &App, chat: i64) -> Result<(Self, Option<String>)> {
        let [json] = app.context.kv().get([&chat_key(chat)]).await?;
        let settings = json.as_deref().map(serde_json::from_str).transpose()?;
        Ok((settings.unwrap_or_default(), json))
    }
}

pub async fn set_language(app: &App, chat: i64, language: &Language) -> Result<()> {
    Settings::update(app, chat, |settings| {
        settings.language = Some(language.code.into())
    })
    .await
}

/// Ends the subscriptions of a chat's topics for which `is_gone` holds.
pub async fn unsubscribe(
    app: &App,
    chat: i64,
    is_gone: impl Fn(Option<i64>) -> bool,
) -> Result<()> {
    let (settings, _) = Settings::read(app, chat).await?;
    if settings.subscriptions.is_empty() {
        return Ok(());
    }
    let end = |settings: &mut Settings| {
        settings
            .subscriptions
            .retain(|subscription| !is_gone(subscription.thread));
    };
    Settings::update(app, chat, end).await
}

/// Telegram signals a move in up to three ways, in any order. Every step here is safe to repeat.
pub async fn move_chat(app: &App, from: i64, to: i64) -> Result<()> {
    let request = MoveChatRequest {
        from_chat_id: from,
        to_chat_id: to,
    };
    app.clients.doantu().move_chat(request).await?;
    let (old, _) = Settings::read(app, from).await?;
    if old.moved_to.is_some() {
        return Ok(());
    }
    let inherit = |new: &mut Settings| {
        new.language = old.language.clone().or(new.language.take());
        if new.control == Control::Anyone {
            new.control = old.control;
        }
        if new.subscriptions.is_empty() {
            new.subscriptions.clone_from(&old.subscriptions);
        }
    };
    Settings::update(app, to, inherit).await?;
    let moved = Settings {
        moved_to: Some(to),
        ..Settings::default()
    };
    Settings::update(app, from, |settings| *settings = moved.clone()).await
}
