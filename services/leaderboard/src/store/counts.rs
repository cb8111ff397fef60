use std::collections::BTreeMap;

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};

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

/// The boards whose logs have at least this many rows besides a total.
pub async fn long_logs(sql: &Sql, rows: u32) -> Result<Vec<String>> {
    let boards = query(
        "SELECT board FROM leaderboard_counts WHERE is_total = 0
         GROUP BY board HAVING COUNT(*) >= $1",
    )
    .bind(rows)
    .all(sql)
    .await?;
    Ok(boards.into_iter().map(|(board,)| board).collect())
}

pub async fn has_row(tx: &mut Tx, board: &str, version: i64) -> Result<bool> {
    let row = query("SELECT version FROM leaderboard_counts WHERE board = $1 AND version = $2")
        .bind(board)
        .bind(version)
        .optional::<(i64,)>(tx)
        .await?;
    Ok(row.is_some())
}

pub async fn append(
    tx: &mut Tx,
    version: i64,
    boards: &BTreeMap<String, CountChanges>,
) -> Result<()> {
    let mut rows = Vec::new();
    for (board, changes) in boards {
        rows.push([board.into(), serde_json::to_string(changes)?.into()]);
    }
    query(
        "INSERT INTO leaderboard_counts (board, version, is_total, changes)
         SELECT board, $1, 0, changes FROM {rows}",
    )
    .bind(version)
    .rows(Rows::new(["board", "changes"], rows))
    .run(tx)
    .await?;
    Ok(())
}

/// Puts one total in place of a board's log up to `version`.
pub async fn replace(tx: &mut Tx, board: &str, version: i64, total: &[(i64, i64)]) -> Result<()> {
    query("DELETE FROM leaderboard_counts WHERE board = $1 AND version <= $2")
        .bind(board)
        .bind(version)
        .run(&mut *tx)
        .await?;
    query(
        "INSERT INTO leaderboard_counts (board, version, is_total, changes) VALUES ($1, $2, 1, $3)
         ON CONFLICT DO NOTHING",
    )
    .bind(board)
    .bind(version)
    .bind(serde_json::to_string(total)?)
    .run(tx)
    .await?;
    Ok(())
}
