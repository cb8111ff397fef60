//! Named locks that hold across replicas.

use super::{Sql, Tx, query};
use crate::Result;

impl Sql {
    /// Starts a transaction that holds the row lock `name` until it ends.
    /// The version that it returns rises by one with each such transaction that commits.
    pub async fn begin_locked(&self, name: &str) -> Result<(Tx, i64)> {
        let mut tx = self.begin().await?;
        let (version,) = query(
            "INSERT INTO runtime_locks (name, turn) VALUES ($1, 1)
             ON CONFLICT (name) DO UPDATE SET turn = runtime_locks.turn + 1
             RETURNING turn",
        )
        .bind(name)
        .one(&mut tx)
        .await?;
        Ok((tx, version))
    }
}
