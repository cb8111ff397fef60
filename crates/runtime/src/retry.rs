//! The loop around every compare-and-set.

use std::time::Duration;

use crate::Result;

const FIRST_CEILING_US: u64 = 500;
const LAST_CEILING_US: u64 = 64_000;

/// Runs `attempt` until it gives a value. An attempt loads, edits and stores over the version that
/// it loaded, and gives `None` if another writer came first. The request's deadline ends the loop.
pub async fn until_stored<T, Attempt>(attempt: impl Fn() -> Attempt) -> Result<T>
where
    Attempt: Future<Output = Result<Option<T>>>,
{
    let mut ceiling = FIRST_CEILING_US;
    loop {
        if let Some(value) = attempt().await? {
            return Ok(value);
        }
        // A random wait spreads out the writers who lost.
        tokio::time::sleep(Duration::from_micros(rand::random_range(0..ceiling))).await;
        ceiling = (2 * ceiling).min(LAST_CEILING_US);
    }
}
