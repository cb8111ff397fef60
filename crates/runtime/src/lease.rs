//! Chooses the one replica that does a job.
//!
//! Times come from the database, so no two replicas' clocks need agree. A holder that freezes may
//! overlap with the next for a moment, so the job must be safe to repeat.

use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::Result;
use crate::sql::{Sql, query};

const LENGTH_MS: i64 = 4000;
const RENEW_EVERY: Duration = Duration::from_secs(1);
/// With the pause before it, a renewal ends before the lease does.
const RENEWAL_WAIT: Duration = Duration::from_secs(2);

pub struct Lease {
    sql: Sql,
    name: String,
    holder: String,
}

impl Lease {
    pub fn new(sql: &Sql, name: &str) -> Self {
        Self {
            sql: sql.clone(),
            name: name.into(),
            holder: uuid::Uuid::new_v4().to_string(),
        }
    }

    /// Takes or renews the lease, unless another replica has it.
    pub async fn hold(&self) -> Result<bool> {
        let now = self.sql.now().await?;
        // A lease that would end much too late was made before the clock was set back.
        let taken = query(
            "INSERT INTO runtime_leases (name, holder, ends_at) VALUES ($1, $2, $3 + $4)
             ON CONFLICT (name) DO UPDATE SET holder = $2, ends_at = $3 + $4
             WHERE runtime_leases.holder = $2 OR runtime_leases.ends_at NOT BETWEEN $3 AND $3 + 2 * $4",
        )
        .bind(&self.name)
        .bind(&self.holder)
        .bind(now)
        .bind(LENGTH_MS)
        .run(&self.sql)
        .await?;
        Ok(taken == 1)
    }

    /// Runs `job` whenever this replica holds the lease, until the process stops. The job's token is
    /// cancelled when the lease is lost.
    pub async fn run_while_held<Job: Future<Output = ()>>(
        &self,
        stopping: &CancellationToken,
        job: impl Fn(CancellationToken) -> Job,
    ) {
        while stopping.run_until_cancelled(self.acquire()).await.is_some() {
            let term = stopping.child_token();
            tokio::join!(self.renew_until_lost(&term), job(term.clone()));
            // If this fails, the next holder only has to wait.
            let _ = timeout(RENEWAL_WAIT, self.release()).await;
        }
    }

    async fn acquire(&self) {
        while self.hold().await != Ok(true) {
            sleep(RENEW_EVERY / 2).await;
        }
    }

    async fn renew_until_lost(&self, term: &CancellationToken) {
        while term.run_until_cancelled(sleep(RENEW_EVERY)).await.is_some() {
            if timeout(RENEWAL_WAIT, self.hold()).await != Ok(Ok(true)) {
                term.cancel();
            }
        }
    }

    async fn release(&self) -> Result<u64> {
        query("DELETE FROM runtime_leases WHERE name = $1 AND holder = $2")
            .bind(&self.name)
            .bind(&self.holder)
            .run(&self.sql)
            .await
    }
}
