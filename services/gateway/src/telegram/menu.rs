//! The commands, for `/help` and for Telegram's own menu.

use wordhall_runtime::site_name;

use super::bot::Bot;
use super::games::{all_commands, parse_command};
use super::handler::Handler;
use super::html;
use super::language::Language;
use super::methods::{BotCommand, SetMyCommands};
use super::reply::Reply;
use crate::site::Site;

pub(super) async fn register(bot: &Bot, site: &Site) {
    let default = Language::first_of(site);
    for language in Language::offered(site) {
        let describe = |command| BotCommand {
            description: language.text(&format!("command-{command}")),
            command,
        };
        let request = SetMyCommands {
            commands: all_commands(site).into_iter().map(describe).collect(),
            language_code: if language.code == default.code {
                ""
            } else {
                language.code
            },
        };
        bot.api.call_until_answered(&request).await;
    }
}

impl Handler<'_> {
    pub fn help(&self) -> Reply {
        let mut text = format!("<b>{}</b>\n", html::escape(site_name::get()));
        if self.app.site.offers("doantu") || self.app.site.offers("semantle") {
            text += &format!("{}\n", self.text("help-about"));
        }
        for command in all_commands(&self.app.site) {
            let is_private_move = parse_command(&command)
                .is_some_and(|(game, action)| game.is_private && !action.is_empty());
            if self.event.is_private || !is_private_move {
                let description = self.text(&format!("command-{command}"));
                text += &format!("\n{} · {description}", self.slash(&command));
            }
        }
        Reply::note(text)
    }
}
