//! Pinning a day: its first use stores all that decides its games, and nothing changes that later.

use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;

use crate::{Error, Result};

/// A day never changes, but a database that is restored from a backup may forget it.
const CACHED_FOR: Duration = Duration::from_secs(5);

/// The pinned days of one game.
pub struct PinnedDays<Key, Day>(Cache<Key, Arc<Day>>);

impl<Key, Day> PinnedDays<Key, Day>
where
    Key: Clone + Eq + Hash + Send + Sync + 'static,
    Day: Send + Sync + 'static,
{
    pub fn new(cached_days: u64) -> Self {
        Self(
            Cache::builder()
                .max_capacity(cached_days)
                .time_to_live(CACHED_FOR)
                .build(),
        )
    }

    pub async fn forget(&self, key: &Key) {
        self.0.invalidate(key).await;
    }

    /// `load` reads a pinned day from the store. `pin` stores one, unless another replica has.
    /// The day is read back after pinning, so that every replica plays the one that was stored.
    pub async fn get<Load, Pin>(
        &self,
        key: &Key,
        load: impl Fn() -> Load,
        pin: impl FnOnce() -> Pin,
    ) -> Result<Arc<Day>>
    where
        Load: Future<Output = Result<Option<Day>>>,
        Pin: Future<Output = Result<()>>,
    {
        if let Some(day) = self.0.get(key).await {
            return Ok(day);
        }
        let load_or_pin = async {
            if let Some(day) = load().await? {
                return Ok(Arc::new(day));
            }
            pin().await?;
            let day = load().await?;
            day.map(Arc::new)
                .ok_or_else(|| Error::internal("a day is missing just after it was pinned"))
        };
        Box::pin(self.0.try_get_with_by_ref(key, load_or_pin))
            .await
            .map_err(Arc::unwrap_or_clone)
    }
}
