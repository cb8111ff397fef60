//! Named locks that hold across replicas.

use super::{Sql, Tx, query};
use crate::Result;

impl Sql {
    /// Starts a transaction that holds the row lock `name` until it ends.
    /// The version that it returns rises by one with each such transaction that commits.
    pub async fn begin_locked(&self, name: &str) -> Result<(Tx, i64)> {
        let mut tx = self.begin().await?;
        let version = tx.lock(name).await?;
        Ok((tx, version))
    }

    /// The version that the last transaction under a lock left.
    pub async fn lock_version(&self, name: &str) -> Result<i64> {
        let row = query("SELECT turn FROM runtime_locks WHERE name = $1")
            .bind(name)
            .optional(self)
            .await?;
        Ok(row.map_or(0, |(version,)| version))
    }
}

impl Tx {
    /// As [`Sql::begin_locked`], for a transaction that has begun.
    pub async fn lock(&mut self, name: &str) -> Result<i64> {
        let (version,) = query(
            "INSERT INTO runtime_locks (name, turn) VALUES ($1, 1)
             ON CONFLICT (name) DO UPDATE SET turn = runtime_locks.turn + 1
             RETURNING turn",
        )
        .bind(name)
        .one(self)
        .await?;
        Ok(version)
    }

    pub(crate) async fn lock_shared(&mut self, name: &str) -> Result<()> {
        self.lock_on_postgres("SELECT pg_advisory_xact_lock_shared(hashtext($1))", name)
            .await
    }

    pub(crate) async fn lock_exclusively(&mut self, name: &str) -> Result<()> {
        self.lock_on_postgres("SELECT pg_advisory_xact_lock(hashtext($1))", name)
            .await
    }

    /// SQLite's transactions take turns anyway.
    async fn lock_on_postgres(&mut self, statement: &'static str, name: &str) -> Result<()> {
        if let Self::Postgres(_) = self {
            query(statement).bind(name).run(self).await?;
        }
        Ok(())
    }
}
