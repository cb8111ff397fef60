//! One SQL text for SQLite and PostgreSQL.
//!
//! Columns are `BIGINT`, `TEXT` or `BYTEA`, because the two disagree on booleans and timestamps. A
//! `SUM` needs `CAST(... AS BIGINT)`, and no order may depend on where NULL sorts.

mod dialects;
mod errors;
mod locks;
mod postgres;
mod query;
mod rows;
pub mod snapshot;
#[cfg(test)]
mod tests;
mod value;

use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use futures::FutureExt;
use futures::future::BoxFuture;
pub use query::{Decode, Query, Target, query};
pub use rows::Rows;
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, PgPool, Postgres, Sqlite, SqlitePool, Transaction};
pub use value::Value;

use crate::Result;

const SQLITE_WAIT: Duration = Duration::from_secs(8);
const CHECKPOINT_WAIT: Duration = Duration::from_millis(50);
const SQLITE_READERS: u32 = 3;
/// 500 KiB, in SQLite's notation. Any write empties a reader's cache, so more would seldom be used.
const READER_CACHE: &str = "-500";
/// 1,000 KiB. The system's own cache of the file is behind it.
const WRITER_CACHE: &str = "-1000";
const BEGIN: &str = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = 2500";
/// The number is any that no other program uses: "wordhall" in ASCII.
const LOCK_MIGRATIONS: &str = "SELECT pg_advisory_xact_lock(8606223218449476716)";

#[derive(Clone)]
pub enum Sql {
    /// SQLite takes one writer at a time. Queueing for one connection is fair, where its own busy
    /// wait is not.
    Sqlite {
        readers: SqlitePool,
        writer: SqlitePool,
    },
    Postgres(PgPool),
}

/// Rolls back unless it is committed.
pub enum Tx {
    Sqlite(Transaction<'static, Sqlite>),
    Postgres(Transaction<'static, Postgres>),
}

impl Sql {
    pub fn sqlite(path: &Path) -> Self {
        let options = SqliteConnectOptions::new()
            .filename(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .busy_timeout(SQLITE_WAIT)
            // Or an erased player's rows would stay readable in the file.
            .pragma("secure_delete", "on")
            .disable_statement_logging();
        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(SQLITE_WAIT)
        };
        Self::Sqlite {
            readers: pool(SQLITE_READERS)
                .test_before_acquire(false)
                .connect_lazy_with(options.clone().pragma("cache_size", READER_CACHE)),
            writer: pool(1)
                .test_before_acquire(false)
                .connect_lazy_with(options.pragma("cache_size", WRITER_CACHE)),
        }
    }

    pub fn postgres(url: &str, connections: u32) -> anyhow::Result<Self> {
        anyhow::ensure!(
            url.starts_with("postgres"),
            "it must start with postgres://"
        );
        Ok(Self::Postgres(postgres::pool(url, connections)?))
    }

    /// Connects outside the pool, whose own error would be only a timeout.
    pub(crate) async fn reach(&self) -> anyhow::Result<()> {
        match self {
            Self::Sqlite { writer, .. } => {
                let path = writer
                    .connect_options()
                    .get_filename()
                    .display()
                    .to_string();
                writer
                    .acquire()
                    .await
                    .with_context(|| format!("cannot open {path}; check WORDHALL_DATA_DIR"))?;
            }
            Self::Postgres(pool) => {
                let options = pool.connect_options();
                let connect =
                    async { tokio::time::timeout(SQLITE_WAIT, postgres::reach(pool)).await? };
                let address = format!("{}:{}", options.get_host(), options.get_port());
                let advice = || {
                    format!("cannot use PostgreSQL at {address}; start it, or check DATABASE_URL")
                };
                connect.await.with_context(advice)?;
            }
        }
        Ok(())
    }

    /// Applies one service's migrations. Replicas may do so at once.
    pub async fn migrate(&self, service: &str, mut migrator: Migrator) -> anyhow::Result<()> {
        migrator.dangerous_set_table_name(format!("migrations_{service}"));
        // During a rolling upgrade, an older replica meets migrations that it does not know.
        migrator.set_ignore_missing(true);
        let migrated = match self {
            // sqlx's own lock belongs to the session, and would outlive it behind a pooler.
            Self::Postgres(pool) => {
                let mut transaction = pool.begin().await?;
                sqlx::raw_sql(LOCK_MIGRATIONS)
                    .execute(&mut *transaction)
                    .await?;
                let migrated = migrator.set_locking(false).run(&mut *transaction).await;
                if migrated.is_ok() {
                    transaction.commit().await?;
                }
                migrated
            }
            // sqlx takes no lock on SQLite, but one transaction around it all does.
            Self::Sqlite { writer, .. } => {
                let mut transaction = writer.begin_with("BEGIN IMMEDIATE").await?;
                migrator.run(&mut *transaction).await?;
                transaction.commit().await.map_err(Into::into)
            }
        };
        migrated.with_context(|| format!("cannot migrate the tables of {service}"))
    }

    pub async fn migrate_shared(&self) -> anyhow::Result<()> {
        self.migrate("runtime", sqlx::migrate!()).await
    }

    /// Starts a transaction that writes. On PostgreSQL others run beside it, so it needs keys or
    /// versions.
    /// There it must not sit idle for seconds: that is how a frozen replica is made to give up its locks.
    pub async fn begin(&self) -> Result<Tx> {
        self.begin_with(BEGIN).await
    }

    /// As [`begin`](Self::begin), for a command that nothing else is waiting for.
    pub async fn begin_patiently(&self) -> Result<Tx> {
        self.begin_with("BEGIN").await
    }

    /// Boxed, or each service's crate would compile its own copy of all that connecting takes.
    fn begin_with(&self, on_postgres: &'static str) -> BoxFuture<'_, Result<Tx>> {
        let begin = async move {
            Ok(match self {
                // A plain BEGIN fails, and does not wait, when a read turns into a write.
                Self::Sqlite { writer, .. } => {
                    Tx::Sqlite(writer.begin_with("BEGIN IMMEDIATE").await?)
                }
                Self::Postgres(pool) => Tx::Postgres(pool.begin_with(on_postgres).await?),
            })
        };
        begin.boxed()
    }

    /// The database's own time, in milliseconds since the Unix epoch.
    pub(crate) async fn now(&self) -> Result<i64> {
        let (now,) = query(match self {
            Self::Sqlite { .. } => "SELECT CAST(unixepoch('subsec') * 1000 AS BIGINT)",
            Self::Postgres(_) => "SELECT CAST(extract(epoch FROM now()) * 1000 AS BIGINT)",
        })
        .one(self)
        .await?;
        Ok(now)
    }

    /// Empties SQLite's log, which still holds the pages of deleted rows. False if a long read, such
    /// as a backup, is in the way.
    pub async fn discard_deleted_rows(&self) -> Result<bool> {
        let Self::Sqlite { writer, .. } = self else {
            return Ok(true);
        };
        // Writers wait while it waits for readers, so it has a connection that gives up soon.
        let options = SqliteConnectOptions::clone(&writer.connect_options());
        let mut connection = options.busy_timeout(CHECKPOINT_WAIT).connect().await?;
        let _turn = writer.acquire().await?;
        let is_blocked = sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)")
            .fetch_one(&mut connection)
            .await?;
        Ok(!is_blocked)
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite { readers, writer } => {
                readers.close().await;
                writer.close().await;
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}

impl Tx {
    pub async fn commit(self) -> Result<()> {
        match self {
            Self::Sqlite(transaction) => transaction.commit().await?,
            Self::Postgres(transaction) => transaction.commit().await?,
        }
        Ok(())
    }
}
