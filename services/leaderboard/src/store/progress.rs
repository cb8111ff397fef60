//! The words of challenges that are under way.

use std::collections::HashMap;

use jiff::civil::Date;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, query};

use crate::progress::Progress;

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
    #[sqlx(flatten)]
    columns: ProgressColumns,
}

/// They are NULL where an outer join found no progress.
#[derive(sqlx::FromRow)]
pub(super) struct ProgressColumns {
    history: Option<String>,
    started_at: Option<i64>,
    words_at_start: Option<i64>,
}

impl ProgressColumns {
    pub fn parse(self) -> Result<Option<Progress>> {
        let Some(history) = self.history else {
            return Ok(None);
        };
        Ok(Some(Progress {
            history: serde_json::from_str(&history)?,
            started_at: self.started_at.unwrap_or_default(),
            words_at_start: self.words_at_start.unwrap_or_default() as usize,
        }))
    }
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

pub async fn of_player(sql: &Sql, player_id: &str) -> Result<Vec<(ProgressId, Progress)>> {
    let rows =
        query("SELECT * FROM leaderboard_progress WHERE player_id = $1 ORDER BY day, contest_id")
            .bind(player_id)
            .all(sql)
            .await?;
    rows.into_iter().map(parse).collect()
}

/// False if the stored words are no longer `old`.
pub async fn replace(
    sql: &Sql,
    id: &ProgressId,
    old: &[String],
    new: &[String],
    now: i64,
) -> Result<bool> {
    let changed = query(
        "INSERT INTO leaderboard_progress (player_id, contest_id, day, history, started_at, words_at_start)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (player_id, contest_id, day) DO UPDATE SET history = $4
         WHERE leaderboard_progress.history = $7",
    )
    .bind(&id.player_id)
    .bind(&id.contest_id)
    .bind(&id.day)
    .bind(serde_json::to_string(new)?)
    .bind(now)
    .bind(new.len() as i64)
    .bind(serde_json::to_string(old)?)
    .run(sql)
    .await?;
    Ok(changed == 1)
}

/// Deletes a player's, after giving them to the one who was kept in a link unless they have begun too.
pub async fn transfer(sql: &Sql, from: &str, to: Option<&str>) -> Result<()> {
    if let Some(to) = to {
        query(
            "INSERT INTO leaderboard_progress (player_id, contest_id, day, history, started_at, words_at_start)
             SELECT $2, contest_id, day, history, started_at, words_at_start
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

pub async fn delete_before(sql: &Sql, day: Date) -> Result<()> {
    query("DELETE FROM leaderboard_progress WHERE day < $1")
        .bind(day)
        .run(sql)
        .await?;
    Ok(())
}

fn parse(row: ProgressRow) -> Result<(ProgressId, Progress)> {
    Ok((row.id, row.columns.parse()?.unwrap_or_default()))
}
