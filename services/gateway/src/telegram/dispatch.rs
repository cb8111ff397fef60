//! Takes a chat's events from the inbox, and gives each to the command that it names.

use std::time::Duration;

use tokio::time::Instant;
use tracing::Instrument;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Error, Result};

use super::bot::Bot;
use super::chat::{Settings, move_chat, set_language, unsubscribe};
use super::chat_queue::Waiting;
use super::event::{Action, Event};
use super::games::{self, Engine};
use super::handler::Handler;
use super::language::Language;
use super::methods::AnswerCallbackQuery;
use super::reply::Reply;
use crate::App;

/// Leaves time for the apology to arrive within ten seconds.
const DEADLINE: Duration = Duration::from_secs(6);
const PAUSE_BEFORE_RETRY: Duration = Duration::from_millis(500);

/// An event leaves the inbox as its reply enters the other queue. So after a crash only one is
/// taken again, and the game knows it by its id.
pub(super) async fn answer_all(app: App, bot: Bot, waiting: Waiting<Event>) -> Result<()> {
    // After one slow failure, the rest of a burst gets the same apology at once.
    let mut outage: Option<Error> = None;
    for (id, event) in &waiting {
        let (chat, settings) = Settings::load(&app, event.chat).await?;
        let own = Language::named(&event.sender.language_code);
        let language = Language::preferred(&app.site, &[settings.language(), own]);
        let handler = Handler {
            app: &app,
            bot: &bot,
            event,
            chat,
            settings: &settings,
            language,
            request_id: format!("tg{}.{id}", bot.id),
        };
        let started = Instant::now();
        let outcome = match (&event.action, &outage) {
            (&Action::Moved { from, to }, _) => {
                move_chat(&app, from, to).await?;
                Ok(None)
            }
            (Action::Removed, _) => {
                unsubscribe(&app, chat, |_| true).await?;
                Ok(None)
            }
            (Action::Command { .. }, Some(error)) => Err(error.clone()),
            _ => {
                let span = tracing::info_span!("telegram update");
                deadline::within(DEADLINE, Box::pin(handler.answer_or_retry()))
                    .instrument(span)
                    .await
            }
        };
        let reply = outcome.unwrap_or_else(|error| {
            let note = Reply::note(language.explain(&error));
            if error.reason.is_outage() && started.elapsed() > DEADLINE / 2 {
                outage = Some(error);
            }
            Some(note)
        });
        // A group keeps its first user's language, and does not follow whoever spoke last.
        let has_spoken = reply.is_some() && !event.sender.language_code.is_empty();
        if has_spoken && !event.is_private && settings.language().is_none() {
            let (_, latest) = Settings::load(&app, chat).await?;
            set_language(&app, chat, latest.language().unwrap_or(language)).await?;
        }
        let mut commit = bot.inbox.remove(Commit::default(), id);
        if let Some(reply) = reply {
            let addressed = Reply {
                chat,
                thread: event.thread,
                made_at: app.context.now(),
                ..reply
            };
            commit = bot.replies.push(commit, id, chat, &addressed)?;
        }
        app.context.kv().commit(commit).await?;
        bot.replies.wake();
    }
    Ok(())
}

impl Handler<'_> {
    /// A command may make a move and then fail to read its outcome. The move has the same id the
    /// second time, so it counts once.
    async fn answer_or_retry(&self) -> Result<Option<Reply>> {
        let is_command = matches!(self.event.action, Action::Command { .. });
        match self.answer().await {
            Err(error)
                if is_command
                    && error.reason.is_outage()
                    && deadline::remaining() > DEADLINE / 2 =>
            {
                tokio::time::sleep(PAUSE_BEFORE_RETRY).await;
                self.answer().await
            }
            outcome => outcome,
        }
    }

    async fn answer(&self) -> Result<Option<Reply>> {
        let own_name = self.bot.username().unwrap_or_default();
        match &self.event.action {
            Action::Command {
                addressee: Some(bot),
                ..
            } if !bot.eq_ignore_ascii_case(own_name) => Ok(None),
            Action::Command { name, argument, .. } => self.command(name, argument).await,
            Action::Button { id, data } => self.button(id, data).await,
            Action::Moved { .. } | Action::Removed => Ok(None),
        }
    }

    async fn button(&self, id: &str, data: &str) -> Result<Option<Reply>> {
        let (kind, value) = data.split_once(':').unwrap_or_default();
        let opens_in_private = kind == "open" && !self.event.is_private && is_startable(value);
        let answer = AnswerCallbackQuery {
            callback_query_id: id,
            url: opens_in_private.then(|| self.private_link(value)),
        };
        // Until it is answered, the button shows a spinner. A press that is too old cannot be.
        let _ = self.bot.api.call(&answer).await;
        match (kind, value.split_once(':')) {
            ("language", _) => self.choose_language(value).await.map(Some),
            ("settings", _) => self.choose_control(value).await.map(Some),
            ("link", _) if self.event.is_private => self.link(value).await.map(Some),
            ("open", _) if opens_in_private => {
                self.join_chat(&self.player().await?).await?;
                Ok(None)
            }
            ("open", _) if is_startable(value) => self.command(value, "").await,
            ("guess", Some((command, word))) if games::is_game(command) => {
                self.command(command, word).await
            }
            _ => Ok(None),
        }
    }

    async fn command(&self, name: &str, argument: &str) -> Result<Option<Reply>> {
        let is_group = !self.event.is_private;
        if let Some((game, action)) = games::parse_command(name)
            && self.app.site.offers(game.name())
        {
            return Ok(Some(match game.engine {
                _ if game.is_private && is_group => self.only_in_private(game.command),
                Engine::Rounds(variant) => self.play_round(game, variant, action, argument).await?,
                Engine::DailyWord(variant) => {
                    self.play_daily_word(game, variant, action, argument)
                        .await?
                }
                Engine::Define => self.play_define(game, action, argument).await?,
            }));
        }
        Ok(Some(match name {
            "daily" => self.daily(argument).await?,
            "settings" => self.choose_control(argument).await?,
            "top" => self.top(argument).await?,
            "link" if is_group => self.only_in_private(name),
            "link" => self.link(argument).await?,
            "play" => self.play(),
            "language" => self.choose_language(argument).await?,
            "start" if is_group || argument.is_empty() => self.help(),
            // A `t.me` link arrives as `/start` with its payload: a command, or a link code.
            "start" if is_startable(argument) => {
                return Box::pin(self.command(argument, "")).await;
            }
            "start" => self.offer_link(argument),
            "help" => self.help(),
            // It may be another bot's command.
            _ if is_group => return Ok(None),
            _ if self.app.site.offers("doantu") => Reply::note(self.text("help-unknown")),
            _ => self.help(),
        }))
    }
}

/// Whether a link or a button may start this command.
fn is_startable(command: &str) -> bool {
    matches!(command, "play" | "link") || games::is_game(command)
}
