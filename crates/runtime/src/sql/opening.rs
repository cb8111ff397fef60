//! A transaction's first statement, which shares a round trip to PostgreSQL with its `BEGIN`.

use sqlx::AssertSqlSafe;
use tracing::Instrument;

use super::query::span;
use super::{BEGIN, Decode, Sql, Tx, query};
use crate::Result;

impl Sql {
    /// As [`begin`](Self::begin), and then runs `statement` with `name` as its `$1`.
    /// Returns the statement's row, if it gave one.
    pub async fn begin_with_query<T: Decode>(
        &self,
        statement: &'static str,
        name: &str,
    ) -> Result<(Tx, Option<T>)> {
        let first = query(statement).bind(name);
        let Self::Postgres(connections) = self else {
            let mut tx = self.begin().await?;
            let row = first.optional(&mut tx).await?;
            return Ok((tx, row));
        };
        first.check_values()?;
        // PostgreSQL takes several statements in one message only if they have no parameters.
        let text = format!("{BEGIN}; {}", statement.replace("$1", &literal(name)));
        let (lease, rows) = connections
            .begin_and_fetch(AssertSqlSafe(text))
            .instrument(span(statement, "postgresql"))
            .await?;
        let row = rows.first().map(T::from_row).transpose()?;
        Ok((Tx::Postgres(lease), row))
    }
}

/// Every byte is an escape, so no text can end the quotes.
fn literal(text: &str) -> String {
    let escapes: String = text.bytes().map(|byte| format!(r"\x{byte:02x}")).collect();
    format!("E'{escapes}'")
}
