//! The Telegram adapter.
//!
//! Any replica stores an update in the inbox. One replica at a time, the leader, turns each chat's updates into
//! replies in order, and sends the replies. Both queues are durable, so a crash can repeat a reply and lose none.

mod account;
mod api;
mod chat;
mod define;
mod define_board;
pub mod event;
mod html;
mod inbox;
mod init_data;
mod lanes;
mod language;
mod lease;
mod menu;
mod reply;
mod rounds;
mod sender;
mod top;
mod turn;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Context;
pub(crate) use inbox::{WEBHOOK, routes};
pub use lease::LEADER_KEY;
use serde::Deserialize;
use serde_json::json;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::App;
use api::Api;
use lanes::Lanes;

const RETRY_PAUSE: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Options {
    pub token: String,
    /// Before `/bot<token>/<method>`.
    pub api_url: Url,
    /// Takes updates by webhook, and not by long polling.
    pub webhook_secret: Option<String>,
}

#[derive(Clone)]
pub(crate) struct Bot(Arc<Shared>);

pub(crate) struct Shared {
    options: Options,
    id: i64,
    api: Api,
    username: OnceLock<String>,
    inbox: Lanes,
    replies: Lanes,
    pace: sender::Pace,
}

impl std::ops::Deref for Bot {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

#[derive(Deserialize)]
struct Me {
    username: String,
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
            inbox: Lanes::new("wordhall:telegram:inbox"),
            replies: Lanes::new("wordhall:telegram:replies"),
            pace: sender::Pace::default(),
        })))
    }

    /// Known once Telegram has answered.
    pub fn username(&self) -> Option<&str> {
        self.username.get().map(String::as_str)
    }
}

/// Asks Telegram who the bot is and how its updates are delivered, and says so in a line.
pub async fn describe(options: Options) -> anyhow::Result<String> {
    let bot = Bot::new(options)?;
    let Me { username } = bot
        .api
        .call("getMe", &json!({}))
        .await
        .context("check TELEGRAM_BOT_TOKEN and TELEGRAM_API_URL")?;
    if bot.options.webhook_secret.is_none() {
        return Ok(format!("@{username}, by long polling"));
    }
    let webhook: serde_json::Value = bot.api.call("getWebhookInfo", &json!({})).await?;
    let url = webhook["url"].as_str().filter(|url| !url.is_empty());
    let url =
        url.context("no webhook is registered; set WORDHALL_PUBLIC_URL and start the server")?;
    let failure = webhook["last_error_message"]
        .as_str()
        .map(|error| format!("; its last failure was: {error}"));
    Ok(format!(
        "@{username}, by webhook at {url}{}",
        failure.unwrap_or_default()
    ))
}

pub(crate) async fn run(app: App) {
    let Some(bot) = app.bot.clone() else { return };
    let stopping = &app.context.stopping;
    let Some(Me { username }) = stopping
        .run_until_cancelled(bot.api.insist("getMe", json!({})))
        .await
    else {
        return;
    };
    tracing::info!("the Telegram bot is @{username}");
    let _ = bot.username.set(username);
    lease::lead_in_turn(&app.context, |term| lead(app.clone(), bot.clone(), term)).await;
}

async fn lead(app: App, bot: Bot, term: CancellationToken) {
    let kv = app.context.kv();
    let (for_turns, for_sends) = (
        (app.clone(), bot.clone()),
        (app.clone(), bot.clone(), term.clone()),
    );
    tokio::join!(
        term.run_until_cancelled(menu::register(&bot)),
        term.run_until_cancelled(inbox::receive(&app, &bot)),
        bot.inbox.run(kv, &term, move |events| turn::take_all(
            for_turns.0.clone(),
            for_turns.1.clone(),
            events
        )),
        bot.replies.run(kv, &term, move |replies| {
            let (app, bot, term) = for_sends.clone();
            sender::send_next(app, bot, term, replies)
        }),
    );
}
