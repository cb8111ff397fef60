use std::collections::BTreeMap;

use jiff::civil::Date;
use wordhall_rules::schedule::Slot;
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};
use wordhall_runtime::{Result, input};

#[derive(sqlx::FromRow)]
pub struct BegunDay {
    pub day: String,
    pub puzzle_id: String,
    pub public_id: String,
    pub version: i64,
    pub rules_version: i64,
    pub setup: String,
}

#[derive(sqlx::FromRow)]
pub(crate) struct BegunWithByline {
    #[sqlx(flatten)]
    pub row: BegunDay,
    pub byline: Option<String>,
}

pub(crate) async fn slots(sql: &Sql, game: &str) -> Result<BTreeMap<Date, Slot>> {
    let rows = query("SELECT day, puzzle_id, is_chosen FROM daily_days WHERE game = $1")
        .bind(game)
        .all(sql)
        .await?;
    let parse = |(day, puzzle_id, is_chosen): (String, String, i64)| {
        let is_chosen = is_chosen == 1;
        Ok((
            input::date(&day)?,
            Slot {
                puzzle_id,
                is_chosen,
            },
        ))
    };
    rows.into_iter().map(parse).collect()
}

pub(crate) async fn begun(sql: &Sql, game: &str, date: Date) -> Result<Option<BegunWithByline>> {
    query(
        "SELECT begun.*, listed.byline FROM daily_days begun
         LEFT JOIN daily_puzzles listed ON listed.game = begun.game AND listed.id = begun.puzzle_id
         WHERE begun.game = $1 AND begun.day = $2 AND begun.setup IS NOT NULL",
    )
    .bind(game)
    .bind(date)
    .optional(sql)
    .await
}

pub(crate) async fn date_of(sql: &Sql, game: &str, public_id: &str) -> Result<Option<Date>> {
    let row: Option<(String, String)> =
        query("SELECT game, day FROM daily_days WHERE public_id = $1")
            .bind(public_id.to_lowercase())
            .optional(sql)
            .await?;
    let row = row.filter(|(its_game, _)| its_game == game);
    row.map(|(_, day)| input::date(&day)).transpose()
}

pub(crate) async fn excused(sql: &Sql, game: &str) -> Result<Vec<String>> {
    let rows = query("SELECT day FROM daily_days WHERE game = $1 AND is_excused = 1")
        .bind(game)
        .all(sql)
        .await?;
    Ok(rows.into_iter().map(|(day,)| day).collect())
}

pub async fn save_slots(tx: &mut Tx, game: &str, slots: BTreeMap<Date, Slot>) -> Result<()> {
    let rows = slots
        .into_iter()
        .map(|(date, slot)| [date.into(), slot.puzzle_id.into(), slot.is_chosen.into()]);
    query(
        "INSERT INTO daily_days (game, day, puzzle_id, is_chosen)
         SELECT $1, day, puzzle_id, is_chosen FROM {rows} WHERE true
         ON CONFLICT (game, day) DO UPDATE
         SET puzzle_id = excluded.puzzle_id, is_chosen = excluded.is_chosen",
    )
    .bind(game)
    .rows(Rows::new(["day", "puzzle_id", "is_chosen"], rows))
    .run(tx)
    .await?;
    Ok(())
}

/// Their slots must be stored already. A day keeps the rules under which it began.
pub async fn save_begun(tx: &mut Tx, game: &str, days: &[BegunDay]) -> Result<()> {
    for day in days {
        query(
            "UPDATE daily_days
             SET public_id = $3, version = $4, rules_version = COALESCE(rules_version, $5), setup = $6
             WHERE game = $1 AND day = $2",
        )
        .bind(game)
        .bind(&day.day)
        .bind(&day.public_id)
        .bind(day.version)
        .bind(day.rules_version)
        .bind(&day.setup)
        .run(&mut *tx)
        .await?;
    }
    Ok(())
}

pub async fn excuse(target: impl Into<Target<'_>>, game: &str, date: Date) -> Result<()> {
    query("UPDATE daily_days SET is_excused = 1 WHERE game = $1 AND day = $2")
        .bind(game)
        .bind(date)
        .run(target)
        .await?;
    Ok(())
}

pub(crate) async fn delete(tx: &mut Tx, game: &str, dates: Vec<Date>) -> Result<()> {
    query("DELETE FROM daily_days WHERE game = $1 AND day IN (SELECT day FROM {rows})")
        .bind(game)
        .rows(Rows::new(
            ["day"],
            dates.into_iter().map(|date| [date.into()]),
        ))
        .run(tx)
        .await?;
    Ok(())
}
