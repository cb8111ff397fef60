//! Turns one event into its reply.

use std::time::Duration;

use serde_json::{Value, json};
use tracing::Instrument;
use wordhall_proto::common::v1::Player;
use wordhall_proto::players::v1::SignInTelegramRequest;
use wordhall_runtime::Result;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::rpc::deadline;

use super::Bot;
use super::chat::{Settings, move_chat};
use super::event::{Action, Event};
use super::lanes::Waiting;
use super::language::Language;
use super::reply::Reply;
use super::rounds::GAMES;
use crate::App;
use crate::limits::Limit;

/// Leaves time for the apology to arrive within ten seconds.
const DEADLINE: Duration = Duration::from_secs(6);

pub struct Turn<'a> {
    pub app: &'a App,
    pub bot: &'a Bot,
    pub event: &'a Event,
    pub chat: i64,
    pub language: Language,
    /// The update's id, which the game stores with the move.
    pub request_id: String,
}

/// An event leaves the inbox as its reply enters the other queue. So after a crash only one is taken again, and the
/// game knows it by its id.
pub(super) async fn take_all(app: App, bot: Bot, waiting: Waiting<Event>) -> Result<()> {
    // After one failure the rest of a burst gets the same apology at once, and does not wait its turn to fail.
    let mut outage = None;
    for (id, event) in &waiting {
        let (chat, settings) = Settings::load(&app, event.chat).await?;
        // A group's language must not follow whoever spoke last.
        let own = || Language::named(&event.sender.language_code).filter(|_| event.is_private);
        let language = settings.language.or_else(own).unwrap_or(Language::English);
        let turn = Turn {
            app: &app,
            bot: &bot,
            event,
            chat,
            language,
            request_id: format!("tg{}.{id}", bot.id),
        };
        let started = tokio::time::Instant::now();
        let outcome = match (&event.action, &outage) {
            (&Action::Moved { from, to }, _) => {
                Ok(move_chat(&app, from, to).await.map(|()| None)?)
            }
            (Action::Command { .. }, Some(error)) => Err(Clone::clone(error)),
            _ => {
                deadline::within(DEADLINE, Box::pin(turn.take()))
                    .instrument(tracing::info_span!("telegram update"))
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
        let mut commit = bot.inbox.remove(Commit::default(), id);
        if let Some(reply) = reply {
            commit = bot.replies.push(
                commit,
                id,
                chat,
                &Reply {
                    chat,
                    thread: event.thread,
                    made_at: app.context.now(),
                    ..reply
                },
            )?;
        }
        app.context.kv().commit(commit).await?;
        bot.replies.wake();
    }
    Ok(())
}

impl Turn<'_> {
    async fn take(&self) -> Result<Option<Reply>> {
        match &self.event.action {
            Action::Command {
                name,
                addressee,
                argument,
            } => {
                let is_ours = |bot: &String| {
                    bot.eq_ignore_ascii_case(self.bot.username().unwrap_or_default())
                };
                if addressee.as_ref().is_none_or(is_ours) {
                    self.command(name, argument).await
                } else {
                    Ok(None)
                }
            }
            Action::Button { id, data } => {
                // Until it is answered, the button shows a spinner. A press that is too old cannot be, which is fine.
                let _ = self
                    .bot
                    .api
                    .call::<Value>("answerCallbackQuery", &json!({"callback_query_id": id}))
                    .await;
                match data.split_once(':') {
                    Some(("language", code)) => self.choose_language(code).await.map(Some),
                    Some(("link", code)) if self.event.is_private => {
                        self.link(code).await.map(Some)
                    }
                    _ => Ok(None),
                }
            }
            Action::Moved { .. } => Ok(None),
        }
    }

    async fn command(&self, name: &str, argument: &str) -> Result<Option<Reply>> {
        let (first, second) = name.split_once('_').unwrap_or((name, ""));
        let game = GAMES.into_iter().find(|game| game.command == first);
        Ok(Some(match (game, first, second) {
            (Some(game), _, "") if argument.is_empty() => self.show_round(game).await?,
            (Some(game), _, "") => self.guess(game, argument).await?,
            (Some(game), _, "hint") => self.hint(game).await?,
            (Some(game), _, "giveup") => self.give_up(game).await?,
            (Some(game), _, "stats") => self.stats(game).await?,
            (_, "define", "" | "pass" | "hint" | "skip") | (_, "link", "")
                if !self.event.is_private =>
            {
                self.only_in_private(first)
            }
            (_, "define", "" | "pass" | "hint" | "skip") => self.define(second, argument).await?,
            (_, "top", "") => self.top(argument).await?,
            (_, "link", "") => self.link(argument).await?,
            (_, "play", "") => self.play(),
            (_, "language", "") => self.choose_language(argument).await?,
            (_, "start", "") => self.start(argument).await?,
            (_, "help", "") => self.help(),
            // In a group it may be another bot's command.
            _ if !self.event.is_private => return Ok(None),
            _ => Reply::note(self.say(
                "To guess, reply to a board or send /doantu and a word. /help lists the rest.",
                "Để đoán, hãy trả lời bảng điểm hoặc gửi /doantu kèm một từ. Xem thêm ở /help.",
            )),
        }))
    }

    pub async fn player(&self) -> Result<Player> {
        let sender = &self.event.sender;
        let request = SignInTelegramRequest {
            telegram_id: sender.id,
            name: sender.name.clone(),
        };
        let player = self
            .app
            .clients
            .players()
            .sign_in_telegram(request)
            .await?
            .into_inner()
            .player
            .unwrap_or_default();
        self.app.limits.count(Limit::PLAYER, &player.id)?;
        Ok(player)
    }

    pub fn group(&self) -> Option<i64> {
        (!self.event.is_private).then_some(self.chat)
    }

    pub fn say<T>(&self, english: T, vietnamese: T) -> T {
        self.language.pick(english, vietnamese)
    }

    /// In a group with privacy mode on, only a command that names the bot is sure to reach it.
    pub fn slash(&self, command: &str) -> String {
        match self.bot.username().filter(|_| !self.event.is_private) {
            Some(bot) => format!("/{command}@{bot}"),
            None => format!("/{command}"),
        }
    }
}
