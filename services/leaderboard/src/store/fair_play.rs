//! What is remembered for a short while, to judge results by.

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

pub async fn add_histories(tx: &mut Tx, hashes: &[(Date, i64)]) -> Result<()> {
    let rows = hashes.iter().map(|&(day, hash)| [day.into(), hash.into()]);
    tx.defer(
        "INSERT INTO leaderboard_histories (day, hash) SELECT * FROM {rows} WHERE true
         ON CONFLICT DO NOTHING",
        Rows::new(["day", "hash"], rows),
    )
    .await
}

pub async fn add_endings(sql: Sql, endings: Vec<FinishedGame>) -> Result<Vec<()>> {
    let count = endings.len();
    let rows = endings.into_iter().map(|ending| {
        [
            ending.address_hash.into(),
            ending.board.into(),
            ending.game_hash.into(),
            ending.is_thrown.into(),
            ending.ended_at.into(),
        ]
    });
    query(
        "INSERT INTO leaderboard_endings (address_hash, board, game_hash, is_thrown, ended_at)
         SELECT * FROM {rows} WHERE true
         ON CONFLICT DO NOTHING",
    )
    .rows(Rows::new(
        [
            "address_hash",
            "board",
            "game_hash",
            "is_thrown",
            "ended_at",
        ],
        rows,
    ))
    .run(&sql)
    .await?;
    Ok(vec![(); count])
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

pub async fn shown_days(sql: &Sql, from: Date) -> Result<Vec<String>> {
    let rows = query("SELECT day FROM leaderboard_shown_days WHERE day >= $1")
        .bind(from)
        .all(sql)
        .await?;
    Ok(rows.into_iter().map(|(day,)| day).collect())
}

/// Returns true if the day was not marked before.
pub async fn mark_shown(sql: &Sql, day: Date) -> Result<bool> {
    if shown_days(sql, day).await?.contains(&day.to_string()) {
        return Ok(false);
    }
    query("INSERT INTO leaderboard_shown_days (day) VALUES ($1) ON CONFLICT DO NOTHING")
        .bind(day)
        .run(sql)
        .await?;
    Ok(true)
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
