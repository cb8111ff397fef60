//! Live streams. One task reads the store for each key, and all of that key's viewers share it.
//!
//! Reading the store, and not listening in memory, is what lets a stream see another replica's
//! writes.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use futures::future::BoxFuture;
use futures::{FutureExt, StreamExt};
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::{Updates, deadline};
use crate::{Error, Reason, Result};

const READ_TIMEOUT: Duration = Duration::from_secs(10);

type Latest<State> = Result<Arc<State>>;
/// A new viewer, who waits for a read that starts after their request did.
type NewViewer<State> = oneshot::Sender<watch::Receiver<Latest<State>>>;
type Read<Key, State> = dyn Fn(Key) -> BoxFuture<'static, Result<State>> + Send + Sync;

pub struct SharedReaders<Key, State>(Arc<Shared<Key, State>>);

struct Shared<Key, State> {
    read: Box<Read<Key, State>>,
    interval: Duration,
    /// Every reader ticks in step with this, so that their reads share batches.
    epoch: Instant,
    stopping: CancellationToken,
    readers: Mutex<HashMap<Key, mpsc::UnboundedSender<NewViewer<State>>>>,
}

impl<Key, State> SharedReaders<Key, State>
where
    Key: Clone + Eq + Hash + Send + Sync + 'static,
    State: PartialEq + Send + Sync + 'static,
{
    pub fn new<Work>(
        stopping: &CancellationToken,
        interval: Duration,
        read: impl Fn(Key) -> Work + Send + Sync + 'static,
    ) -> Self
    where
        Work: Future<Output = Result<State>> + Send + 'static,
    {
        Self(Arc::new(Shared {
            read: Box::new(move |key| read(key).boxed()),
            interval,
            epoch: Instant::now(),
            stopping: stopping.clone(),
            readers: Mutex::default(),
        }))
    }

    /// Streams one viewer's view of a key's state: at once, and then whenever the view changes.
    /// It ends on an error, or when the process stops.
    pub async fn watch<View>(
        &self,
        key: Key,
        view_of: impl Fn(&State) -> Result<View> + Send + Sync + 'static,
    ) -> Result<Updates<View>>
    where
        View: Clone + PartialEq + Send + Sync + 'static,
    {
        let mut states = self.subscribe(key).await?;
        let state = states.borrow_and_update().clone()?;
        let first = view_of(&state)?;
        let viewer = (states, view_of, first.clone());
        let changes =
            futures::stream::try_unfold(viewer, |(mut states, view_of, last)| async move {
                while states.changed().await.is_ok() {
                    let state = states.borrow_and_update().clone()?;
                    let view = view_of(&state)?;
                    if view != last {
                        return Ok(Some((view.clone(), (states, view_of, view))));
                    }
                }
                Ok(None)
            });
        Ok(futures::stream::once(async { Ok(first) })
            .chain(changes)
            .take_until(self.0.stopping.clone().cancelled_owned())
            .boxed())
    }

    async fn subscribe(&self, key: Key) -> Result<watch::Receiver<Latest<State>>> {
        let (viewer, subscription) = oneshot::channel();
        let start_reader = |key: &Key| {
            let (sender, new_viewers) = mpsc::unbounded_channel();
            tokio::spawn(self.0.clone().run_reader(key.clone(), new_viewers));
            sender
        };
        // Sent under the lock, so that the reader cannot stop between being found and being told.
        let _ = (self.0.readers.lock())
            .entry(key)
            .or_insert_with_key(start_reader)
            .send(viewer);
        subscription.await.map_err(Error::internal)
    }
}

impl<Key, State> Shared<Key, State>
where
    Key: Clone + Eq + Hash,
    State: PartialEq,
{
    /// Runs until the key has no viewer.
    async fn run_reader(
        self: Arc<Self>,
        key: Key,
        mut new_viewers: mpsc::UnboundedReceiver<NewViewer<State>>,
    ) {
        // Nobody sees this first value: viewers subscribe only after a read.
        let latest = watch::Sender::new(Err(Error::overloaded()));
        loop {
            let mut waiting = Vec::new();
            tokio::select! {
                _ = new_viewers.recv_many(&mut waiting, usize::MAX) => {}
                () = sleep_until(self.next_tick()) => {}
            }
            if waiting.is_empty() && latest.is_closed() {
                let mut readers = self.readers.lock();
                if new_viewers.is_empty() {
                    readers.remove(&key);
                    return;
                }
                continue;
            }
            let state = deadline::within(READ_TIMEOUT, (self.read)(key.clone())).await;
            // Ending streams under load would only bring them all back at once.
            let is_overloaded = matches!(&state, Err(error) if error.reason == Reason::Overloaded);
            let state = state.map(Arc::new);
            if !is_overloaded && *latest.borrow() != state {
                let _ = latest.send_replace(state);
            }
            for viewer in waiting {
                let _ = viewer.send(latest.subscribe());
            }
        }
    }

    fn next_tick(&self) -> Instant {
        let past_tick = self.epoch.elapsed().as_nanos() % self.interval.as_nanos();
        Instant::now() + self.interval - Duration::from_nanos(past_tick as u64)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn viewers_share_one_reader_which_stops_with_the_last_of_them() {
        let tick = Duration::from_secs(1);
        let reads = Arc::new(AtomicU32::new(0));
        let counter = reads.clone();
        let readers = SharedReaders::new(&CancellationToken::new(), tick, move |()| {
            std::future::ready(Ok(counter.fetch_add(1, Ordering::Relaxed) + 1))
        });
        let subscribe = |_| readers.watch((), |&count: &u32| Ok(count));
        let mut viewers = futures::future::try_join_all((0..50).map(subscribe))
            .await
            .unwrap();
        for expected in [1, 2, 3] {
            for viewer in &mut viewers {
                assert_eq!(viewer.next().await.unwrap().unwrap(), expected);
            }
        }

        drop(viewers);
        tokio::time::sleep(10 * tick).await;
        assert_eq!(reads.load(Ordering::Relaxed), 3);
        assert!(readers.0.readers.lock().is_empty());
    }
}
