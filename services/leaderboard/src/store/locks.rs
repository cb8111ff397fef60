//! A row lock and a version for each contest, and one for changes to players.

use std::collections::HashMap;

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Tx, query};

/// No contest can have this id.
pub const PLAYERS: &str = "(players)";

/// Starts a transaction that holds a lock, and returns the version that its commit will leave.
pub async fn begin(sql: &Sql, name: &str) -> Result<(Tx, i64)> {
    loop {
        let mut tx = sql.begin().await?;
        if let Some(version) = acquire(&mut tx, name).await? {
            return Ok((tx, version));
        }
        // Committed before its first use, so that `wait_for_writers` cannot overlook that writer.
        insert(&mut tx, name).await?;
        tx.commit().await?;
    }
}

/// Takes one more lock, and raises its version. `None` if nothing was ever written under it.
pub async fn acquire(tx: &mut Tx, name: &str) -> Result<Option<i64>> {
    let row = query(
        "UPDATE leaderboard_locks SET version = version + 1 WHERE name = $1 RETURNING version",
    )
    .bind(name)
    .optional(tx)
    .await?;
    Ok(row.map(|(version,)| version))
}

/// Takes a lock and leaves its version as it is, which is 0 until the first result.
pub async fn hold(tx: &mut Tx, name: &str) -> Result<i64> {
    insert(tx, name).await?;
    let (version,) =
        query("UPDATE leaderboard_locks SET version = version WHERE name = $1 RETURNING version")
            .bind(name)
            .one(tx)
            .await?;
    Ok(version)
}

/// Returns once every transaction that held a contest's lock at the call has ended.
pub async fn wait_for_writers(sql: &Sql) -> Result<()> {
    for contest_id in versions(sql).await?.contest_ids() {
        hold(&mut sql.begin().await?, &contest_id).await?;
    }
    Ok(())
}

pub struct Versions(HashMap<String, i64>);

impl Versions {
    pub fn of(&self, name: &str) -> i64 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub fn contest_ids(self) -> Vec<String> {
        self.0.into_keys().filter(|name| name != PLAYERS).collect()
    }
}

pub async fn versions(sql: &Sql) -> Result<Versions> {
    let rows = query("SELECT name, version FROM leaderboard_locks")
        .all(sql)
        .await?;
    Ok(Versions(rows.into_iter().collect()))
}

async fn insert(tx: &mut Tx, name: &str) -> Result<()> {
    query("INSERT INTO leaderboard_locks (name, version) VALUES ($1, 0) ON CONFLICT DO NOTHING")
        .bind(name)
        .run(tx)
        .await?;
    Ok(())
}
