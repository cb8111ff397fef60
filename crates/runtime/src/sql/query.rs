use std::borrow::Cow;

use futures::FutureExt;
use futures::future::BoxFuture;
use sqlx::FromRow;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use tracing::Instrument;

use super::{Rows, Sql, Tx, Value};
use crate::{Error, Reason, Result};

/// A tuple, or a struct that derives `sqlx::FromRow`.
pub trait Decode: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> {}

impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow>> Decode for T {}

/// Where a query runs: by itself, or in a transaction.
pub enum Target<'a> {
    Pool(&'a Sql),
    Tx(&'a mut Tx),
}

impl<'a> From<&'a Sql> for Target<'a> {
    fn from(sql: &'a Sql) -> Self {
        Self::Pool(sql)
    }
}

impl<'a> From<&'a mut Tx> for Target<'a> {
    fn from(tx: &'a mut Tx) -> Self {
        Self::Tx(tx)
    }
}

/// The text is a literal, so that input can reach the database only as a parameter.
pub fn query(text: &'static str) -> Query {
    Query::assembled(text.into())
}

#[must_use]
pub struct Query {
    pub(super) text: Cow<'static, str>,
    pub(super) values: Vec<Value>,
    pub(super) rows: Option<Rows>,
}

enum Output {
    Changed(u64),
    Sqlite(Vec<SqliteRow>),
    Postgres(Vec<PgRow>),
}

impl Query {
    pub(super) fn assembled(text: Cow<'static, str>) -> Self {
        Self {
            text,
            values: Vec::new(),
            rows: None,
        }
    }

    /// Gives the next of `$1`, `$2` and so on.
    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Gives the table that `{rows}` stands for.
    pub fn rows(self, rows: Rows) -> Self {
        Self {
            rows: Some(rows),
            ..self
        }
    }

    /// Returns how many rows it changed.
    pub async fn run(self, target: impl Into<Target<'_>>) -> Result<u64> {
        match self.send(target.into(), false).await? {
            Output::Changed(count) => Ok(count),
            Output::Sqlite(_) | Output::Postgres(_) => Ok(0),
        }
    }

    fn has_no_rows(&self) -> bool {
        self.rows.as_ref().is_some_and(Rows::is_empty)
    }

    /// PostgreSQL cannot store NUL in text, and SQLite must not take what could not move there.
    fn check_values(&self) -> Result<()> {
        let has_nul =
            |value: &Value| matches!(value, Value::Text(Some(text)) if text.contains('\0'));
        if self.values.iter().any(has_nul) {
            return Err(Reason::InvalidRequest.because("text cannot contain a NUL character"));
        }
        Ok(())
    }

    /// Outside a transaction this is for reads only: SQLite sends it to a reading connection.
    pub async fn all<T: Decode>(self, target: impl Into<Target<'_>>) -> Result<Vec<T>> {
        let decoded: sqlx::Result<Vec<T>> = match self.send(target.into(), true).await? {
            Output::Sqlite(rows) => rows.iter().map(T::from_row).collect(),
            Output::Postgres(rows) => rows.iter().map(T::from_row).collect(),
            Output::Changed(_) => Ok(Vec::new()),
        };
        Ok(decoded?)
    }

    pub async fn optional<T: Decode>(self, target: impl Into<Target<'_>>) -> Result<Option<T>> {
        Ok(self.all(target).await?.into_iter().next())
    }

    pub async fn one<T: Decode>(self, target: impl Into<Target<'_>>) -> Result<T> {
        self.optional(target)
            .await?
            .ok_or_else(|| Error::internal("a query found no row"))
    }

    fn send(self, target: Target<'_>, fetch: bool) -> BoxFuture<'_, Result<Output>> {
        let is_sqlite = matches!(
            target,
            Target::Pool(Sql::Sqlite { .. }) | Target::Tx(Tx::Sqlite(_))
        );
        let span = span(&self.text, if is_sqlite { "sqlite" } else { "postgresql" });
        let send = async move {
            self.check_values()?;
            if self.has_no_rows() {
                return Ok(Output::Changed(0));
            }
            macro_rules! send {
                ($query:expr, $executor:expr, $rows:path) => {
                    if fetch {
                        $rows($query.fetch_all($executor).await?)
                    } else {
                        Output::Changed($query.execute($executor).await?.rows_affected())
                    }
                };
            }
            Ok(match target {
                Target::Pool(Sql::Sqlite { readers, writer }) => {
                    send!(
                        self.for_sqlite()?,
                        if fetch { readers } else { writer },
                        Output::Sqlite
                    )
                }
                Target::Tx(Tx::Sqlite(tx)) => send!(self.for_sqlite()?, &mut **tx, Output::Sqlite),
                Target::Pool(Sql::Postgres(pool)) => {
                    send!(self.for_postgres(), pool, Output::Postgres)
                }
                Target::Tx(Tx::Postgres(tx)) => {
                    send!(self.for_postgres(), &mut **tx, Output::Postgres)
                }
            })
        };
        send.instrument(span).boxed()
    }
}

fn span(text: &str, system: &str) -> tracing::Span {
    tracing::info_span!(
        "sql",
        otel.name = text.split_whitespace().next(),
        otel.kind = "client",
        db.system.name = system,
        db.query.text = text,
    )
}
