//! What every command needs to answer one event.

use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::{Seat, Variant};
use wordhall_proto::players::v1::SignInTelegramRequest;
use wordhall_runtime::Result;

use super::bot::Bot;
use super::chat::Settings;
use super::event::Event;
use super::language::Language;
use crate::App;
use crate::limits::Limit;

pub struct Handler<'a> {
    pub app: &'a App,
    pub bot: &'a Bot,
    pub event: &'a Event,
    /// The chat's id now, which a group's move may have changed since the event.
    pub chat: i64,
    pub settings: &'a Settings,
    pub language: &'static Language,
    /// The update's id, which the game stores with the move.
    pub request_id: String,
}

impl Handler<'_> {
    pub async fn player(&self) -> Result<Player> {
        let sender = &self.event.sender;
        let request = SignInTelegramRequest {
            telegram_id: sender.id,
            name: sender.name.clone(),
        };
        let response = self.app.clients.players().sign_in_telegram(request).await?;
        let player = response.into_inner().player.unwrap_or_default();
        self.app.limits.count(Limit::PLAYER, &player.id)?;
        Ok(player)
    }

    pub fn group(&self) -> Option<i64> {
        (!self.event.is_private).then_some(self.chat)
    }

    /// A player at this chat's round.
    pub fn seat(&self, variant: Variant, player: Player) -> Seat {
        Seat {
            variant: variant.into(),
            player: Some(player),
            chat_id: self.group(),
        }
    }

    pub fn text(&self, id: &str) -> String {
        self.language.text(id)
    }

    pub fn format(&self, id: &str, arguments: &[(&str, &dyn ToString)]) -> String {
        self.language.format(id, arguments)
    }

    /// In a group with privacy mode on, only a command that names the bot is sure to reach it.
    pub fn slash(&self, command: &str) -> String {
        match self.bot.username().filter(|_| !self.event.is_private) {
            Some(bot) => format!("/{command}@{bot}"),
            None => format!("/{command}"),
        }
    }
}
