//! Which command an event is for.

use wordhall_runtime::{Reason, Result};

use super::Handler;
use crate::chat::event::{Action, TAP};
use crate::chat::games::{self, Engine, Game};
use crate::chat::reply::Reply;
use crate::chat::settings::Settings;
use crate::chat::store;

impl Handler<'_> {
    pub async fn answer(&self) -> Result<Option<Reply>> {
        let own_name = self.platform.username().unwrap_or_default();
        match &self.event.action {
            Action::Command {
                addressee: Some(bot),
                ..
            } if !bot.eq_ignore_ascii_case(own_name) => Ok(None),
            Action::Command { name, argument, .. } if name.is_empty() => {
                self.plain_text(argument).await
            }
            Action::Command { name, argument, .. } => self.command(name, argument).await,
            Action::Overheard { text }
                if self.settings.chain_topics.contains(&self.event.thread) =>
            {
                self.command(games::CHAIN.command, text).await
            }
            Action::Button { id, data } => self.button(id, data).await,
            Action::Joined => Ok(Some(self.greeting())),
            Action::Overheard { .. } | Action::Moved { .. } | Action::Removed => Ok(None),
        }
    }

    /// A move in the game of the message that it replies to, or in private, of the game last played.
    async fn plain_text(&self, text: &str) -> Result<Option<Reply>> {
        let mut game = None;
        if let Some(id) = self.event.replies_to {
            game = store::game_of_message(self.app.context.kv(), self.chat, id).await?;
        }
        let game = game.or_else(|| self.settings.last_game.clone());
        if game.is_none()
            && self.settings.chain_topics.contains(&self.event.thread)
            && Action::overheard(text).is_some()
        {
            return self.command(games::CHAIN.command, text).await;
        }
        self.command(&game.unwrap_or_default(), text).await
    }

    async fn button(&self, id: &str, data: &str) -> Result<Option<Reply>> {
        let (kind, value) = data.split_once(':').unwrap_or_default();
        let opens_in_private = kind == "open" && is_startable(value) && !self.is_in_confidence();
        let link = self
            .platform
            .private_link(value)
            .filter(|_| opens_in_private);
        self.platform.acknowledge_press(id, link).await;
        match (kind, value.split_once(':')) {
            _ if opens_in_private && !self.is_barred() => {
                self.join_chat(&self.player().await?).await?;
                Ok(None)
            }
            ("language" | "settings" | "link", _) => self.command(kind, value).await,
            ("open", _) if is_startable(value) => self.command(value, "").await,
            ("guess", Some((command, word))) if games::is_game(command) => {
                self.command(command, word).await
            }
            (TAP, Some((command, tap))) if self.is_in_confidence() && !self.is_barred() => {
                self.tap(command, tap).await
            }
            ("propose" | "accept", _) if self.app.site.offers("noitu") && !self.is_barred() => {
                self.grow_list(kind, value).await.map(Some)
            }
            ("share", Some((command, date))) if !self.is_barred() => {
                self.share(command, date).await
            }
            _ => Ok(None),
        }
    }

    async fn command(&self, name: &str, argument: &str) -> Result<Option<Reply>> {
        if self.is_barred() && name != "unbar" {
            return Ok(None);
        }
        let in_own_language = games::in_language(name, self.language.code).map(|game| (game, ""));
        if let Some((game, action)) = games::parse_command(name).or(in_own_language)
            && self.app.site.offers(game.name())
        {
            return self.play_game(game, action, argument).await;
        }
        let is_group = !self.event.is_private;
        // It may be another bot's command.
        if is_group
            && !games::all_commands(&self.app.site)
                .iter()
                .any(|own| own == name)
        {
            return Ok(None);
        }
        self.refuse_if_banned().await?;
        Ok(Some(match name {
            "daily" => self.daily(argument).await?,
            "settings" => self.change_settings(argument).await?,
            "bar" | "unbar" => self.bar(name == "bar").await?,
            "top" => self.top(argument).await?,
            "link" if !self.is_in_confidence() => self.only_in_private(name),
            "link" => self.link(argument).await?,
            "play" => self.play(),
            "language" => self.choose_language(argument).await?,
            "start" if is_group || argument.is_empty() => self.help(),
            // A private link arrives as `/start` with its payload.
            "start" if is_startable(argument) => return Box::pin(self.command(argument, "")).await,
            "start" => match self.come_to_choose(argument).await? {
                Some(reply) => reply,
                None => self.offer_link(argument),
            },
            "help" => self.help(),
            _ if self.app.site.offers("doantu") => Reply::note(self.text("help-unknown")),
            _ => self.help(),
        }))
    }

    async fn play_game(&self, game: Game, action: &str, word: &str) -> Result<Option<Reply>> {
        let reply = match game.engine {
            _ if game.is_private && !self.is_in_confidence() => {
                self.refuse_if_banned().await?;
                return Ok(Some(self.only_in_private(game.command)));
            }
            Engine::Rounds(variant) if action == "next" => {
                return self.choose_next_word(game, variant, word).await.map(Some);
            }
            Engine::Rounds(variant) => self.play_round(game, variant, action, word).await?,
            Engine::DailyWord(variant) => self.play_daily_word(game, variant, action, word).await?,
            Engine::Define => self.play_define(game, action, word).await?,
            Engine::Chain if action == "here" => self.set_topic_aside().await?,
            Engine::Chain => self.play_chain(action, word).await?,
            Engine::Puzzle(puzzle) => self.play_puzzle(game, puzzle, word).await?,
        };
        let command = Some(game.command.to_owned());
        if self.event.is_private && self.settings.last_game != command {
            let remember = |settings: &mut Settings| {
                settings.last_game.clone_from(&command);
                Ok(())
            };
            Settings::update(self.app, self.chat, remember).await?;
        }
        Ok(Some(Reply {
            game: command,
            ..reply
        }))
    }

    fn is_barred(&self) -> bool {
        self.settings.barred.contains(&self.event.sender.id)
    }

    /// For a command that needs no player, and so works while the players service is down.
    async fn refuse_if_banned(&self) -> Result<()> {
        match self.sign_in(false).await {
            Err(error) if error.reason == Reason::Banned => Err(error),
            _ => Ok(()),
        }
    }
}

/// Whether a link or a button may start this command.
fn is_startable(command: &str) -> bool {
    matches!(command, "play" | "link") || games::is_game(command)
}
