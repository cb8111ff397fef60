//! Turns a query into each driver's statement.

use std::borrow::Cow;

use sqlx::postgres::PgArguments;
use sqlx::sqlite::SqliteArguments;
use sqlx::{AssertSqlSafe, Postgres, Sqlite};

use super::rows::Column;
use super::{Query, Rows, Value};
use crate::Result;

type PgStatement = sqlx::query::Query<'static, Postgres, PgArguments>;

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

    pub(super) fn for_postgres(self) -> PgStatement {
        let statement = sqlx::query(AssertSqlSafe(self.postgres_text()));
        self.bind_to(statement)
    }

    pub(super) fn postgres_text(&self) -> Cow<'static, str> {
        let Some(rows) = &self.rows else {
            return self.text.clone();
        };
        let table = rows.postgres_table(self.values.len() + 1);
        self.text.replace("{rows}", &table).into()
    }

    pub(super) fn postgres_parameter_count(&self) -> usize {
        self.values.len() + self.rows.as_ref().map_or(0, Rows::width)
    }

    pub(super) fn bind_to(self, statement: PgStatement) -> PgStatement {
        let columns = self.rows.map(Rows::into_columns).unwrap_or_default();
        let mut statement = self.values.into_iter().fold(statement, bind_value!());
        for column in columns {
            statement = match column {
                Column::Int(numbers) => statement.bind(numbers),
                Column::Text(texts) => statement.bind(texts),
            };
        }
        statement
    }
}
