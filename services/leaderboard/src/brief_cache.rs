//! A copy of a small table that every write needs and that seldom changes. Whoever changes the table
//! calls [`wait_for_expiry`] before going on, and then every replica knows of the change.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use wordhall_runtime::Result;

const CACHED_FOR: Duration = Duration::from_millis(500);

pub struct BriefCache<Row>(Mutex<Option<(Instant, Arc<[Row]>)>>);

impl<Row> BriefCache<Row> {
    pub fn new() -> Self {
        Self(Mutex::new(None))
    }

    pub async fn get(&self, read: impl Future<Output = Result<Vec<Row>>>) -> Result<Arc<[Row]>> {
        let cached = self.0.lock().clone();
        if let Some((_, rows)) = cached.filter(|(read_at, _)| read_at.elapsed() < CACHED_FOR) {
            return Ok(rows);
        }
        let read_at = Instant::now();
        let rows: Arc<[Row]> = read.await?.into();
        *self.0.lock() = Some((read_at, rows.clone()));
        Ok(rows)
    }
}

pub async fn wait_for_expiry() {
    tokio::time::sleep(CACHED_FOR).await;
}
