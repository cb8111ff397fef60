//! The commands. Each makes a reply to one event, and knows no platform.

mod account;
mod admin;
mod chain;
mod chain_setup;
mod daily_post;
mod daily_word;
mod day;
mod define;
mod define_board;
mod group;
mod help;
mod puzzle;
mod round_board;
mod rounds;
mod routing;
mod top;

use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::{Seat, Variant};
use wordhall_proto::players::v1::{Identity, SignInChatRequest};
use wordhall_runtime::Result;

use super::event::Event;
use super::language::{Argument, Language};
use super::platform::Platform;
use super::settings::Settings;
use crate::App;
use crate::limits::Limit;

pub struct Handler<'a> {
    pub app: &'a App,
    pub platform: &'a dyn Platform,
    pub event: &'a Event,
    /// The chat's id now, which a group's move may have changed since the event.
    pub chat: i64,
    pub settings: &'a Settings,
    pub language: &'static Language,
    /// Names the event. The game stores it with the move.
    pub request_id: String,
}

impl Handler<'_> {
    async fn player(&self) -> Result<Player> {
        let player = self.sign_in(true).await?.unwrap_or_default();
        self.app.limits.count(Limit::PLAYER, &player.id)?;
        Ok(player)
    }

    /// It fails for a banned player.
    async fn sign_in(&self, may_create: bool) -> Result<Option<Player>> {
        let request = SignInChatRequest {
            identity: Some(self.identity()),
            name: self.event.sender.name.clone(),
            may_create,
        };
        let response = self.app.clients.players().sign_in_chat(request).await?;
        Ok(response.into_inner().player)
    }

    fn identity(&self) -> Identity {
        Identity {
            provider: self.platform.traits().provider.into(),
            subject: self.event.sender.id.to_string(),
        }
    }

    fn group(&self) -> Option<i64> {
        (!self.event.is_private).then_some(self.chat)
    }

    /// Whether only the sender sees what they asked, and a reply for the asker.
    pub fn is_in_confidence(&self) -> bool {
        self.event.is_private || self.event.token.is_some()
    }

    /// A player at this chat's round.
    fn seat(&self, variant: Variant, player: Player) -> Seat {
        Seat {
            variant: variant.into(),
            player: Some(player),
            chat_id: self.group(),
        }
    }

    pub fn text(&self, id: &str) -> String {
        self.language.text(id)
    }

    fn format(&self, id: &str, arguments: &[Argument]) -> String {
        self.language.format(id, arguments)
    }

    fn slash(&self, command: &str) -> String {
        match self.group() {
            Some(_) => self.platform.group_command(command),
            None => format!("/{command}"),
        }
    }
}
