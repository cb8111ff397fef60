//! The bot, on every chat platform.
//!
//! A platform's adapter stores what it hears in an inbox. One replica at a time, the leader, turns
//! each chat's events into replies in order, and sends the replies. Both queues are durable, so a
//! crash can repeat a reply and lose none.

mod board;
mod bot;
mod commands;
pub mod discord;
mod dispatch;
pub mod event;
mod games;
mod guess_lines;
mod language;
pub(crate) mod markup;
mod pace;
mod platform;
mod post;
mod queue;
mod reply;
mod scheduler;
mod sender;
mod settings;
mod store;
mod subscription;
mod table;
pub mod telegram;

use std::sync::Arc;

use futures::future::join_all;

use crate::{App, Options};
use bot::Bot;
use discord::Discord;
pub(crate) use language::Language;
use telegram::Telegram;

/// The bots that have a token.
pub(crate) struct Bots {
    pub telegram: Option<Bot<Telegram>>,
    pub discord: Option<Bot<Discord>>,
}

impl Bots {
    pub fn new(options: &Options) -> anyhow::Result<Self> {
        let telegram = options.telegram.clone().map(Telegram::new).transpose()?;
        let discord = options.discord.clone().map(Discord::new).transpose()?;
        Ok(Self {
            telegram: telegram.map(|platform| Bot::new(Arc::new(platform))),
            discord: discord.map(|platform| Bot::new(Arc::new(platform))),
        })
    }
}

/// Ends once the process is stopping.
pub(crate) async fn run(app: App) {
    let Bots { telegram, discord } = &app.bots;
    let bots = [
        telegram.as_ref().map(Bot::erased),
        discord.as_ref().map(Bot::erased),
    ];
    join_all(bots.into_iter().flatten().map(|bot| bot.run(app.clone()))).await;
}
