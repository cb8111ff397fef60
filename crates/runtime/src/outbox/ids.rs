//! An entry's id is a UUID in hex. It starts with its time, and ends with the tag of the replica that
//! stored it.

use crate::Clock;

const FRESH_MS: i64 = 1500;
const TIME_DIGITS: usize = 12;
const TAG_START: usize = 26;

pub struct ReplicaTag(String);

impl ReplicaTag {
    pub fn random() -> Self {
        Self(hex::encode(rand::random::<[u8; 3]>()))
    }

    pub fn new_id(&self) -> String {
        let mut id = uuid::Uuid::now_v7().simple().to_string();
        id.replace_range(TAG_START.., &self.0);
        id
    }

    pub fn is_on(&self, id: &str) -> bool {
        id.ends_with(&self.0)
    }
}

/// Ids hold the system's time, whatever the games' clock says. One from far ahead is not fresh.
pub fn is_fresh(id: &str) -> bool {
    let made_at = id
        .get(..TIME_DIGITS)
        .and_then(|digits| i64::from_str_radix(digits, 16).ok());
    made_at.is_some_and(|made_at| (Clock::system().now() - made_at).abs() < FRESH_MS)
}
