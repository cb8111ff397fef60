//! The closed days, with what each score earned on them.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use wordhall_rules::points::Scale;
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};
use wordhall_runtime::{Result, input};

/// By contest.
pub type Scales = BTreeMap<String, Scale>;

pub async fn latest(sql: &Sql) -> Result<Option<Date>> {
    let (day,): (Option<String>,) = query("SELECT MAX(day) FROM leaderboard_point_days")
        .one(sql)
        .await?;
    day.as_deref().map(input::date).transpose()
}

pub async fn add(sql: &Sql, days: impl Iterator<Item = Date>) -> Result<()> {
    query(
        "INSERT INTO leaderboard_point_days (day, scales, revision, awarded)
         SELECT day, '{}', 1, 0 FROM {rows} WHERE true
         ON CONFLICT DO NOTHING",
    )
    .rows(day_rows(days))
    .run(sql)
    .await?;
    Ok(())
}

/// Has the days' points worked out again, if they have closed.
pub async fn reopen(tx: &mut Tx, days: BTreeSet<Date>) -> Result<()> {
    query("UPDATE leaderboard_point_days SET revision = revision + 1 WHERE day IN (SELECT day FROM {rows})")
        .rows(day_rows(days))
        .run(tx)
        .await?;
    Ok(())
}

pub async fn delete_from(sql: &Sql, day: Date) -> Result<()> {
    query("DELETE FROM leaderboard_point_days WHERE day >= $1")
        .bind(day)
        .run(sql)
        .await?;
    Ok(())
}

/// The oldest day whose points are still to be given, with its revision.
pub async fn first_open(sql: &Sql) -> Result<Option<(Date, i64)>> {
    let row: Option<(String, i64)> = query("SELECT day, revision FROM leaderboard_point_days WHERE awarded < revision ORDER BY day LIMIT 1")
        .optional(sql)
        .await?;
    row.map(|(day, revision)| Ok((input::date(&day)?, revision)))
        .transpose()
}

/// False if the day has been reopened since `revision`.
pub async fn save_scales(sql: &Sql, day: Date, revision: i64, scales: &Scales) -> Result<bool> {
    let saved =
        query("UPDATE leaderboard_point_days SET scales = $3 WHERE day = $1 AND revision = $2")
            .bind(day)
            .bind(revision)
            .bind(serde_json::to_string(scales)?)
            .run(sql)
            .await?;
    Ok(saved == 1)
}

pub async fn mark_awarded(sql: &Sql, day: Date, revision: i64) -> Result<()> {
    query("UPDATE leaderboard_point_days SET awarded = $2 WHERE day = $1 AND revision = $2")
        .bind(day)
        .bind(revision)
        .run(sql)
        .await?;
    Ok(())
}

/// Without the days that have not closed, or that closed before there were points.
pub async fn scales(
    target: impl Into<Target<'_>>,
    days: BTreeSet<Date>,
) -> Result<BTreeMap<Date, Scales>> {
    let rows: Vec<(String, String)> = query(
        "SELECT day, scales FROM leaderboard_point_days WHERE day IN (SELECT day FROM {rows})",
    )
    .rows(day_rows(days))
    .all(target)
    .await?;
    let parse =
        |(day, json): (String, String)| Ok((input::date(&day)?, serde_json::from_str(&json)?));
    rows.into_iter().map(parse).collect()
}

fn day_rows(days: impl IntoIterator<Item = Date>) -> Rows {
    Rows::new(["day"], days.into_iter().map(|day| [day.into()]))
}
