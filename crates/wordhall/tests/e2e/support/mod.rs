pub mod chains;
mod client;
mod daemon;
pub mod grpc;
mod hall;
pub mod host;
pub mod process;
pub mod redis_server;
mod stores;
pub mod words;

use std::time::{Duration, Instant};

pub use client::{Client, Player, Reply};
pub use daemon::Daemon;
pub use hall::{Hall, Profile, SECRET, TODAY, TOMORROW};
pub use process::{Output, Process, free_address, run};
pub use serde_json::{Value, json};
pub use stores::{OwnStores, StoreUrls};

/// Generous, because it only bounds how long a failure takes to show.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks again until the answer is yes.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let started = Instant::now();
    while !holds().await {
        assert!(
            started.elapsed() < PATIENCE,
            "it never happened that {what}"
        );
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

/// One field of each element of a JSON array.
pub fn column(rows: &Value, field: &str) -> Value {
    rows.as_array()
        .unwrap_or_else(|| panic!("{rows} is no array"))
        .iter()
        .map(|row| row[field].clone())
        .collect()
}

/// Several fields of a JSON object, so that one comparison shows them all.
pub fn pick<const N: usize>(object: &Value, fields: [&str; N]) -> Value {
    fields.iter().map(|field| object[field].clone()).collect()
}
