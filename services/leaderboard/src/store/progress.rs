//! The words of challenges that are under way.

use std::collections::HashMap;

use jiff::civil::Date;
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};
use wordhall_runtime::{Result, input};

use crate::challenge::progress::Progress;

#[derive(Clone, PartialEq, Eq, Hash, sqlx::FromRow)]
pub struct ProgressId {
    pub player_id: String,
    pub contest_id: String,
    pub day: String,
}

#[derive(sqlx::FromRow)]
struct ProgressRow {
    #[sqlx(flatten)]
    id: ProgressId,
    history: String,
    started_at: i64,
    words_at_start: i64,
    score: i64,
    is_over: i64,
    is_archive: i64,
}

pub async fn load(target: impl Into<Target<'_>>, id: &ProgressId) -> Result<Option<Progress>> {
    let row = query(
        "SELECT * FROM leaderboard_progress WHERE player_id = $1 AND contest_id = $2 AND day = $3",
    )
    .bind(&id.player_id)
    .bind(&id.contest_id)
    .bind(&id.day)
    .optional(target)
    .await?;
    Ok(row.map(parse).transpose()?.map(|(_, progress)| progress))
}

pub async fn load_all(sql: Sql, ids: Vec<ProgressId>) -> Result<Vec<Option<Progress>>> {
    let wanted = ids.iter().map(|id| {
        [
            (&id.player_id).into(),
            (&id.contest_id).into(),
            (&id.day).into(),
        ]
    });
    let rows = query(
        "SELECT progress.* FROM {rows} CROSS JOIN leaderboard_progress progress
         WHERE progress.player_id = batch.player_id
           AND progress.contest_id = batch.contest_id
           AND progress.day = batch.day",
    )
    .rows(Rows::new(["player_id", "contest_id", "day"], wanted))
    .all(&sql)
    .await?;
    let found: HashMap<_, _> = rows.into_iter().map(parse).collect::<Result<_>>()?;
    Ok(ids.iter().map(|id| found.get(id).cloned()).collect())
}

/// The days from `first` on whose players have been shown each other's words.
pub async fn shown_days(sql: &Sql, first: Date) -> Result<Vec<Date>> {
    let days = query("SELECT day FROM leaderboard_shown_days WHERE day >= $1")
        .bind(first)
        .all::<(String,)>(sql)
        .await?;
    days.iter().map(|(day,)| input::date(day)).collect()
}

pub async fn mark_shown(sql: &Sql, day: Date) -> Result<()> {
    // A read first, so that a recap does not wait for SQLite's one writer.
    let marked = query("SELECT day FROM leaderboard_shown_days WHERE day = $1").bind(day);
    if marked.optional::<(String,)>(sql).await?.is_none() {
        query("INSERT INTO leaderboard_shown_days (day) VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(day)
            .run(sql)
            .await?;
    }
    Ok(())
}

pub async fn of_player(sql: &Sql, player_id: &str) -> Result<Vec<(ProgressId, Progress)>> {
    let rows =
        query("SELECT * FROM leaderboard_progress WHERE player_id = $1 ORDER BY day, contest_id")
            .bind(player_id)
            .all(sql)
            .await?;
    rows.into_iter().map(parse).collect()
}

/// False if the stored words are no longer `old`.
pub async fn replace(tx: &mut Tx, id: &ProgressId, old: &[String], new: &Progress) -> Result<bool> {
    let changed = query(
        "INSERT INTO leaderboard_progress (
             player_id, contest_id, day, history, started_at, words_at_start, score, is_over, is_archive
         )
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
         ON CONFLICT (player_id, contest_id, day) DO UPDATE
         SET history = $4, score = $7, is_over = $8, is_archive = $9
         WHERE leaderboard_progress.history = $10",
    )
    .bind(&id.player_id)
    .bind(&id.contest_id)
    .bind(&id.day)
    .bind(serde_json::to_string(&new.history)?)
    .bind(new.started_at)
    .bind(new.words_at_start as i64)
    .bind(new.score)
    .bind(new.is_over)
    .bind(new.is_archive)
    .bind(serde_json::to_string(old)?)
    .run(tx)
    .await?;
    Ok(changed == 1)
}

/// Deletes a player's, after giving them to the one who was kept in a link unless they have begun too.
pub async fn transfer(sql: &Sql, from: &str, to: Option<&str>) -> Result<()> {
    if let Some(to) = to {
        query(
            "INSERT INTO leaderboard_progress (
                 player_id, contest_id, day, history, started_at, words_at_start, score, is_over, is_archive
             )
             SELECT $2, contest_id, day, history, started_at, words_at_start, score, is_over, is_archive
             FROM leaderboard_progress WHERE player_id = $1
             ON CONFLICT DO NOTHING",
        )
        .bind(from)
        .bind(to)
        .run(sql)
        .await?;
    }
    query("DELETE FROM leaderboard_progress WHERE player_id = $1")
        .bind(from)
        .run(sql)
        .await?;
    Ok(())
}

/// Of the games from the archive, only those that began before `archive_time`.
pub async fn delete_before(sql: &Sql, day: Date, archive_time: i64) -> Result<()> {
    query(
        "DELETE FROM leaderboard_progress WHERE day < $1 AND (is_archive = 0 OR started_at < $2)",
    )
    .bind(day)
    .bind(archive_time)
    .run(sql)
    .await?;
    Ok(())
}

fn parse(row: ProgressRow) -> Result<(ProgressId, Progress)> {
    let progress = Progress {
        history: serde_json::from_str(&row.history)?,
        started_at: row.started_at,
        words_at_start: row.words_at_start as usize,
        score: row.score,
        is_over: row.is_over == 1,
        is_archive: row.is_archive == 1,
    };
    Ok((row.id, progress))
}
