//! How many started, submitted and shared each day's Challenge.

use jiff::civil::Date;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Tx, query};

#[derive(sqlx::FromRow)]
pub struct Counts {
    pub day: String,
    pub contest_id: String,
    pub started: i64,
    pub finished: i64,
    pub median_seconds: i64,
    pub shares: i64,
}

/// A client may submit without having recorded a word, so the board counts too.
pub async fn count(sql: &Sql, contest_id: &str, day: Date) -> Result<Counts> {
    query(
        "WITH games AS (
             SELECT result.played_at - progress.started_at AS duration, progress.is_shared
             FROM leaderboard_progress progress
             LEFT JOIN leaderboard_results result
                 ON result.player_id = progress.player_id AND result.contest_id = $1 AND result.key = $2
             WHERE progress.contest_id = $1 AND progress.day = $2 AND progress.is_archive = 0
         ), board AS (
             SELECT COUNT(*) AS players FROM leaderboard_entries WHERE board = $1 || '.' || $2
         )
         SELECT $2 AS day, $1 AS contest_id, players AS finished,
                players + (SELECT COUNT(*) FROM games WHERE duration IS NULL) AS started,
                (SELECT COUNT(*) FROM games WHERE is_shared = 1) AS shares,
                COALESCE((
                    SELECT duration / 1000 FROM games WHERE duration IS NOT NULL ORDER BY duration
                    LIMIT 1 OFFSET (SELECT COUNT(duration) / 2 FROM games)
                ), 0) AS median_seconds
         FROM board",
    )
    .bind(contest_id)
    .bind(day)
    .one(sql)
    .await
}

pub async fn save(tx: &mut Tx, counts: &Counts) -> Result<()> {
    query(
        "INSERT INTO leaderboard_challenge_counts (day, contest_id, started, finished, median_seconds, shares)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT DO NOTHING",
    )
    .bind(&counts.day)
    .bind(&counts.contest_id)
    .bind(counts.started)
    .bind(counts.finished)
    .bind(counts.median_seconds)
    .bind(counts.shares)
    .run(tx)
    .await?;
    Ok(())
}

pub async fn between(sql: &Sql, first: Date, last: Date) -> Result<Vec<Counts>> {
    query("SELECT * FROM leaderboard_challenge_counts WHERE day BETWEEN $1 AND $2")
        .bind(first)
        .bind(last)
        .all(sql)
        .await
}

pub async fn mark_shared(sql: &Sql, player_id: &str, contest_id: &str, day: Date) -> Result<()> {
    query("UPDATE leaderboard_progress SET is_shared = 1 WHERE player_id = $1 AND contest_id = $2 AND day = $3")
        .bind(player_id)
        .bind(contest_id)
        .bind(day)
        .run(sql)
        .await?;
    Ok(())
}
