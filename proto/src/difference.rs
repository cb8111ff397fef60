//! What an edit changes, cell by cell.

use std::collections::{BTreeSet, HashMap};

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
