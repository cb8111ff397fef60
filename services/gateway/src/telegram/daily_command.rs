//! `/daily`, by which a chat subscribes to the daily post.

use wordhall_runtime::{Reason, Result};

use super::chat::{self, Settings};
use super::handler::Handler;
use super::reply::Reply;
use super::subscription::{Subscription, parse_time};
use super::{html, post};

const MAX_SUBSCRIBED_TOPICS: usize = 10;

impl Handler<'_> {
    pub async fn daily(&self, argument: &str) -> Result<Reply> {
        let argument = argument.to_lowercase();
        let command = self.slash("daily");
        if argument.is_empty() {
            return Ok(self
                .daily_status()
                .with_buttons(post::buttons(self.app, self.language)));
        }
        if !self.is_admin().await? {
            return Ok(Reply::note(self.text("admins-only")));
        }
        let thread = self.event.thread;
        if argument == "off" {
            chat::unsubscribe(self.app, self.chat, |topic| topic == thread).await?;
            return Ok(Reply::note(self.text("daily-ended")));
        }
        let Some(time) = parse_time(&argument) else {
            return Ok(Reply::note(
                self.format("daily-bad-time", &[("command", &command)]),
            ));
        };
        if self.event.is_private {
            self.join_chat(&self.player().await?).await?;
            chat::set_language(self.app, self.chat, self.language).await?;
        }
        let context = &self.app.context;
        let subscribe = |settings: &mut Settings| {
            let subscriptions = &mut settings.subscriptions;
            let old = subscriptions.iter().find(|old| old.thread == thread);
            let last_posted = old.and_then(|old| old.last_posted);
            subscriptions.retain(|old| old.thread != thread);
            if subscriptions.len() >= MAX_SUBSCRIBED_TOPICS {
                return Err(Reason::InvalidRequest.because(self.text("daily-too-many")));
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
        Settings::update(self.app, self.chat, subscribe).await?;
        Ok(self.subscribed_at(time))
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
                ("zone", &html::escape(&self.app.options.time_zone)),
                ("command", &self.slash("daily")),
            ],
        ))
    }
}
