//! Connections to PostgreSQL.
//!
//! sqlx's pool pings a connection each time it comes back, which doubles the round trips of a short
//! query. So one that has just worked is kept here for the next query, and only a doubtful or idle
//! one goes back to the pool.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, PgConnection, PgPool, Postgres};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const WAIT: Duration = Duration::from_secs(2);
/// One that sat for longer may predate a restart, so the pool tests it.
const TRUSTED_FOR: Duration = Duration::from_millis(200);
/// Every hot query has an index. A plan is cached while its table is still small, and would go on
/// scanning it as it grows. The timeout frees the locks of a replica that froze.
const SESSION: &str =
    "SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
    SET enable_bitmapscan = off; SET jit = off; SET plan_cache_mode = force_generic_plan;
    SET idle_in_transaction_session_timeout = '30s'";

pub struct Connections {
    pub(super) pool: PgPool,
    /// As many as the pool holds, so that nobody waits in the pool for a connection that is kept
    /// here.
    permits: Arc<Semaphore>,
    kept: Mutex<Vec<(PoolConnection<Postgres>, Instant)>>,
}

/// A connection in use. Dropping it rolls back its transaction.
pub struct Lease {
    held: Option<(PoolConnection<Postgres>, OwnedSemaphorePermit)>,
    home: Arc<Connections>,
    is_in_transaction: bool,
}

impl Connections {
    pub(super) fn new(url: &str, count: u32) -> sqlx::Result<Arc<Self>> {
        let pool = PgPoolOptions::new()
            .max_connections(count)
            .acquire_timeout(WAIT)
            .after_connect(|connection, _| {
                Box::pin(async { sqlx::raw_sql(SESSION).execute(connection).await.map(drop) })
            })
            .connect_lazy_with(url.parse::<PgConnectOptions>()?.disable_statement_logging());
        Ok(Arc::new(Self {
            pool,
            permits: Arc::new(Semaphore::new(count as usize)),
            kept: Mutex::default(),
        }))
    }

    pub(super) async fn lease(self: &Arc<Self>) -> sqlx::Result<Lease> {
        let permit = tokio::time::timeout(WAIT, self.permits.clone().acquire_owned()).await;
        let permit = permit
            .ok()
            .and_then(Result::ok)
            .ok_or(sqlx::Error::PoolTimedOut)?;
        let trusted = {
            let mut kept = self.kept.lock();
            kept.retain(|(_, since)| since.elapsed() < TRUSTED_FOR);
            kept.pop()
        };
        let connection = match trusted {
            Some((connection, _)) => connection,
            None => self.pool.acquire().await?,
        };
        Ok(Lease {
            held: Some((connection, permit)),
            home: self.clone(),
            is_in_transaction: false,
        })
    }

    pub(super) async fn begin(self: &Arc<Self>, statement: &'static str) -> sqlx::Result<Lease> {
        let mut lease = self.lease().await?;
        lease.is_in_transaction = true;
        sqlx::raw_sql(statement).execute(lease.connection()).await?;
        Ok(lease)
    }

    pub(super) async fn close(&self) {
        self.kept.lock().clear();
        self.pool.close().await;
    }
}

impl Lease {
    pub(super) fn connection(&mut self) -> &mut PgConnection {
        self.held
            .as_mut()
            .map(|(connection, _)| connection)
            .expect("it is held until the lease ends")
    }

    pub(super) async fn commit(mut self) -> sqlx::Result<()> {
        sqlx::raw_sql("COMMIT").execute(self.connection()).await?;
        self.succeeded();
        Ok(())
    }

    pub(super) fn succeeded(mut self) {
        if let Some((connection, _permit)) =
            self.held.take().filter(|_| !self.home.pool.is_closed())
        {
            self.home.kept.lock().push((connection, Instant::now()));
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let Some((mut connection, permit)) = self.held.take().filter(|_| self.is_in_transaction)
        else {
            return;
        };
        tokio::spawn(async move {
            let rollback =
                tokio::time::timeout(WAIT, sqlx::raw_sql("ROLLBACK").execute(&mut *connection))
                    .await;
            if !matches!(rollback, Ok(Ok(_))) {
                connection.close_on_drop();
            }
            drop((connection, permit));
        });
    }
}
