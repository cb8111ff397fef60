//! What an edit changes, cell by cell.

use std::collections::{BTreeSet, HashMap};

use prost::Message;

use crate::daily::v1::Difference;

impl Difference {
    /// In the order of the columns' names. A missing cell is an empty one.
    pub fn between(before: &HashMap<String, String>, after: &HashMap<String, String>) -> Vec<Self> {
        let mut differences = Vec::new();
        for column in BTreeSet::from_iter(before.keys().chain(after.keys())) {
            let before = before.get(column).map_or("", |text| text.trim());
            let after = after.get(column).map_or("", |text| text.trim());
            differences.extend(Self::of(column, before, after));
        }
        differences
    }

    /// `None` if the cell stays as it is.
    pub fn of(column: &str, before: &str, after: &str) -> Option<Self> {
        (before != after).then(|| Self {
            column: column.into(),
            before: before.into(),
            after: after.into(),
        })
    }
}

/// The bytes that an import's reply has left for differences. Those of every row of a large sheet
/// would not fit in one message.
pub struct RoomForDifferences(usize);

impl Default for RoomForDifferences {
    fn default() -> Self {
        Self(256 << 10)
    }
}

impl RoomForDifferences {
    /// Keeps all of a row's differences, or none.
    pub fn fit(&mut self, differences: &mut Vec<Difference>) {
        let bytes = differences.iter().map(Message::encoded_len).sum();
        match self.0.checked_sub(bytes) {
            Some(left) => self.0 = left,
            None => differences.clear(),
        }
    }
}
