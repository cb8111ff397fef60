//! What the bot remembers of a chat.

use serde::{Deserialize, Serialize};
use wordhall_proto::{chain_game, doantu_game};
use wordhall_runtime::{Result, ServiceName, until_stored};

use super::language::Language;
use super::store;
use super::subscription::Subscription;
use crate::App;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A language's code or alias.
    language: Option<String>,
    /// The group's id as a supergroup.
    moved_to: Option<i64>,
    pub control: Control,
    /// The daily post offers the games of every language, and not only of the chat's.
    pub has_all_languages: bool,
    /// The platform's ids of the members who may not play here.
    pub barred: Vec<i64>,
    /// The topics in which two plain syllables are a move of Nối từ. `None` is the chat itself.
    pub chain_topics: Vec<Option<i64>>,
    /// In a private chat: the command of the game that a plain word goes to.
    pub last_game: Option<String>,
    /// In a private chat: the group whose next word its admin has come to choose.
    pub choosing_for: Option<i64>,
    /// One for each topic that gets the daily post.
    pub subscriptions: Vec<Subscription>,
    #[serde(skip)]
    pub version: i64,
}

/// Who may give up, take hints and change the language in a group.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    /// Anybody, until three have played in a round. Then a second player must agree. Earlier
    /// releases stored their default as `anyone`.
    #[default]
    #[serde(alias = "anyone")]
    Second,
    Everybody,
    Admins,
    Vote,
}

/// Each as it is typed after `/settings`.
pub const CONTROLS: [(Control, &str); 4] = [
    (Control::Everybody, "anyone"),
    (Control::Second, "second"),
    (Control::Vote, "vote"),
    (Control::Admins, "admins"),
];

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

    /// Applies `edit` to a chat's latest settings, again if another change came first.
    pub async fn update(
        app: &App,
        chat: i64,
        edit: impl Fn(&mut Self) -> Result<()>,
    ) -> Result<()> {
        until_stored(|| async {
            let before = Self::read(app, chat).await?;
            let mut after = before.clone();
            edit(&mut after)?;
            let is_stored =
                after == before || store::save_chat(app.context.sql(), chat, &after).await?;
            Ok(is_stored.then_some(()))
        })
        .await
    }

    async fn read(app: &App, chat: i64) -> Result<Self> {
        store::chat(app.context.sql(), chat).await
    }
}

pub async fn set_language(app: &App, chat: i64, language: &Language) -> Result<()> {
    Settings::update(app, chat, |settings| {
        settings.language = Some(language.code.into());
        Ok(())
    })
    .await
}

/// Ends the subscriptions of a chat's topics for which `is_gone` holds.
pub async fn unsubscribe(
    app: &App,
    chat: i64,
    is_gone: impl Fn(Option<i64>) -> bool,
) -> Result<()> {
    let end = |settings: &mut Settings| {
        settings
            .subscriptions
            .retain(|subscription| !is_gone(subscription.thread));
        Ok(())
    };
    Settings::update(app, chat, end).await
}

/// Telegram signals a move in up to three ways, in any order. Every step here is safe to repeat.
pub async fn move_chat(app: &App, from: i64, to: i64) -> Result<()> {
    let request = doantu_game::v1::MoveChatRequest {
        from_chat_id: from,
        to_chat_id: to,
    };
    app.clients.doantu().move_chat(request).await?;
    if app.context.network.reaches(ServiceName::ChainGame) {
        let request = chain_game::v1::MoveChatRequest {
            from_chat_id: from,
            to_chat_id: to,
        };
        app.clients.chains().move_chat(request).await?;
    }
    let old = Settings::read(app, from).await?;
    if old.moved_to.is_some() {
        return Ok(());
    }
    let inherit = |new: &mut Settings| {
        new.language = old.language.clone().or(new.language.take());
        if new.control == Control::default() {
            new.control = old.control;
        }
        new.has_all_languages |= old.has_all_languages;
        if new.barred.is_empty() {
            new.barred.clone_from(&old.barred);
        }
        if new.chain_topics.is_empty() {
            new.chain_topics.clone_from(&old.chain_topics);
        }
        if new.subscriptions.is_empty() {
            new.subscriptions.clone_from(&old.subscriptions);
        }
        Ok(())
    };
    Settings::update(app, to, inherit).await?;
    let forward = |settings: &mut Settings| {
        *settings = Settings {
            moved_to: Some(to),
            version: settings.version,
            ..Settings::default()
        };
        Ok(())
    };
    Settings::update(app, from, forward).await
}
