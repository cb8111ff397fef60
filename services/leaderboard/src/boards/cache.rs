//! Each board's counts and top, in memory.
//!
//! A copy is never trusted by itself: it is used only once the store has confirmed its version.
//! So it is exact on every replica, and losing it costs one query.

use std::sync::Arc;
use std::time::{Duration, Instant};

use moka::sync::Cache;
use parking_lot::Mutex;
use wordhall_runtime::sql::{Sql, Target};
use wordhall_runtime::{Context, Result};

use crate::boards::counts::{CountChanges, Counts, LogRow};
use crate::boards::entry::NamedEntry;
use crate::store;

const BOARDS_KEPT: u64 = 1024;
/// Bounds how long a copy could disagree with a database that was rolled back under it.
pub const KEPT_FOR: Duration = Duration::from_secs(5);
/// The copy of a board with this many scores is read again before it expires, so no request waits for that.
const SLOW_TO_READ_SCORES: usize = 2000;
const RENEWED_EVERY: Duration = Duration::from_secs(3);
const RENEWED_AFTER_USE_FOR: Duration = Duration::from_secs(300);

#[derive(Clone)]
pub struct BoardCache(Cache<String, Arc<CachedBoard>>);

#[derive(Default)]
pub struct CachedBoard {
    counts: Mutex<Counts>,
    used_at: Mutex<Option<Instant>>,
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

impl BoardCache {
    pub fn start(context: &Context) -> Self {
        let boards = Cache::builder()
            .max_capacity(BOARDS_KEPT)
            .time_to_live(KEPT_FOR);
        let cache = Self(boards.build());
        let (renewed, sql) = (cache.clone(), context.sql().clone());
        context.every(RENEWED_EVERY, move || renewed.clone().renew(sql.clone()));
        cache
    }

    async fn renew(self, sql: Sql) -> Result<()> {
        for (board, old) in Vec::from_iter(&self.0) {
            let used_at = *old.used_at.lock();
            let is_in_use = used_at.is_some_and(|time| time.elapsed() < RENEWED_AFTER_USE_FOR);
            if is_in_use && old.counts.lock().distinct_scores() >= SLOW_TO_READ_SCORES {
                let log = store::counts::log_after(&sql, &board, 0).await?;
                let new = CachedBoard {
                    counts: Counts::of(log).into(),
                    used_at: used_at.into(),
                    top: Mutex::default(),
                };
                self.0.insert(board.to_string(), new.into());
            }
        }
        Ok(())
    }

    /// A board whose counts are at least as new as this version of its contest.
    pub async fn at_version(
        &self,
        target: impl Into<Target<'_>>,
        board: &str,
        version: i64,
    ) -> Result<Arc<CachedBoard>> {
        let cached = self.0.get_with_by_ref(board, Arc::default);
        *cached.used_at.lock() = Some(Instant::now());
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
            changes: changes.into(),
        };
        self.counts.lock().apply(vec![row], version);
    }
}
