//! Writes that share one round trip to PostgreSQL, as the parts of one `WITH` statement.

use sqlx::AssertSqlSafe;
use tracing::Instrument;

use super::postgres::Lease;
use super::query::span;
use super::{Rows, Tx, query};
use crate::Result;

/// A statement whose only parameter is `{rows}`.
pub(super) struct DeferredWrite {
    text: &'static str,
    rows: Rows,
}

impl Tx {
    /// Runs a statement that writes `{rows}`, and has no other parameter. PostgreSQL gets it only
    /// just before the transaction's next statement or its commit, which then reports any error.
    /// Writes that are deferred together do not see one another, so they must change different rows.
    pub async fn defer(&mut self, text: &'static str, rows: Rows) -> Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        match self {
            Self::Postgres(lease) => lease.deferred.push(DeferredWrite { text, rows }),
            Self::Sqlite(_) => {
                query(text).rows(rows).run(self).await?;
            }
        }
        Ok(())
    }
}

impl Lease {
    pub(super) async fn send_deferred(&mut self) -> Result<()> {
        let writes = std::mem::take(&mut self.deferred);
        if writes.is_empty() {
            return Ok(());
        }
        let text = combined_text(&writes);
        let span = span(&text, "postgresql");
        let mut statement = sqlx::query(AssertSqlSafe(text));
        for write in writes {
            statement = write.rows.bind_to(statement);
        }
        statement
            .execute(self.connection())
            .instrument(span)
            .await?;
        Ok(())
    }
}

fn combined_text(writes: &[DeferredWrite]) -> String {
    let mut parts = Vec::new();
    let mut next_parameter = 1;
    for (index, write) in writes.iter().enumerate() {
        let table = write.rows.postgres_table(next_parameter);
        let text = write.text.replace("{rows}", &table);
        parts.push(format!("write_{index} AS ({text})"));
        next_parameter += write.rows.width();
    }
    format!("WITH {} SELECT 1", parts.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_write_has_its_own_parameters() {
        let write = |text| DeferredWrite {
            text,
            rows: Rows::new(["a", "b"], [[1_i64.into(), 2_i64.into()]]),
        };
        let writes = [
            write("INSERT INTO one SELECT * FROM {rows}"),
            write("INSERT INTO two SELECT * FROM {rows}"),
        ];
        assert_eq!(
            combined_text(&writes),
            "WITH write_0 AS (INSERT INTO one SELECT * FROM \
             (SELECT unnest($1) AS a, unnest($2) AS b) AS batch), \
             write_1 AS (INSERT INTO two SELECT * FROM \
             (SELECT unnest($3) AS a, unnest($4) AS b) AS batch) \
             SELECT 1"
        );
    }
}
