//! What is remembered for a short while, to judge results by.

use std::collections::HashSet;

use jiff::civil::Date;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};

/// A daily game that ended at an address.
pub struct FinishedGame {
    pub address_hash: String,
    pub board: String,
    pub game_hash: i64,
    pub is_thrown: bool,
    pub ended_at: i64,
}

/// Stores fingerprints, each with its day, and returns those that are new.
pub async fn add_fingerprints(tx: &mut Tx, fingerprints: Vec<(Date, i64)>) -> Result<HashSet<i64>> {
    let rows = fingerprints
        .into_iter()
        .map(|(day, hash)| [day.into(), hash.into()]);
    let added = query(
        "INSERT INTO leaderboard_histories (day, hash) SELECT * FROM {rows} WHERE true
         ON CONFLICT DO NOTHING
         RETURNING hash",
    )
    .rows(Rows::new(["day", "hash"], rows))
    .all(tx)
    .await?;
    Ok(added.into_iter().map(|(hash,)| hash).collect())
}

pub async fn add_ending(sql: &Sql, ending: FinishedGame) -> Result<()> {
    query(
        "INSERT INTO leaderboard_endings (address_hash, board, game_hash, is_thrown, ended_at)
         VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT DO NOTHING",
    )
    .bind(ending.address_hash)
    .bind(ending.board)
    .bind(ending.game_hash)
    .bind(ending.is_thrown)
    .bind(ending.ended_at)
    .run(sql)
    .await?;
    Ok(())
}

/// How many games at an address were thrown since a time, and how many were ordinary. Each count
/// stops at 10, so that a busy address costs no more than another.
pub async fn count_endings(
    sql: &Sql,
    address_hash: &str,
    board: &str,
    since: i64,
) -> Result<(i64, i64)> {
    query(
        "SELECT
             (SELECT COUNT(*) FROM (
                 SELECT 1 FROM leaderboard_endings
                 WHERE address_hash = $1 AND board = $2 AND is_thrown = 1 AND ended_at >= $3
                 LIMIT 10
             ) AS thrown),
             (SELECT COUNT(*) FROM (
                 SELECT 1 FROM leaderboard_endings
                 WHERE address_hash = $1 AND board = $2 AND is_thrown = 0 AND ended_at >= $3
                 LIMIT 10
             ) AS ordinary)",
    )
    .bind(address_hash)
    .bind(board)
    .bind(since)
    .one(sql)
    .await
}

pub async fn delete_before(sql: &Sql, day: Date, time: i64) -> Result<()> {
    query("DELETE FROM leaderboard_histories WHERE day < $1")
        .bind(day)
        .run(sql)
        .await?;
    query("DELETE FROM leaderboard_endings WHERE ended_at < $1")
        .bind(time)
        .run(sql)
        .await?;
    Ok(())
}
