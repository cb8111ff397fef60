//! Wording that was corrected after its day began. It is read with every reply and never cached, so
//! that every replica shows it at once.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;
use wordhall_rules::define::Puzzle;
use wordhall_runtime::Result;
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};

use super::days::Day;

pub struct Corrections(Batcher<Date, Option<Puzzle>>);

impl Corrections {
    pub fn new(sql: &Sql) -> Self {
        let sql = sql.clone();
        Self(Batcher::new(move |dates| read_all(sql.clone(), dates)))
    }

    /// The day's puzzle as it reads now.
    pub async fn puzzle(&self, day: &Day) -> Result<Puzzle> {
        Ok(self
            .0
            .call(day.date)
            .await?
            .unwrap_or_else(|| day.puzzle.clone()))
    }
}

pub async fn save(tx: &mut Tx, date: Date, puzzle: &Puzzle) -> Result<()> {
    query(
        "INSERT INTO define_corrections (day, puzzle) VALUES ($1, $2)
         ON CONFLICT (day) DO UPDATE SET puzzle = excluded.puzzle",
    )
    .bind(date)
    .bind(serde_json::to_string(puzzle)?)
    .run(tx)
    .await?;
    Ok(())
}

async fn read_all(sql: Sql, dates: Vec<Date>) -> Result<Vec<Option<Puzzle>>> {
    let distinct: BTreeSet<Date> = dates.iter().copied().collect();
    let rows = query(
        "SELECT day, puzzle FROM {rows} CROSS JOIN define_corrections WHERE day = batch.date",
    )
    .rows(Rows::new(
        ["date"],
        distinct.into_iter().map(|date| [date.into()]),
    ))
    .all(&sql)
    .await?;
    let by_date: HashMap<String, String> = rows.into_iter().collect();
    let parse = |date: &Date| {
        let json = by_date.get(&date.to_string());
        Ok(json.map(|json| serde_json::from_str(json)).transpose()?)
    };
    dates.iter().map(parse).collect()
}
