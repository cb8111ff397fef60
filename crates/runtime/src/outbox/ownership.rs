//! Which replica sends an entry: while it is fresh, the one that stored it, and after that the one
//! that holds the outbox's lease. Two may overlap for a moment, and the receiver drops the repeat.

use std::sync::atomic::{AtomicI64, Ordering};

use super::queue::Queue;
use crate::{Clock, Result};

const FRESH_MS: i64 = 1500;
const LEASE_MS: i64 = 3000;
/// An id is a UUID in hex. It starts with its time, and its random end is replaced by a replica's tag.
const TIME_DIGITS: usize = 12;
const TAG_START: usize = 26;

pub struct Ownership {
    tag: String,
    /// When this replica's lease ends. It is the stored value for as long as nobody else has taken over.
    lease_end: AtomicI64,
}

impl Ownership {
    pub fn new() -> Self {
        Self {
            tag: hex::encode(rand::random::<[u8; 3]>()),
            lease_end: AtomicI64::new(0),
        }
    }

    pub fn new_id(&self) -> String {
        let mut id = uuid::Uuid::now_v7().simple().to_string();
        id.replace_range(TAG_START.., &self.tag);
        id
    }

    pub fn is_own(&self, id: &str) -> bool {
        id.ends_with(&self.tag)
    }

    /// Takes or renews the lease, unless another replica has it.
    pub async fn hold_lease(&self, queue: &Queue) -> Result<bool> {
        let now = real_time();
        let own_end = self.lease_end.load(Ordering::Relaxed);
        if (now + LEASE_MS / 2..=now + LEASE_MS).contains(&own_end) {
            return Ok(true);
        }
        let stored_end = queue.lease_end().await?;
        let is_taken =
            stored_end.is_some_and(|end| end != own_end && is_within(end, now, LEASE_MS));
        if is_taken || !queue.replace_lease(stored_end, now + LEASE_MS).await? {
            return Ok(false);
        }
        self.lease_end.store(now + LEASE_MS, Ordering::Relaxed);
        Ok(true)
    }
}

pub fn is_fresh(id: &str) -> bool {
    let made_at = id
        .get(..TIME_DIGITS)
        .and_then(|digits| i64::from_str_radix(digits, 16).ok());
    made_at.is_some_and(|made_at| is_within(made_at + FRESH_MS, real_time(), FRESH_MS))
}

/// Whether a span has yet to end. One that would end much too late was made by a wrong clock.
fn is_within(end: i64, now: i64, length: i64) -> bool {
    (now..now + 2 * length).contains(&end)
}

/// Ids hold the system's time, whatever the games' clock says.
fn real_time() -> i64 {
    Clock::system().now()
}
