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

/// Keys that a running server makes for itself, and that say nothing of its players.
const HOUSEKEEPING_KEYS: [&str; 3] = [
    wordhall_runtime::outbox::RELAY_LEASE_KEY,
    wordhall_runtime::FINGERPRINT_KEY,
    wordhall_gateway::telegram::LEADER_KEY,
];
