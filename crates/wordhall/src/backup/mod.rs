//! One file that holds a whole instance, and fits either kind of store.

mod file;
mod restore;
mod save;

pub use restore::Restore;
pub use save::Backup;

/// The SQL tables that hold the key-value store when there is no Redis. A backup has that store in
/// records of its own.
const VALUES_TABLE: &str = "runtime_values";
const QUEUES_TABLE: &str = "runtime_queues";

/// What running servers hold among themselves.
const LEASES_TABLE: &str = "runtime_leases";

/// Keys that say nothing of the instance's players.
const HOUSEKEEPING_KEYS: [&str; 2] = [
    wordhall_runtime::FINGERPRINT_KEY,
    wordhall_runtime::kv::Kv::BACKUP_KEY,
];
