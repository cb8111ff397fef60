//! Writes that share one round trip to PostgreSQL, as the parts of one `WITH` statement.

use sqlx::AssertSqlSafe;
use tracing::Instrument;

use super::postgres::Lease;
use super::query::span;
use super::{Query, Tx};
use crate::Result;

impl Query {
    /// As [`run`](Self::run), but PostgreSQL gets it only just before the transaction's next
    /// statement or its commit, which then reports any error. Writes that are deferred together do
    /// not see one another, so they must change different rows.
    pub async fn defer(self, tx: &mut Tx) -> Result<()> {
        if let Tx::Postgres(lease) = tx
            && !self.has_no_rows()
        {
            self.check_values()?;
            lease.deferred.push(self);
        } else {
            self.run(tx).await?;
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
            statement = write.bind_to(statement);
        }
        statement
            .execute(self.connection())
            .instrument(span)
            .await?;
        Ok(())
    }
}

/// One statement that does all of `writes`, whose parameters follow one another.
fn combined_text(writes: &[Query]) -> String {
    let mut parts = Vec::new();
    let mut parameters = 0;
    for (index, write) in writes.iter().enumerate() {
        let text = shift_parameters(&write.postgres_text(), parameters);
        parts.push(format!("write_{index} AS ({text})"));
        parameters += write.postgres_parameter_count();
    }
    format!("WITH {} SELECT 1", parts.join(", "))
}

/// With an `offset` of 2, `$1` becomes `$3`.
fn shift_parameters(text: &str, offset: usize) -> String {
    let mut pieces = text.split('$');
    let mut shifted = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = &piece[..piece.len() - rest.len()];
        let number: usize = digits.parse().expect("in a query, $ starts a parameter");
        shifted += &format!("${}{rest}", number + offset);
    }
    shifted
}

#[cfg(test)]
mod tests {
    use super::super::{Rows, query};
    use super::*;

    #[test]
    fn each_write_keeps_its_own_parameters() {
        let rows = || Rows::new(["a", "b"], [[1_i64.into(), 2_i64.into()]]);
        let first = query("INSERT INTO one SELECT $1, * FROM {rows}");
        let second = query("INSERT INTO two SELECT $1, $1, * FROM {rows}");
        let writes = [first, second].map(|write| write.bind("x").rows(rows()));
        assert_eq!(
            combined_text(&writes),
            "WITH write_0 AS (INSERT INTO one SELECT $1, * FROM \
             (SELECT unnest($2) AS a, unnest($3) AS b) AS batch), \
             write_1 AS (INSERT INTO two SELECT $4, $4, * FROM \
             (SELECT unnest($5) AS a, unnest($6) AS b) AS batch) \
             SELECT 1"
        );
    }
}
