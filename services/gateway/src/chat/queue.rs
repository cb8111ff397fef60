//! A durable queue that is worked on by chat: each chat's items in order, and all chats at once.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use wordhall_runtime::Result;
use wordhall_runtime::kv::{Commit, Item, Kv};

use super::platform::RETRY_PAUSE;

const PAGE: u32 = 1000;
const MAX_CHATS_AT_ONCE: usize = 512;
/// How soon what another replica stored is noticed.
const LOOK_EVERY: Duration = Duration::from_millis(250);
/// Keeps a burst from reading the queue once for each item.
const SETTLE: Duration = Duration::from_millis(10);
/// A longer queue is read less often, so the work of draining it grows only with its length.
const SETTLE_AN_ITEM: Duration = Duration::from_micros(200);
const DRAIN_WAIT: Duration = Duration::from_secs(3);

pub struct ChatQueue {
    queue: String,
    changed: Notify,
}

/// One chat's waiting items with their ids, oldest first.
pub type Waiting<T> = Vec<(String, T)>;

impl ChatQueue {
    pub fn new(queue: String) -> Self {
        Self {
            queue,
            changed: Notify::new(),
        }
    }

    pub fn push(
        &self,
        commit: Commit,
        id: &str,
        chat: i64,
        item: &impl Serialize,
    ) -> Result<Commit> {
        Ok(commit.enqueue(Item {
            queue: self.queue.clone(),
            id: id.into(),
            value: serde_json::to_string(&(chat, item))?,
        }))
    }

    pub fn remove(&self, commit: Commit, id: &str) -> Commit {
        commit.dequeue(&self.queue, id)
    }

    pub fn wake(&self) {
        self.changed.notify_one();
    }

    /// `work` removes what it finishes. Its chat is not offered again until it returns.
    pub async fn run<T: DeserializeOwned, Work>(
        &self,
        kv: &Kv,
        term: &CancellationToken,
        work: impl Fn(Waiting<T>) -> Work,
    ) where
        Work: Future<Output = Result<()>> + Send + 'static,
    {
        let mut tasks = JoinSet::new();
        let mut busy = HashMap::new();
        let mut unreadable = HashSet::new();
        while !term.is_cancelled() {
            let waiting = self.waiting(kv, &mut unreadable).await.unwrap_or_default();
            let length: usize = waiting.iter().map(|(_, items)| items.len()).sum();
            for (chat, items) in waiting {
                if busy.len() < MAX_CHATS_AT_ONCE && !busy.values().any(|&other| other == chat) {
                    let work = work(items);
                    let task = tasks.spawn(async move {
                        if work.await.is_err() {
                            tokio::time::sleep(RETRY_PAUSE).await;
                        }
                    });
                    busy.insert(task.id(), chat);
                }
            }
            // A chat is freed only between reads, or a read could offer items that its last task
            // has just finished.
            let mut finished = tokio::select! {
                Some(finished) = tasks.join_next_with_id() => Some(finished),
                () = self.changed.notified() => None,
                () = tokio::time::sleep(LOOK_EVERY) => None,
            };
            let settle = SETTLE.max(SETTLE_AN_ITEM * length as u32);
            term.run_until_cancelled(tokio::time::sleep(settle)).await;
            while let Some(outcome) = finished.take().or_else(|| tasks.try_join_next_with_id()) {
                busy.remove(&outcome.map_or_else(|panic| panic.id(), |(id, ())| id));
            }
        }
        let _ = tokio::time::timeout(DRAIN_WAIT, async {
            while tasks.join_next().await.is_some() {}
        })
        .await;
    }

    /// By chat, the one that has waited longest first. An unreadable item stays, as it may be a
    /// newer version's.
    async fn waiting<T: DeserializeOwned>(
        &self,
        kv: &Kv,
        unreadable: &mut HashSet<String>,
    ) -> Result<Vec<(i64, Waiting<T>)>> {
        let mut chats = Vec::new();
        let mut places = HashMap::new();
        let mut after = String::new();
        loop {
            let page = kv.peek(&self.queue, &after, PAGE).await?;
            for Item { id, value, .. } in &page {
                let Ok((chat, item)) = serde_json::from_str::<(i64, T)>(value) else {
                    if unreadable.insert(id.clone()) {
                        tracing::error!(
                            queue = self.queue,
                            id,
                            "an item cannot be read, and is passed over"
                        );
                    }
                    continue;
                };
                let place = *places.entry(chat).or_insert_with(|| {
                    chats.push((chat, Vec::new()));
                    chats.len() - 1
                });
                chats[place].1.push((id.clone(), item));
            }
            match page.last().filter(|_| page.len() == PAGE as usize) {
                Some(last) => after.clone_from(&last.id),
                None => return Ok(chats),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use wordhall_runtime::Clock;
    use wordhall_runtime::sql::Sql;

    use super::*;

    #[tokio::test]
    async fn a_long_backlog_is_not_read_again_for_each_item_that_is_done() {
        const CHATS: usize = 5000;
        let folder = tempfile::tempdir().unwrap();
        let sql = Sql::sqlite(&folder.path().join("wordhall.db"));
        sql.migrate_shared().await.unwrap();
        let kv = Kv::in_sql(sql, Clock::system());
        let queue = ChatQueue::new("wordhall:telegram:inbox".into());
        let mut backlog = Commit::default();
        for chat in 0..CHATS {
            backlog = queue
                .push(backlog, &format!("{chat:020}"), chat as i64, &())
                .unwrap();
        }
        kv.commit(backlog).await.unwrap();

        // Work that ends at once and removes nothing wakes the queue as often as can be.
        let offers = AtomicUsize::new(0);
        let work = |_: Waiting<()>| {
            offers.fetch_add(1, Ordering::Relaxed);
            async { Ok(()) }
        };
        let term = CancellationToken::new();
        let _ = tokio::time::timeout(Duration::from_secs(3), queue.run(&kv, &term, work)).await;
        let reads = offers.into_inner() / MAX_CHATS_AT_ONCE;
        assert!((1..=3).contains(&reads), "it was read {reads} times");
    }
}
