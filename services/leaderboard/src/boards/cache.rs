//! Each board's counts and top, in memory.
//!
//! A copy is never trusted by itself: it is used only once the store has confirmed its version.
//! So it is exact on every replica, and losing it costs one query.

use std::sync::Arc;
use std::time::Duration;

use moka::sync::Cache;
use parking_lot::Mutex;
use wordhall_runtime::Result;
use wordhall_runtime::sql::Target;

use crate::boards::counts::{CountChanges, Counts, LogRow};
use crate::boards::entry::NamedEntry;
use crate::store;

const BOARDS_KEPT: u64 = 1024;
/// Bounds how long a copy could disagree with a database that was rolled back under it.
pub const KEPT_FOR: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct BoardCache(Cache<String, Arc<CachedBoard>>);

#[derive(Default)]
pub struct CachedBoard {
    counts: Mutex<Counts>,
    pub top: Mutex<Option<CachedTop>>,
}

#[derive(Clone)]
pub struct CachedTop {
    pub entries: Arc<[NamedEntry]>,
    /// How many entries were asked for.
    pub limit: usize,
    pub contest_version: i64,
    pub names_version: i64,
}

impl Default for BoardCache {
    fn default() -> Self {
        Self(
            Cache::builder()
                .max_capacity(BOARDS_KEPT)
                .time_to_live(KEPT_FOR)
                .build(),
        )
    }
}

impl BoardCache {
    /// A board whose counts are at least as new as this version of its contest.
    pub async fn at_version(
        &self,
        target: impl Into<Target<'_>>,
        board: &str,
        version: i64,
    ) -> Result<Arc<CachedBoard>> {
        let cached = self.0.get_with_by_ref(board, Arc::default);
        let known = cached.counts.lock().version;
        if known < version {
            let rows = store::counts::log_after(target, board, known).await?;
            cached.counts.lock().apply(rows, version);
        }
        Ok(cached)
    }
}

impl CachedBoard {
    pub fn rank(&self, sort: i64) -> i64 {
        self.counts.lock().rank(sort)
    }

    pub fn total(&self) -> i64 {
        self.counts.lock().total()
    }

    pub fn by_sort(&self) -> Vec<(i64, i64)> {
        self.counts.lock().by_sort()
    }

    /// Takes in a transaction that has committed, and that found these counts current.
    pub fn advance(&self, version: i64, changes: CountChanges) {
        let row = LogRow {
            version,
            is_total: false,
            changes,
        };
        self.counts.lock().apply(vec![row], version);
    }
}
