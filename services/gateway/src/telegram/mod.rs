//! The Telegram adapter.
//!
//! Any replica stores an update in the inbox. One replica at a time, the leader, turns each chat's
//! updates into replies in order, and sends the replies. Both queues are durable, so a crash can
//! repeat a reply and lose none.

mod account;
mod api;
mod bot;
mod chat;
mod chat_queue;
mod daily_command;
mod daily_word;
mod define;
mod define_board;
mod dispatch;
pub mod event;
mod games;
mod group;
mod handler;
mod html;
mod inbox;
mod init_data;
mod language;
mod menu;
mod methods;
mod options;
mod pace;
mod post;
mod reply;
mod round_board;
mod rounds;
mod scheduler;
mod sender;
mod store;
mod subscription;
mod table;
mod top;
pub(crate) mod upgrade;

use anyhow::Context;
pub(crate) use bot::Bot;
pub(crate) use inbox::{WEBHOOK, routes};
pub use options::Options;
use tokio_util::sync::CancellationToken;
use wordhall_runtime::Lease;

use crate::App;
use methods::{GetMe, GetWebhookInfo, Me};

/// Asks Telegram who the bot is and how its updates are delivered, and says so in a line.
pub async fn describe(options: Options) -> anyhow::Result<String> {
    let bot = Bot::new(options)?;
    let Me { username } = bot
        .api
        .call(&GetMe {})
        .await
        .context("check TELEGRAM_BOT_TOKEN and TELEGRAM_API_URL")?;
    let webhook = bot.api.call(&GetWebhookInfo {}).await?;
    if bot.options.webhook_secret.is_none() {
        if let Some(host) = webhook.host() {
            anyhow::bail!(
                "@{username} has a webhook at {host}, which polling removes; if another program uses this token, give each its own"
            );
        }
        return Ok(format!("@{username}, by long polling"));
    }
    let url = webhook.url;
    anyhow::ensure!(
        !url.is_empty(),
        "no webhook is registered; set WORDHALL_PUBLIC_URL and start the server"
    );
    let failure = webhook
        .last_error_message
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
        .run_until_cancelled(bot.api.call_until_answered(&GetMe {}))
        .await
    else {
        return;
    };
    tracing::info!("the Telegram bot is @{username}");
    let _ = bot.username.set(username);
    // Telegram allows one poller, and paces the bot as a whole. Two leaders for a moment could repeat a
    // reply, but not a move.
    let lease = Lease::new(app.context.sql(), "telegram");
    lease
        .run_while_held(stopping, |term| lead(app.clone(), bot.clone(), term))
        .await;
}

async fn lead(app: App, bot: Bot, term: CancellationToken) {
    let kv = app.context.kv();
    let answer = |events| dispatch::answer_all(app.clone(), bot.clone(), events);
    let send = |replies| sender::send_next(app.clone(), bot.clone(), term.clone(), replies);
    tokio::join!(
        term.run_until_cancelled(menu::register(&bot, &app.site)),
        term.run_until_cancelled(inbox::receive(&app, &bot)),
        term.run_until_cancelled(scheduler::run(&app, &bot)),
        bot.inbox.run(kv, &term, answer),
        bot.replies.run(kv, &term, send),
    );
}
