//! Turns subscriptions that are due into posts, no faster than replies to players can spare.
//!
//! A post enters the queue of replies in the commit that moves its subscription on to the next day.
//! So a crash skips none, and two leaders cannot both make it.

use std::time::Duration;

use tokio::time::sleep;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Error, Result};

use super::bot::Bot;
use super::chat::{self, Settings};
use super::language::Language;
use super::options::RETRY_PAUSE;
use super::post;
use super::reply::Reply;
use super::store::SCHEDULE;
use super::subscription::{Due, Subscription};
use crate::App;

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// Leaves a few of each second's 30 messages free.
const POST_PAUSE: Duration = Duration::from_millis(40);
/// Posts wait while a reply would have to wait longer than this for its turn.
const LONGEST_BACKLOG: Duration = Duration::from_millis(500);
const DEADLINE: Duration = Duration::from_secs(10);
/// A post that is due later still was scheduled by a clock that was ahead.
const LONGEST_WAIT_MS: i64 = 3 * 24 * 3_600_000;

pub(super) async fn run(app: &App, bot: &Bot) {
    // One chat's failure holds up no other: the next look starts after it.
    let mut after = String::new();
    loop {
        let pause = sleep(POST_PAUSE);
        if bot.pace.backlog() > LONGEST_BACKLOG {
            pause.await;
            continue;
        }
        match deadline::within(DEADLINE, post_next(app, bot, &mut after)).await {
            Ok(true) => pause.await,
            Ok(false) => {
                after.clear();
                sleep(LOOK_EVERY).await;
            }
            Err(error) => {
                tracing::warn!(%error, "a daily post was not made, and stays due");
                sleep(RETRY_PAUSE).await;
            }
        }
    }
}

/// False when nothing after `after` is due.
async fn post_next(app: &App, bot: &Bot, after: &mut String) -> Result<bool> {
    let now = app.context.now();
    let Some(item) = app.context.kv().peek(SCHEDULE, after, 1).await?.pop() else {
        return Ok(false);
    };
    *after = item.id;
    let Due { chat, subscription } = serde_json::from_str(&item.value).map_err(Error::from)?;
    if subscription.due_at > now + LONGEST_WAIT_MS {
        return reschedule(app, chat, &subscription).await.map(|()| true);
    }
    if subscription.due_at > now {
        // Nothing more is due, so only those that are much too late are left to look at.
        *after = format!("{:016x}", now + LONGEST_WAIT_MS + 1);
        return Ok(true);
    }
    let (day, next) = subscription.advance(&app.context.calendar, now);
    let (_, settings) = Settings::load(app, chat).await?;
    let language = Language::preferred(&app.site, &[settings.language()]);
    let Some(post) = post::compose(app, chat, language, day).await? else {
        chat::unsubscribe(app, chat, |_| true).await?;
        return Ok(true);
    };
    let post = Reply {
        chat,
        thread: subscription.thread,
        made_at: now,
        ..post
    };
    // As long as an update's id, and after all of those.
    let id = format!("p{:.19}", uuid::Uuid::new_v4().simple().to_string());
    let send_and_move_on = |settings: &mut Settings| {
        let mut subscriptions = settings.subscriptions.iter_mut();
        let Some(current) = subscriptions.find(|current| **current == subscription) else {
            return Ok(subscription.unschedule(Commit::default(), chat));
        };
        *current = next.clone();
        bot.replies.push(Commit::default(), &id, chat, &post)
    };
    Settings::update_with(app, chat, send_and_move_on).await?;
    bot.replies.wake();
    Ok(true)
}

async fn reschedule(app: &App, chat: i64, wrong: &Subscription) -> Result<()> {
    let right = Subscription::new(
        &app.context.calendar,
        app.context.now(),
        wrong.thread,
        wrong.time,
        None,
    );
    let replace = |settings: &mut Settings| {
        if let Some(current) = settings
            .subscriptions
            .iter_mut()
            .find(|current| *current == wrong)
        {
            *current = right.clone();
        }
        Ok(wrong.unschedule(Commit::default(), chat))
    };
    Settings::update_with(app, chat, replace).await?;
    Ok(())
}
