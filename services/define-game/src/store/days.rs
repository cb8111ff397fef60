//! Days that have begun, and the words that an operator chose for days to come.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordhall_rules::define::{Puzzle, Resolved};
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};
use wordhall_runtime::{Result, input};

/// All that decides a day's games. The dictionary pins the language pack by the same date.
#[derive(Serialize, Deserialize)]
pub struct Day {
    pub date: Date,
    pub word_id: String,
    pub rules_version: u32,
    pub puzzle: Puzzle,
    pub answer: Resolved,
    pub target: Option<Resolved>,
}

/// A day's word depends on the days before it, so pinning and choosing share one lock. Its version
/// numbers the days in the order that they begin.
pub async fn lock_schedule(sql: &Sql) -> Result<(Tx, i64)> {
    sql.begin_locked("define-schedule").await
}

pub async fn by_date(target: impl Into<Target<'_>>, date: Date) -> Result<Option<Day>> {
    let row = query("SELECT pinned FROM define_days WHERE day = $1")
        .bind(date)
        .optional(target)
        .await?;
    row.map(parse).transpose()
}

pub async fn by_word_id(sql: &Sql, word_id: &str) -> Result<Option<Day>> {
    let row = query("SELECT pinned FROM define_days WHERE word_id = $1")
        .bind(word_id.to_lowercase())
        .optional(sql)
        .await?;
    row.map(parse).transpose()
}

pub async fn insert(tx: &mut Tx, day: &Day, number: i64) -> Result<()> {
    query("INSERT INTO define_days (day, word_id, word, turn, pinned) VALUES ($1, $2, $3, $4, $5)")
        .bind(day.date)
        .bind(&day.word_id)
        .bind(&day.puzzle.word)
        .bind(number)
        .bind(serde_json::to_string(day)?)
        .run(tx)
        .await?;
    Ok(())
}

/// The words so far, in the order that their days began, each with whether an operator chose it.
pub async fn history(tx: &mut Tx) -> Result<Vec<(String, bool)>> {
    let rows: Vec<(String, Option<String>)> = query(
        "SELECT past.word, choice.word
         FROM define_days past
         LEFT JOIN define_choices choice ON choice.day = past.day AND choice.word = past.word
         ORDER BY past.turn",
    )
    .all(tx)
    .await?;
    Ok(rows
        .into_iter()
        .map(|(word, choice)| (word, choice.is_some()))
        .collect())
}

pub async fn words(tx: &mut Tx) -> Result<Vec<(Date, String)>> {
    let rows: Vec<(String, String)> = query("SELECT day, word FROM define_days").all(tx).await?;
    rows.into_iter()
        .map(|(day, word)| Ok((input::date(&day)?, word)))
        .collect()
}

/// By word, the latest date that it was chosen for, unless that day began with another.
pub async fn latest_choices(sql: &Sql) -> Result<BTreeMap<String, String>> {
    let rows = query(
        "SELECT choice.word, MAX(choice.day) FROM define_choices choice
         LEFT JOIN define_days past ON past.day = choice.day
         WHERE past.word IS NULL OR past.word = choice.word
         GROUP BY choice.word",
    )
    .all(sql)
    .await?;
    Ok(rows.into_iter().collect())
}

/// Words by date.
pub async fn choices_from(
    target: impl Into<Target<'_>>,
    first: Date,
) -> Result<BTreeMap<String, String>> {
    let rows = query("SELECT day, word FROM define_choices WHERE day >= $1")
        .bind(first)
        .all(target)
        .await?;
    Ok(rows.into_iter().collect())
}

pub async fn choose(tx: &mut Tx, choices: Vec<(Date, String)>) -> Result<()> {
    let rows = choices
        .into_iter()
        .map(|(date, word)| [date.into(), word.into()]);
    query(
        "INSERT INTO define_choices (day, word)
         SELECT day, word FROM {rows} WHERE true
         ON CONFLICT (day) DO UPDATE SET word = excluded.word",
    )
    .rows(Rows::new(["day", "word"], rows))
    .run(tx)
    .await?;
    Ok(())
}

pub async fn clear_choice(tx: &mut Tx, date: Date) -> Result<()> {
    query("DELETE FROM define_choices WHERE day = $1")
        .bind(date)
        .run(tx)
        .await?;
    Ok(())
}

fn parse((json,): (String,)) -> Result<Day> {
    let day: Day = serde_json::from_str(&json)?;
    input::known_rules(day.rules_version)?;
    Ok(day)
}
