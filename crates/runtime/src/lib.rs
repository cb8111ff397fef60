//! What every service needs and none should write twice: serving, clients, errors, stores and
//! telemetry.

pub mod audit;
pub mod batch;
mod clock;
mod codes;
mod context;
pub mod departures;
mod error;
pub mod http_server;
pub mod input;
pub mod kv;
mod lease;
pub mod outbox;
mod pinned;
pub mod retention;
mod retry;
pub mod rpc;
mod secret;
mod service_name;
pub mod site_name;
pub mod sql;
mod steady_time;
mod stores;
pub mod telemetry;

pub use clock::Clock;
pub use codes::{normalize_code, random_code};
pub use context::Context;
pub use error::{Error, Reason, Result};
pub use lease::Lease;
pub use pinned::PinnedDays;
pub use retry::until_stored;
pub use secret::Secret;
pub use service_name::ServiceName;
pub use stores::{FINGERPRINT_KEY, Stores};

/// reqwest and redis panic on a TLS address until the process has chosen its cryptography.
// The provider that rustls prefers, aws-lc, would more than double the C code that a first build
// compiles.
#[allow(deprecated)]
pub fn install_tls_provider() {
    // It fails only when one is installed already.
    let _ = rustls::crypto::ring::default_provider().install_default();
}
