//! `/help`, and the greeting.

use wordhall_runtime::site_name;

use super::Handler;
use crate::chat::games::{self, Engine, all_commands};
use crate::chat::markup;
use crate::chat::reply::{Audience, Reply};

impl Handler<'_> {
    pub fn help(&self) -> Reply {
        let describe = |command: &String| {
            let description = self.text(&format!("command-{command}"));
            format!("{} · {description}", self.slash(command))
        };
        let main = self.main_commands();
        let mut others = all_commands(&self.app.site);
        others.retain(|command| !main.contains(command));
        others.retain(|command| command != "start" || self.event.token.is_none());
        let mut lines = vec![markup::bold(&site_name::get())];
        lines.extend(main.iter().map(describe));
        lines.push(String::new());
        if self.app.site.offers("doantu") || self.app.site.offers("semantle") {
            lines.push(self.text("help-about"));
        }
        if self.is_in_confidence() {
            lines.extend(others.iter().map(describe));
        } else {
            lines.push(self.format("help-more", &[("command", &self.slash("settings"))]));
        }
        Reply::note(lines.join("\n"))
    }

    pub fn greeting(&self) -> Reply {
        let first = self.main_commands().remove(0);
        let lines = [
            self.format("greeting", &[("site", &markup::literal(&site_name::get()))]),
            format!(
                "{} · {}",
                self.slash(&first),
                self.text(&format!("command-{first}"))
            ),
            self.format(
                "greeting-more",
                &[
                    ("daily", &self.slash("daily")),
                    ("help", &self.slash("help")),
                ],
            ),
        ];
        Reply::note(lines.join("\n")).to(Audience::Chat)
    }

    /// A round with its hint, the day's games and the boards, in the chat's language if it has a game.
    fn main_commands(&self) -> Vec<String> {
        let mut rounds = Vec::from_iter(games::offered(&self.app.site));
        rounds.retain(|game| matches!(game.engine, Engine::Rounds(_)));
        rounds.sort_by_key(|game| game.language != self.language.code);
        let mut commands = Vec::new();
        if let Some(game) = rounds.first() {
            commands.extend([game.command.into(), format!("{}_hint", game.command)]);
        }
        commands.extend(["daily".into(), "top".into()]);
        commands
    }
}
