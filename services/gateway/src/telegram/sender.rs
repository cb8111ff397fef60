//! Sends replies within Telegram's limits. Whatever gathers while a chat must wait goes out as one
//! message.

use std::time::Duration;

use tokio::time::{sleep, sleep_until};
use tokio_util::sync::CancellationToken;
use wordhall_runtime::Result;
use wordhall_runtime::kv::Commit;

use super::bot::Bot;
use super::chat::{Settings, move_chat, unsubscribe};
use super::chat_queue::Waiting;
use super::methods::{LinkPreviewOptions, ReplyMarkup, SendMessage};
use super::options::RETRY_PAUSE;
use super::reply::{Reply, keyboard, merge};
use crate::App;

/// Each is a little slower than the limit: one a second to a chat, and 20 a minute to a group.
const CHAT_PAUSE: Duration = Duration::from_millis(1020);
const GROUP_PAUSE: Duration = Duration::from_millis(3050);
/// Nobody still waits for a reply this old.
const GIVE_UP_AFTER_MS: i64 = 24 * 3_600_000;

/// Sends one message to a chat, and returns when the chat may have another.
pub(super) async fn send_next(
    app: App,
    bot: Bot,
    term: CancellationToken,
    waiting: Waiting<Reply>,
) -> Result<()> {
    let replies: Vec<&Reply> = waiting.iter().map(|(_, reply)| reply).collect();
    let (text, taken) = merge(&replies);
    let first = replies[0];
    let (chat, _) = Settings::load(&app, first.chat).await?;
    if chat != first.chat {
        return forward(&app, &bot, &waiting, chat).await;
    }
    if term
        .run_until_cancelled(sleep_until(bot.pace.book()))
        .await
        .is_none()
    {
        return Ok(());
    }
    let mut pause = if chat > 0 { CHAT_PAUSE } else { GROUP_PAUSE };
    let merged: Vec<&Reply> = taken.iter().map(|&position| replies[position]).collect();
    let mut settled = taken;
    if let Err(error) = bot.api.call(&message(chat, text, &merged)).await {
        if let Some(new) = error
            .parameters
            .migrate_to_chat_id
            .filter(|&new| new != chat)
        {
            return move_chat(&app, chat, new).await;
        }
        // The bot was blocked, or the chat or topic is gone.
        let is_hopeless = matches!(error.error_code, 400 | 403);
        if error.error_code == 403 {
            unsubscribe(&app, chat, |_| true).await?;
        } else if is_hopeless && error.description.contains("not found") {
            unsubscribe(&app, chat, |topic| topic == first.thread).await?;
        }
        settled.retain(|&position| {
            is_hopeless || app.context.now() - replies[position].made_at > GIVE_UP_AFTER_MS
        });
        let fate = if settled.is_empty() {
            "kept"
        } else {
            "dropped"
        };
        tracing::warn!(%error, "a reply was not sent, and is {fate}");
        pause = error.wait().unwrap_or(pause.max(RETRY_PAUSE));
    }
    if !settled.is_empty() {
        let remove = |commit, position: usize| bot.replies.remove(commit, &waiting[position].0);
        app.context
            .kv()
            .commit(settled.into_iter().fold(Commit::default(), remove))
            .await?;
    }
    // The shortest pause outlasts a term, or the next leader's first message would come too soon.
    tokio::join!(sleep(CHAT_PAUSE), term.run_until_cancelled(sleep(pause)));
    Ok(())
}

/// Moves a group's replies to the queue of its new id, so that one task paces the chat.
async fn forward(app: &App, bot: &Bot, waiting: &Waiting<Reply>, chat: i64) -> Result<()> {
    let requeue = |commit, (id, reply): &(String, Reply)| {
        bot.replies.push(
            bot.replies.remove(commit, id),
            id,
            chat,
            &Reply {
                chat,
                ..reply.clone()
            },
        )
    };
    app.context
        .kv()
        .commit(waiting.iter().try_fold(Commit::default(), requeue)?)
        .await
        .map(drop)
}

fn message<'a>(chat: i64, text: String, merged: &[&'a Reply]) -> SendMessage<'a> {
    let keyboard = keyboard(merged);
    let reply_markup = if !keyboard.is_empty() {
        Some(ReplyMarkup::InlineKeyboard(keyboard))
    } else if chat > 0 && merged.iter().any(|reply| reply.board.is_some()) {
        // The player's next message then replies to the board, and so is a guess.
        Some(ReplyMarkup::ForceReply(true))
    } else {
        None
    };
    SendMessage {
        chat_id: chat,
        message_thread_id: merged[0].thread,
        text,
        parse_mode: "HTML",
        link_preview_options: LinkPreviewOptions { is_disabled: true },
        reply_markup,
    }
}
