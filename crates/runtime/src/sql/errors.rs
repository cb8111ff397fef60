use super::postgres::{OLD_POOLER_ADVICE, is_statement_mix_up, note_refused_write};
use crate::Error;

const SQLITE_FULL: u32 = 13;
/// Busy, locked, out of memory, read-only, I/O error and cannot open.
const SQLITE_OUTAGES: [u32; 6] = [5, 6, 7, 8, 10, 14];
const POSTGRES_READ_ONLY: &str = "25006";
const POSTGRES_DISK_FULL: &str = "53100";
/// Connection, transaction state (a standby), rollback, resources, shutdown and system errors.
const POSTGRES_OUTAGE_CLASSES: [&str; 6] = ["08", "25", "40", "53", "57", "58"];

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        if is_statement_mix_up(&error) {
            return Self::unavailable("the database", OLD_POOLER_ADVICE);
        }
        let (is_full, is_outage) = match &error {
            sqlx::Error::Database(cause) => {
                let code = cause.code().unwrap_or_default();
                if cause
                    .try_downcast_ref::<sqlx::sqlite::SqliteError>()
                    .is_some()
                {
                    let primary = code.parse::<u32>().unwrap_or_default() & 0xFF;
                    (primary == SQLITE_FULL, SQLITE_OUTAGES.contains(&primary))
                } else {
                    if code == POSTGRES_READ_ONLY {
                        note_refused_write();
                    }
                    (
                        code == POSTGRES_DISK_FULL,
                        POSTGRES_OUTAGE_CLASSES
                            .iter()
                            .any(|class| code.starts_with(class)),
                    )
                }
            }
            sqlx::Error::Io(_) | sqlx::Error::Tls(_) | sqlx::Error::Protocol(_) => (false, true),
            sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => (false, true),
            _ => (false, false),
        };
        match (is_full, is_outage) {
            (true, _) => Self::storage_full(error),
            (_, true) => Self::unavailable("the database", error),
            _ => Self::internal(error),
        }
    }
}
