//! Turns a query into each driver's statement.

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

    pub(super) fn for_postgres(mut self) -> PgStatement {
        if let Some(rows) = &self.rows {
            let table = rows.postgres_table(self.values.len() + 1);
            self.text = self.text.replace("{rows}", &table).into();
        }
        let statement = sqlx::query(AssertSqlSafe(self.text));
        let statement = self.values.into_iter().fold(statement, bind_value!());
        match self.rows {
            Some(rows) => rows.bind_to(statement),
            None => statement,
        }
    }
}

impl Rows {
    fn bind_to(self, mut statement: PgStatement) -> PgStatement {
        for column in self.into_columns() {
            statement = match column {
                Column::Int(numbers) => statement.bind(numbers),
                Column::Text(texts) => statement.bind(texts),
            };
        }
        statement
    }
}
