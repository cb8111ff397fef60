//! Connections to PostgreSQL.
//!
//! sqlx's pool pings a connection each time it comes back, which doubles the round trips of a short
//! query. So one that has just worked is kept here for the next query, and only a doubtful or idle
//! one goes back to the pool.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions, PgRow};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool, Postgres, SqlSafeStr};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::deferred::DeferredWrite;

const WAIT: Duration = Duration::from_secs(2);
/// One that sat for longer may predate a restart, so the pool tests it.
const TRUSTED_FOR: Duration = Duration::from_millis(200);
/// Every hot query has an index. A plan is cached while its table is still small, and would go on
/// scanning it as it grows. These go with the request to connect, since a `SET` would stay behind on a
/// pooler's shared connection.
const PLANNER_SETTINGS: [(&str, &str); 6] = [
    ("enable_seqscan", "off"),
    ("enable_hashjoin", "off"),
    ("enable_mergejoin", "off"),
    ("enable_bitmapscan", "off"),
    ("jit", "off"),
    ("plan_cache_mode", "force_generic_plan"),
];

pub(super) const OLD_POOLER_ADVICE: &str = "a pooler mixes up prepared statements; use PgBouncer in session mode, or in \
    transaction mode from version 1.21 with max_prepared_statements above 0";

pub struct Connections {
    pub(super) pool: PgPool,
    pub(super) options: PgConnectOptions,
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
    pub(super) deferred: Vec<DeferredWrite>,
}

impl Connections {
    pub(super) fn new(url: &str, count: u32) -> sqlx::Result<Arc<Self>> {
        // PgBouncer refuses `extra_float_digits`, and no column is a float.
        let options = url
            .parse::<PgConnectOptions>()?
            .extra_float_digits(None)
            .disable_statement_logging();
        let pool = PgPoolOptions::new()
            .max_connections(count)
            .acquire_timeout(WAIT)
            .connect_lazy_with(options.clone());
        Ok(Arc::new(Self {
            pool,
            options,
            permits: Arc::new(Semaphore::new(count as usize)),
            kept: Mutex::default(),
        }))
    }

    /// Connects once, and has the pool use the planner's settings if the server takes them. A pooler
    /// does not.
    pub(super) async fn reach(&self) -> anyhow::Result<()> {
        let tuned = self.options.clone().options(PLANNER_SETTINGS);
        if let Ok(connection) = tuned.connect().await {
            self.pool.set_connect_options(tuned);
            connection.close().await?;
        }
        // Each names its first statement alike, which clashes if they share a server's connection.
        let mut connections = [self.options.connect().await?, self.options.connect().await?];
        for connection in &mut connections {
            match sqlx::query("SELECT $1::bigint")
                .bind(0_i64)
                .execute(connection)
                .await
            {
                Err(error) if is_statement_mix_up(&error) => anyhow::bail!(OLD_POOLER_ADVICE),
                outcome => outcome?,
            };
        }
        for connection in connections {
            connection.close().await?;
        }
        Ok(())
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
            deferred: Vec::new(),
        })
    }

    pub(super) async fn begin(self: &Arc<Self>, statement: &'static str) -> sqlx::Result<Lease> {
        let (lease, _) = self.begin_and_fetch(statement).await?;
        Ok(lease)
    }

    /// The first of `statements` is a `BEGIN`.
    pub(super) async fn begin_and_fetch(
        self: &Arc<Self>,
        statements: impl SqlSafeStr,
    ) -> sqlx::Result<(Lease, Vec<PgRow>)> {
        let mut lease = self.lease().await?;
        lease.is_in_transaction = true;
        let rows = sqlx::raw_sql(statements)
            .fetch_all(lease.connection())
            .await?;
        Ok((lease, rows))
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

/// A prepared statement exists already, or does not exist.
pub(super) fn is_statement_mix_up(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    matches!(code.as_deref(), Some("42P05" | "26000"))
}
