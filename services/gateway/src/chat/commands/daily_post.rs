//! `/daily`, by which a chat subscribes to the daily post.

use wordhall_runtime::{Reason, Result};

use super::Handler;
use crate::chat::post;
use crate::chat::reply::Reply;
use crate::chat::settings::{Settings, set_language, unsubscribe};
use crate::chat::subscription::{Subscription, parse_time};

const MAX_SUBSCRIBED_TOPICS: usize = 10;

impl Handler<'_> {
    pub async fn daily(&self, argument: &str) -> Result<Reply> {
        let argument = argument.to_lowercase();
        let command = self.slash("daily");
        if argument.is_empty() {
            return Ok(self.daily_status().with_buttons(post::buttons(
                self.app,
                self.language,
                self.settings,
            )));
        }
        if !self.is_admin().await? {
            return Ok(Reply::note(self.text("admins-only")));
        }
        let thread = self.event.thread;
        if argument == "off" {
            unsubscribe(self.app, self.chat, |topic| topic == thread).await?;
            return Ok(Reply::note(self.text("daily-ended")));
        }
        let Some(time) = parse_time(&argument) else {
            return Ok(Reply::note(
                self.format("daily-bad-time", &[("command", &command)]),
            ));
        };
        if self.event.is_private {
            self.join_chat(&self.player().await?).await?;
            set_language(self.app, self.chat, self.language).await?;
        }
        let context = &self.app.context;
        let subscribe = |settings: &mut Settings| {
            let subscriptions = &mut settings.subscriptions;
            let old = subscriptions.iter().find(|old| old.thread == thread);
            let last_posted = old.and_then(|old| old.last_posted);
            subscriptions.retain(|old| old.thread != thread);
            if subscriptions.len() >= MAX_SUBSCRIBED_TOPICS {
                return Err(Reason::LimitReached.because("too many topics"));
            }
            subscriptions.push(Subscription::new(
                &context.calendar,
                context.now(),
                thread,
                time,
                last_posted,
            ));
            Ok(())
        };
        match Settings::update(self.app, self.chat, subscribe).await {
            Err(error) if error.reason == Reason::LimitReached => {
                Ok(Reply::note(self.text("daily-too-many")))
            }
            stored => stored.map(|()| self.subscribed_at(time)),
        }
    }

    fn daily_status(&self) -> Reply {
        let mut subscriptions = self.settings.subscriptions.iter();
        match subscriptions.find(|subscription| subscription.thread == self.event.thread) {
            Some(subscription) => self.subscribed_at(subscription.time),
            None => Reply::note(self.format("daily-offer", &[("command", &self.slash("daily"))])),
        }
    }

    fn subscribed_at(&self, time: jiff::civil::Time) -> Reply {
        Reply::note(self.format(
            "daily-subscribed",
            &[
                ("time", &format!("{:02}:{:02}", time.hour(), time.minute())),
                ("zone", &self.app.options.time_zone),
                ("command", &self.slash("daily")),
            ],
        ))
    }
}
