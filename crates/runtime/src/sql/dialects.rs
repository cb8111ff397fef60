//! Turns a query into each driver's statement.

use sqlx::postgres::PgArguments;
use sqlx::sqlite::SqliteArguments;
use sqlx::{AssertSqlSafe, Postgres, Sqlite};

use super::rows::Column;
use super::{Query, Rows, Value};
use crate::Result;

macro_rules! bind_value {
    () => {
        |statement, value| match value {
            Value::Int(number) => statement.bind(number),
            Value::Text(text) => statement.bind(text),
            Value::Bytes(bytes) => statement.bind(bytes),
        }
    };
}

impl Query {
    pub(super) fn for_sqlite(
        mut self,
    ) -> Result<sqlx::query::Query<'static, Sqlite, SqliteArguments>> {
        if let Some(rows) = self.rows {
            self.text = self
                .text
                .replace("{rows}", &rows.sqlite_table(self.values.len() + 1))
                .into();
            self.values.push(rows.to_json()?.into());
        }
        Ok(self
            .values
            .into_iter()
            .fold(sqlx::query(AssertSqlSafe(self.text)), bind_value!()))
    }

    pub(super) fn for_postgres(mut self) -> sqlx::query::Query<'static, Postgres, PgArguments> {
        let (dependents, mut parameters) = (std::mem::take(&mut self.dependents), 0);
        let mut text = self.postgres_text(&mut parameters, |table| table);
        if !dependents.is_empty() {
            let gated =
                |table| format!("(SELECT * FROM {table} WHERE EXISTS (SELECT FROM gate)) AS batch");
            text = format!("WITH gate AS ({text})");
            for (position, write) in dependents.iter().enumerate() {
                text += &format!(
                    ", write{position} AS ({})",
                    write.postgres_text(&mut parameters, gated)
                );
            }
            text += " SELECT FROM gate";
        }
        [self].into_iter().chain(dependents).fold(
            sqlx::query(AssertSqlSafe(text)),
            |statement, part| {
                let statement = part.values.into_iter().fold(statement, bind_value!());
                part.rows.into_iter().flat_map(Rows::into_columns).fold(
                    statement,
                    |statement, column| match column {
                        Column::Int(numbers) => statement.bind(numbers),
                        Column::Text(texts) => statement.bind(texts),
                    },
                )
            },
        )
    }

    /// Numbers its parameters after those that are `taken`, and takes them.
    fn postgres_text(&self, taken: &mut usize, wrap_table: impl Fn(String) -> String) -> String {
        let renumber = |text: String, number: usize| {
            text.replace(&format!("${number}"), &format!("$#{}", number + *taken))
        };
        let mut text = self.text.to_string();
        if *taken > 0 && !self.values.is_empty() {
            // Downwards and marked, so that no number is replaced twice or in part.
            text = (1..=self.values.len())
                .rev()
                .fold(text, renumber)
                .replace("$#", "$");
        }
        *taken += self.values.len();
        let Some(rows) = &self.rows else { return text };
        let table = wrap_table(rows.postgres_table(*taken + 1));
        *taken += rows.width();
        text.replace("{rows}", &table)
    }
}
