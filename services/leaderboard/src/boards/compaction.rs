//! Keeps the boards' logs of counts short.
//!
//! It takes no lock, so no result waits for it. A total as of a version is the same whoever writes
//! it, and a reader starts again at the latest.

use std::time::Duration;

use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, Result};

use crate::boards::counts::Counts;
use crate::store;

const BUSY_LOGS_EVERY: Duration = Duration::from_secs(2);
const ALL_LOGS_EVERY: Duration = Duration::from_secs(3600);
const BUSY_LOG_ROWS: u32 = 128;
/// A reader who is no further behind than this need not read the total.
const BUSY_ROWS_KEPT: usize = 64;

pub fn start(context: &Context) {
    let sql = context.sql().clone();
    context.every(BUSY_LOGS_EVERY, move || {
        compact_logs(sql.clone(), BUSY_LOG_ROWS, BUSY_ROWS_KEPT)
    });
    // Or the search for busy logs would grow with every board that there has been.
    let sql = context.sql().clone();
    context.every(ALL_LOGS_EVERY, move || compact_logs(sql.clone(), 1, 0));
}

async fn compact_logs(sql: Sql, least_rows: u32, rows_kept: usize) -> Result<()> {
    for board in store::counts::long_logs(&sql, least_rows).await? {
        let mut rows = store::counts::log_after(&sql, &board, 0).await?;
        rows.truncate(rows.len().saturating_sub(rows_kept));
        if rows.is_empty() {
            continue;
        }
        let total = Counts::of(rows);
        let mut tx = sql.begin().await?;
        // A failover since the log was read may have lost its last rows.
        if store::counts::has_row(&mut tx, &board, total.version).await? {
            store::counts::replace(&mut tx, &board, total.version, &total.by_sort()).await?;
            tx.commit().await?;
        }
    }
    Ok(())
}
