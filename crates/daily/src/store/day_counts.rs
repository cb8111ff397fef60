//! How many started, finished, won and shared each day's puzzle.

use jiff::civil::Date;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, query};

#[derive(sqlx::FromRow)]
pub struct Counts {
    pub day: String,
    pub started: i64,
    pub finished: i64,
    pub won: i64,
    pub median_seconds: i64,
    pub shares: i64,
}

pub async fn count(sql: &Sql, game: &str, date: Date, closes_at: i64) -> Result<Counts> {
    query(
        "WITH plays AS (
             SELECT ended_at < $3 AS is_finished, ended_at - started_at AS duration, is_won, is_shared
             FROM daily_plays
             WHERE game = $1 AND day = $2 AND COALESCE(started_at, ended_at, 0) < $3
         ), timed AS (
             SELECT duration FROM plays WHERE is_finished AND duration IS NOT NULL
         )
         SELECT $2 AS day, COUNT(*) AS started,
                COUNT(*) FILTER (WHERE is_finished) AS finished,
                COUNT(*) FILTER (WHERE is_finished AND is_won = 1) AS won,
                COUNT(*) FILTER (WHERE is_shared = 1) AS shares,
                COALESCE((
                    SELECT duration / 1000 FROM timed ORDER BY duration
                    LIMIT 1 OFFSET (SELECT COUNT(*) / 2 FROM timed)
                ), 0) AS median_seconds
         FROM plays",
    )
    .bind(game)
    .bind(date)
    .bind(closes_at)
    .one(sql)
    .await
}

pub async fn save(sql: &Sql, game: &str, counts: &Counts) -> Result<()> {
    query(
        "INSERT INTO daily_day_counts (game, day, started, finished, won, median_seconds, shares)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT DO NOTHING",
    )
    .bind(game)
    .bind(&counts.day)
    .bind(counts.started)
    .bind(counts.finished)
    .bind(counts.won)
    .bind(counts.median_seconds)
    .bind(counts.shares)
    .run(sql)
    .await?;
    Ok(())
}

pub async fn between(sql: &Sql, game: &str, first: Date, last: Date) -> Result<Vec<Counts>> {
    query("SELECT * FROM daily_day_counts WHERE game = $1 AND day BETWEEN $2 AND $3")
        .bind(game)
        .bind(first)
        .bind(last)
        .all(sql)
        .await
}

pub async fn mark_shared(sql: &Sql, game: &str, player_id: &str, date: Date) -> Result<()> {
    query(
        "UPDATE daily_plays SET is_shared = 1
         WHERE player_id = $1 AND game = $2 AND day = $3 AND ended_at IS NOT NULL AND is_shared = 0",
    )
    .bind(player_id)
    .bind(game)
    .bind(date)
    .run(sql)
    .await?;
    Ok(())
}
