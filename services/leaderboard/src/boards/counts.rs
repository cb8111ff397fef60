//! How many entries of a board have each score, so that a rank costs the same at any size.
//!
//! SQL holds them as a log, with a row for each transaction that changed the board, however many
//! results it took. A chore compacts a board's older rows into one total. Scores appear as
//! their sort keys, so lower is always better.

use std::collections::BTreeMap;

use serde::Serialize;

/// By sort key, how the number of entries changes.
#[derive(Debug, Clone, Default, Serialize)]
#[serde(into = "Vec<(i64, i64)>")]
pub struct CountChanges(BTreeMap<i64, i64>);

impl CountChanges {
    pub fn add(&mut self, sort: i64, change: i64) {
        let sum = self.0.entry(sort).or_default();
        *sum += change;
        if *sum == 0 {
            self.0.remove(&sort);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The change in the number of entries that are better than `sort`.
    pub fn above(&self, sort: i64) -> i64 {
        self.0.range(..sort).map(|(_, change)| change).sum()
    }
}

impl From<CountChanges> for Vec<(i64, i64)> {
    fn from(changes: CountChanges) -> Self {
        changes.0.into_iter().collect()
    }
}

pub struct LogRow {
    /// Its contest's version, from the transaction that wrote it.
    pub version: i64,
    /// It stands for all the rows before it too.
    pub is_total: bool,
    /// Sort keys, each with the change in its number of entries.
    pub changes: Vec<(i64, i64)>,
}

/// A board's counts as of one version of its contest.
#[derive(Default)]
pub struct Counts {
    pub version: i64,
    /// Best first.
    scores: Vec<ScoreCount>,
}

struct ScoreCount {
    sort: i64,
    entries: i64,
    entries_above: i64,
}

impl Counts {
    pub fn of(log: Vec<LogRow>) -> Self {
        let mut counts = Self::default();
        counts.apply(log, 0);
        counts
    }

    pub fn rank(&self, sort: i64) -> i64 {
        let better = self.scores.partition_point(|score| score.sort < sort);
        let next_better = self.scores[..better].last();
        1 + next_better.map_or(0, |score| score.entries_above + score.entries)
    }

    pub fn total(&self) -> i64 {
        self.scores
            .last()
            .map_or(0, |score| score.entries_above + score.entries)
    }

    /// Each sort key that an entry has, with how many have it.
    pub fn by_sort(&self) -> Vec<(i64, i64)> {
        let held = self.scores.iter().filter(|score| score.entries > 0);
        held.map(|score| (score.sort, score.entries)).collect()
    }

    /// Applies the log up to `version` at least. Another reader may have applied some of it.
    pub fn apply(&mut self, rows: Vec<LogRow>, version: i64) {
        let known = self.version;
        for row in rows.into_iter().filter(|row| row.version > known) {
            if row.is_total {
                self.scores.clear();
            }
            self.scores
                .extend(row.changes.into_iter().map(|(sort, entries)| ScoreCount {
                    sort,
                    entries,
                    entries_above: 0,
                }));
            self.version = row.version;
        }
        if self.version > known {
            self.add_up();
        }
        self.version = self.version.max(version);
    }

    pub fn distinct_scores(&self) -> usize {
        self.scores.len()
    }

    /// Joins the changes at the end of `scores` to the rest.
    fn add_up(&mut self) {
        // A stable sort passes once over what is in order already.
        self.scores.sort_by_key(|score| score.sort);
        self.scores.dedup_by(|change, score| {
            let is_same = change.sort == score.sort;
            if is_same {
                score.entries += change.entries;
            }
            is_same
        });
        let mut entries_above = 0;
        for score in &mut self.scores {
            score.entries_above = entries_above;
            entries_above += score.entries;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(version: i64, is_total: bool, changes: &[(i64, i64)]) -> LogRow {
        LogRow {
            version,
            is_total,
            changes: changes.to_vec(),
        }
    }

    #[test]
    fn rows_apply_once_and_a_total_replaces_the_rest() {
        let first = || row(1, false, &[(-3, 1), (-7, 2)]);
        let second = || row(4, false, &[(-7, 1), (-9, 1)]);
        let mut counts = Counts::default();
        counts.apply(vec![first()], 1);
        counts.apply(vec![first(), second()], 5);
        assert_eq!([-9, -7, -3, 0].map(|sort| counts.rank(sort)), [1, 2, 5, 6]);

        let total = row(9, true, &[(-3, 1), (-7, 3)]);
        counts.apply(vec![total, row(10, false, &[(-7, -1)])], 9);
        counts.apply(vec![second()], 5);
        assert_eq!([-9, -7, -3, 0].map(|sort| counts.rank(sort)), [1, 1, 3, 4]);
        assert_eq!(counts.total(), 3);
    }
}
