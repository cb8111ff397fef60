//! Takes a chat's events from the inbox, and gives each reply to whom it is for.

use std::time::Duration;

use tokio::time::{Instant, sleep_until, timeout};
use tracing::Instrument;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Error, Reason, Result};

use super::bot::Bot;
use super::commands::Handler;
use super::event::{Action, Event};
use super::language::Language;
use super::queue::Waiting;
use super::reply::{Audience, Reply, merge};
use super::settings::{Settings, move_chat, set_language, unsubscribe};
use super::store;
use crate::App;

/// Leaves time for the apology to arrive within ten seconds.
const DEADLINE: Duration = Duration::from_secs(6);
const PAUSE_BEFORE_RETRY: Duration = Duration::from_millis(500);
/// After this, a guess gets a line in place of its reaction.
const REACTION_WAIT: Duration = Duration::from_secs(2);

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
            platform: &*bot.platform,
            event,
            chat,
            settings: &settings,
            language,
            request_id: bot.platform.request_id(id),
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
                let span = tracing::info_span!("chat event", platform = bot.platform.traits().name);
                let answer = deadline::within(DEADLINE, Box::pin(answer_or_retry(&handler)));
                answer.instrument(span).await
            }
        };
        let reply = outcome.unwrap_or_else(|error| {
            let is_flood = error.reason == Reason::RateLimited && !handler.is_in_confidence();
            let is_ignored = is_flood || error.reason == Reason::Banned;
            let note = Reply::note(language.explain(&error));
            if error.reason.is_outage() && started.elapsed() > DEADLINE / 2 {
                outage = Some(error);
            }
            (!is_ignored).then_some(note)
        });
        // A group keeps its first user's language, and does not follow whoever spoke last.
        let has_spoken = reply.is_some() && !event.sender.language_code.is_empty();
        if has_spoken && !event.is_private && settings.language().is_none() {
            let (_, latest) = Settings::load(&app, chat).await?;
            set_language(&app, chat, latest.language().unwrap_or(language)).await?;
        }
        let mut commit = bot.inbox.remove(Commit::default(), id);
        if let Some(reply) = answer_at_once(&bot, &handler, reply).await {
            let now = app.context.now();
            if let Some(game) = reply
                .game
                .as_ref()
                .filter(|_| reply.is_news() && !event.is_private)
            {
                commit = store::mark_ending(commit, chat, game, false, now);
            }
            let addressed = Reply {
                chat,
                thread: event.thread,
                made_at: now,
                message_id: event.message_id,
                ..reply
            };
            commit = bot.replies.push(commit, id, chat, &addressed)?;
        }
        app.context.kv().commit(commit).await?;
        bot.replies.wake();
    }
    Ok(())
}

/// A command may make a move and then fail to read its outcome. The move has the same id the second
/// time, so it counts once.
async fn answer_or_retry(handler: &Handler<'_>) -> Result<Option<Reply>> {
    let is_command = matches!(
        handler.event.action,
        Action::Command { .. } | Action::Overheard { .. }
    );
    match handler.answer().await {
        Err(error)
            if is_command && error.reason.is_outage() && deadline::remaining() > DEADLINE / 2 =>
        {
            tokio::time::sleep(PAUSE_BEFORE_RETRY).await;
            handler.answer().await
        }
        outcome => outcome,
    }
}

/// Answers the sender in a way that adds no line to the chat, if there is one. Returns what is left
/// for the chat.
async fn answer_at_once(bot: &Bot, handler: &Handler<'_>, reply: Option<Reply>) -> Option<Reply> {
    let event = handler.event;
    let platform = &bot.platform;
    if event.token.is_some() {
        let (personal, shared) = reply.map_or((None, None), |reply| divide(handler, reply));
        let mut message = merge(&Vec::from_iter(&personal));
        message.text = platform.fitted(message.text);
        let message = Some(&message).filter(|message| !message.text.is_empty());
        platform.answer_personally(event, message).await;
        return shared;
    }
    let reply = reply?;
    if let (Some(emoji), Some(id)) = (reply.reaction, event.message_id)
        && !event.is_private
        && !bot.without_reactions.contains_key(&handler.chat)
        && bot.pace.backlog() < REACTION_WAIT / 2
    {
        sleep_until(bot.pace.book()).await;
        match timeout(REACTION_WAIT, platform.react(handler.chat, id, emoji)).await {
            Ok(true) => return reply.without_note(),
            Ok(false) => bot.without_reactions.insert(handler.chat, ()),
            Err(_) => {}
        }
    }
    Some(reply)
}

/// What only the sender sees, and what the chat does.
fn divide(handler: &Handler<'_>, mut reply: Reply) -> (Option<Reply>, Option<Reply>) {
    if handler.event.cannot_post {
        reply.note = format!("{}\n{}", handler.text("cannot-post"), reply.note);
        if let Some(board) = &mut reply.board {
            board.round_id = None;
        }
        return (Some(reply), None);
    }
    match reply.audience {
        Audience::Chat | Audience::News if !handler.event.is_private => (None, Some(reply)),
        _ => {
            let board = reply.without_note();
            (Some(reply), board)
        }
    }
}
