use std::collections::BTreeMap;

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Target, Tx, query};

use crate::boards::counts::{CountChanges, LogRow};

pub async fn log_after(
    target: impl Into<Target<'_>>,
    board: &str,
    version: i64,
) -> Result<Vec<LogRow>> {
    let rows: Vec<(i64, i64, String)> = query(
        "SELECT version, is_total, changes FROM leaderboard_counts
         WHERE board = $1 AND version > $2
         ORDER BY version",
    )
    .bind(board)
    .bind(version)
    .all(target)
    .await?;
    let parse = |(version, is_total, changes): (i64, i64, String)| {
        Ok(LogRow {
            version,
            is_total: is_total == 1,
            changes: serde_json::from_str(&changes)?,
        })
    };
    rows.into_iter().map(parse).collect()
}

/// Every row of these boards' logs, in no order.
pub async fn logs_of(
    tx: &mut Tx,
    boards: impl Iterator<Item = &String>,
) -> Result<Vec<(String, CountChanges)>> {
    let rows: Vec<(String, String)> = query(
        "SELECT log.board, log.changes
         FROM {rows} CROSS JOIN leaderboard_counts log
         WHERE log.board = batch.board",
    )
    .rows(board_rows(boards))
    .all(tx)
    .await?;
    let parse = |(board, changes): (String, String)| Ok((board, serde_json::from_str(&changes)?));
    rows.into_iter().map(parse).collect()
}

pub async fn append(
    tx: &mut Tx,
    version: i64,
    changes: &BTreeMap<String, CountChanges>,
) -> Result<()> {
    insert(tx, version, false, changes).await
}

/// Makes each total its board's whole log.
pub async fn replace(
    tx: &mut Tx,
    version: i64,
    totals: &BTreeMap<String, CountChanges>,
) -> Result<()> {
    query("DELETE FROM leaderboard_counts WHERE board IN (SELECT board FROM {rows})")
        .rows(board_rows(totals.keys()))
        .run(&mut *tx)
        .await?;
    insert(tx, version, true, totals).await
}

async fn insert(
    tx: &mut Tx,
    version: i64,
    is_total: bool,
    boards: &BTreeMap<String, CountChanges>,
) -> Result<()> {
    let mut rows = Vec::new();
    for (board, changes) in boards {
        let changes = serde_json::to_string(changes)?;
        rows.push([
            board.into(),
            version.into(),
            is_total.into(),
            changes.into(),
        ]);
    }
    query(
        "INSERT INTO leaderboard_counts (board, version, is_total, changes)
         SELECT * FROM {rows}",
    )
    .rows(Rows::new(["board", "version", "is_total", "changes"], rows))
    .run(tx)
    .await?;
    Ok(())
}

fn board_rows<'a>(boards: impl Iterator<Item = &'a String>) -> Rows {
    Rows::new(["board"], boards.map(|board| [board.into()]))
}
