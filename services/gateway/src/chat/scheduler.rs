//! Turns subscriptions that are due into posts, no faster than replies to players can spare.
//!
//! A post enters the queue of replies, with a mark, before its subscription moves on to the next day.
//! So a crash skips none, and neither a restart nor a second leader makes it again.

use std::time::Duration;

use tokio::time::sleep;
use wordhall_runtime::Result;
use wordhall_runtime::rpc::deadline;

use super::bot::Bot;
use super::platform::RETRY_PAUSE;
use super::post;
use super::reply::Reply;
use super::settings::{Settings, unsubscribe};
use super::store;
use super::subscription::Subscription;
use crate::App;

/// Before every chat, in the order of posts.
const START: (i64, i64) = (i64::MIN, i64::MIN);
const LOOK_EVERY: Duration = Duration::from_millis(500);
/// Leaves a few of each second's messages free.
const POST_PAUSE: Duration = Duration::from_millis(40);
/// Posts wait while a reply would have to wait longer than this for its turn.
const LONGEST_BACKLOG: Duration = Duration::from_millis(500);
const DEADLINE: Duration = Duration::from_secs(10);
/// A post that is due later still was scheduled by a clock that was ahead.
const LONGEST_WAIT_MS: i64 = 3 * 24 * 3_600_000;

pub(super) async fn run(app: &App, bot: &Bot) {
    // One chat's failure holds up no other: the next look starts after it.
    let mut after = START;
    loop {
        let pause = sleep(POST_PAUSE);
        if bot.pace.backlog() > LONGEST_BACKLOG {
            pause.await;
            continue;
        }
        match deadline::within(DEADLINE, post_next(app, bot, &mut after)).await {
            Ok(true) => pause.await,
            Ok(false) => {
                after = START;
                sleep(LOOK_EVERY).await;
            }
            Err(error) => {
                tracing::warn!(%error, "a daily post was not made, and stays due");
                sleep(RETRY_PAUSE).await;
            }
        }
    }
}

/// False when no chat after `after` has a subscription.
async fn post_next(app: &App, bot: &Bot, after: &mut (i64, i64)) -> Result<bool> {
    let now = app.context.now();
    let chat_ids = &bot.platform.traits().chat_ids;
    let Some((due_at, chat)) = store::next_subscriber(app.context.sql(), chat_ids, *after).await?
    else {
        return Ok(false);
    };
    *after = (due_at, chat);
    if due_at > now + LONGEST_WAIT_MS {
        reschedule(app, chat, now).await?;
    } else if due_at > now {
        // Nothing more is due, so only those that are much too late are left to look at.
        *after = (now + LONGEST_WAIT_MS, i64::MAX);
    } else {
        post_to(app, bot, chat, now).await?;
    }
    Ok(true)
}

async fn post_to(app: &App, bot: &Bot, chat: i64, now: i64) -> Result<()> {
    let settings = store::chat(app.context.sql(), chat).await?;
    let Some(due) = settings
        .subscriptions
        .iter()
        .find(|subscription| subscription.due_at <= now)
    else {
        return Ok(());
    };
    let (day, next) = due.advance(&app.context.calendar, now);
    let Some(post) = post::compose(app, &*bot.platform, chat, &settings, day).await? else {
        return unsubscribe(app, chat, |_| true).await;
    };
    let post = Reply {
        chat,
        thread: due.thread,
        made_at: now,
        ..post
    };
    // As long as an update's id, and after all of those.
    let id = format!("p{:.19}", uuid::Uuid::new_v4().simple().to_string());
    let once = store::mark_posted(chat, settings.version, now);
    app.context
        .kv()
        .commit(bot.replies.push(once, &id, chat, &post)?)
        .await?;
    bot.replies.wake();
    let move_on = |settings: &mut Settings| {
        for subscription in settings.subscriptions.iter_mut().filter(|it| *it == due) {
            *subscription = next.clone();
        }
        Ok(())
    };
    Settings::update(app, chat, move_on).await?;
    reschedule(app, chat, now).await
}

/// Mends the chat's subscriptions that a clock which was ahead put off.
async fn reschedule(app: &App, chat: i64, now: i64) -> Result<()> {
    let mend = |settings: &mut Settings| {
        for wrong in settings
            .subscriptions
            .iter_mut()
            .filter(|it| it.due_at > now + LONGEST_WAIT_MS)
        {
            *wrong = Subscription::new(&app.context.calendar, now, wrong.thread, wrong.time, None);
        }
        Ok(())
    };
    Settings::update(app, chat, mend).await
}
