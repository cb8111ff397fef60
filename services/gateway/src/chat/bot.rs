//! A platform, with the queues and the tasks that serve it.

use std::sync::Arc;
use std::time::Duration;

use moka::sync::Cache;
use tokio_util::sync::CancellationToken;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::{Clock, Lease, Result};

use super::event::Event;
use super::pace::Pace;
use super::platform::Platform;
use super::queue::ChatQueue;
use super::{dispatch, scheduler, sender};
use crate::App;

const REACT_AGAIN_AFTER: Duration = Duration::from_secs(60);

pub(crate) struct Bot<P: ?Sized = dyn Platform> {
    pub platform: Arc<P>,
    pub(super) inbox: Arc<ChatQueue>,
    pub(super) replies: Arc<ChatQueue>,
    pub(super) pace: Arc<Pace>,
    /// Chats that have just refused one. A platform may block a bot that keeps asking.
    pub(super) without_reactions: Cache<i64, ()>,
}

impl<P: Platform> Bot<P> {
    pub fn new(platform: Arc<P>) -> Self {
        let traits = platform.traits();
        let queue = |kind| Arc::new(ChatQueue::new(format!("wordhall:{}:{kind}", traits.name)));
        Self {
            platform,
            inbox: queue("inbox"),
            replies: queue("replies"),
            pace: Arc::new(Pace::new(traits.overall_pause)),
            without_reactions: Cache::builder().time_to_live(REACT_AGAIN_AFTER).build(),
        }
    }

    pub fn erased(&self) -> Bot {
        self.with_platform(self.platform.clone())
    }

    pub fn username(&self) -> Option<&str> {
        self.platform.username()
    }
}

impl<P: ?Sized> Bot<P> {
    fn with_platform(&self, platform: Arc<dyn Platform>) -> Bot {
        Bot {
            platform,
            inbox: self.inbox.clone(),
            replies: self.replies.clone(),
            pace: self.pace.clone(),
            without_reactions: self.without_reactions.clone(),
        }
    }

    /// Stores an event with `commit`, which fails for one that was seen before. A chat's events are
    /// handled in the order of their numbers.
    pub(super) async fn take(
        &self,
        app: &App,
        commit: Commit,
        number: u64,
        mut event: Event,
    ) -> Result<()> {
        event.received_at = Clock::system().now();
        let commit = self
            .inbox
            .push(commit, &format!("{number:020}"), event.chat, &event)?;
        app.context.kv().commit(commit).await?;
        self.inbox.wake();
        Ok(())
    }
}

impl Clone for Bot {
    fn clone(&self) -> Self {
        self.with_platform(self.platform.clone())
    }
}

impl Bot {
    pub async fn run(self, app: App) {
        let stopping = &app.context.stopping;
        stopping
            .run_until_cancelled(self.platform.introduce())
            .await;
        // A platform allows one listener, and paces the bot as a whole. Two leaders for a moment
        // could repeat a reply, but not a move.
        let lease = Lease::new(app.context.sql(), self.platform.traits().name);
        lease
            .run_while_held(stopping, |term| self.lead(&app, term))
            .await;
    }

    async fn lead(&self, app: &App, term: CancellationToken) {
        let kv = app.context.kv();
        let answer = |events| dispatch::answer_all(app.clone(), self.clone(), events);
        let send = |replies| sender::send_next(app.clone(), self.clone(), term.clone(), replies);
        tokio::join!(
            term.run_until_cancelled(self.platform.listen(app, self)),
            term.run_until_cancelled(scheduler::run(app, self)),
            self.inbox.run(kv, &term, answer),
            self.replies.run(kv, &term, send),
        );
    }
}
