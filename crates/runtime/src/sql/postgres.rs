//! Connections to PostgreSQL.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool, Row};

const WAIT: Duration = Duration::from_secs(2);
/// A connection that sat for longer may predate a restart, so it is tested before use.
const TRUSTED_FOR: Duration = Duration::from_millis(200);
/// After a write was refused as read-only, every connection is tested for this long.
const DOUBTED_FOR: Duration = Duration::from_secs(1);
static REFUSED_AT: Mutex<Option<Instant>> = Mutex::new(None);
/// These go with the request to connect, since a `SET` would stay behind on a pooler's shared connection.
const PLANNER_SETTINGS: [(&str, &str); 5] = [
    // Otherwise a statement that takes an array is planned again for every call.
    ("plan_cache_mode", "force_generic_plan"),
    // A plan is cached while its table is still small, and would go on reading all of it as it grows:
    // by a scan, or through an index to feed a hash or merge join.
    ("enable_seqscan", "off"),
    ("enable_hashjoin", "off"),
    ("enable_mergejoin", "off"),
    // A scan that cannot be avoided now looks dear enough to be compiled.
    ("jit", "off"),
];

pub(super) const OLD_POOLER_ADVICE: &str = "a pooler mixes up prepared statements; use PgBouncer in session mode, or in \
    transaction mode from version 1.21 with max_prepared_statements above 0";

pub(super) fn pool(url: &str, connections: u32) -> sqlx::Result<PgPool> {
    // PgBouncer refuses `extra_float_digits`, and no column is a float.
    let options = url
        .parse::<PgConnectOptions>()?
        .extra_float_digits(None)
        .disable_statement_logging();
    Ok(PgPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(WAIT)
        .test_before_acquire(false)
        .after_connect(|connection, _| Box::pin(require_primary(connection)))
        .before_acquire(|connection, state| {
            Box::pin(async move {
                let is_in_doubt = REFUSED_AT
                    .lock()
                    .is_some_and(|time| time.elapsed() < DOUBTED_FOR);
                if state.idle_for > TRUSTED_FOR || is_in_doubt {
                    require_primary(connection).await?;
                }
                Ok(true)
            })
        })
        .connect_lazy_with(options))
}

/// In a failover the address may lead to a standby for a while. A connection to that is never kept.
async fn require_primary(connection: &mut PgConnection) -> sqlx::Result<()> {
    let row = sqlx::raw_sql("SHOW transaction_read_only")
        .fetch_one(connection)
        .await?;
    match row.try_get(0)? {
        "off" => Ok(()),
        _ => Err(sqlx::Error::Protocol("the server is read-only".into())),
    }
}

pub(super) fn note_refused_write() {
    *REFUSED_AT.lock() = Some(Instant::now());
}

/// Connects once, and has the pool use the planner's settings if the server takes them. A pooler
/// does not.
pub(super) async fn reach(pool: &PgPool) -> anyhow::Result<()> {
    let options = PgConnectOptions::clone(&pool.connect_options());
    let tuned = options.clone().options(PLANNER_SETTINGS);
    if let Ok(connection) = tuned.connect().await {
        pool.set_connect_options(tuned);
        connection.close().await?;
    }
    // Each names its first statement alike, which clashes if they share a server's connection.
    let mut connections = [options.connect().await?, options.connect().await?];
    for connection in &mut connections {
        let statement = sqlx::query("SELECT $1::bigint").bind(0_i64);
        match statement.execute(connection).await {
            Err(error) if is_statement_mix_up(&error) => anyhow::bail!(OLD_POOLER_ADVICE),
            outcome => outcome?,
        };
    }
    for connection in connections {
        connection.close().await?;
    }
    Ok(())
}

/// A prepared statement exists already, or does not exist.
pub(super) fn is_statement_mix_up(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    matches!(code.as_deref(), Some("42P05" | "26000"))
}
