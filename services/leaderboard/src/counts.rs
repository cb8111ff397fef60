//! How many entries of a board have each score, so that a rank costs the same on a board of any size.
//!
//! SQL holds them as a log: a row for each turn that changed the board, however many results that turn took. Now and
//! then a board's rows are folded into one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use wordhall_rules::random::SplitMix64;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Query, Rows, Target, Turn, query};

const TURNS_A_FOLD: usize = 64;

/// By score, how the number of entries changes.
pub type Changes = BTreeMap<i64, i64>;
pub type ChangesByBoard = BTreeMap<String, Changes>;

pub struct LogRow {
    turn: i64,
    /// It stands for all the rows before it too.
    is_folded: bool,
    changes: Vec<(i64, i64)>,
}

impl LogRow {
    pub fn of(turn: i64, changes: Changes) -> Self {
        Self {
            turn,
            is_folded: false,
            changes: Vec::from_iter(changes),
        }
    }
}

#[derive(Default)]
pub struct Counts {
    /// Of the last row that was applied.
    pub turn: i64,
    /// Highest first: a score, its entries, and the entries above it.
    scores: Vec<(i64, i64, i64)>,
}

impl Counts {
    pub fn rank(&self, score: i64) -> i64 {
        let higher = &self.scores[..self.scores.partition_point(|&(listed, ..)| listed > score)];
        1 + higher
            .last()
            .map_or(0, |(_, entries, above)| entries + above)
    }

    /// `rows` were read from this turn or an earlier one. Another reader may have applied some meanwhile.
    pub fn apply(&mut self, rows: Vec<LogRow>) {
        let known = self.turn;
        for mut row in rows.into_iter().filter(|row| row.turn > known) {
            if row.is_folded {
                self.scores.clear();
            }
            self.turn = row.turn;
            row.changes
                .sort_unstable_by_key(|&(score, _)| Reverse(score));
            for (score, change) in row.changes {
                match self
                    .scores
                    .binary_search_by(|(listed, ..)| score.cmp(listed))
                {
                    Ok(found) => self.scores[found].1 += change,
                    Err(place) => self.scores.insert(place, (score, change, 0)),
                }
            }
        }
        if self.turn > known {
            let mut sum = 0;
            for (_, entries, above) in &mut self.scores {
                (*above, sum) = (sum, sum + *entries);
            }
        }
    }
}

pub async fn read_after(target: Target<'_>, board: &str, turn: i64) -> Result<Vec<LogRow>> {
    let later = query(
        "SELECT turn, folded, changes FROM leaderboard_counts WHERE board = $1 AND turn > $2 ORDER BY turn",
    );
    let parse = |(turn, folded, json): (i64, i64, String)| {
        Ok(LogRow {
            turn,
            is_folded: folded == 1,
            changes: serde_json::from_str(&json)?,
        })
    };
    later
        .bind(board)
        .bind(turn)
        .all(target)
        .await?
        .into_iter()
        .map(parse)
        .collect()
}

/// Logs a turn. A board whose changes net to nothing gets a row too, so that readers learn of a rename.
pub async fn writes(turn: &mut Turn, boards: &ChangesByBoard) -> Result<[Query; 2]> {
    // Not by remainder, which a board that is written every other turn might never meet.
    let folds = SplitMix64::new(turn.number.unsigned_abs()).below(TURNS_A_FOLD) == 0;
    let mut rows = Vec::new();
    for (board, changes) in boards {
        let mut changes = changes.clone();
        let earlier = if folds {
            read_after(turn.reader(), board, 0).await?
        } else {
            Vec::new()
        };
        for (score, change) in earlier.into_iter().flat_map(|row| row.changes) {
            *changes.entry(score).or_default() += change;
        }
        let changes = Vec::from_iter(changes.into_iter().filter(|&(_, change)| change != 0));
        rows.push([board.into(), serde_json::to_string(&changes)?.into()]);
    }
    let delete = query(
        "DELETE FROM leaderboard_counts WHERE turn < $1 AND board IN (SELECT listing FROM {rows})",
    );
    let folded = Rows::new(
        ["listing"],
        boards.keys().filter(|_| folds).map(|board| [board.into()]),
    );
    let insert = query(
        "INSERT INTO leaderboard_counts (turn, folded, board, changes) SELECT $1, $2, listing, changes FROM {rows}",
    );
    let insert = insert
        .bind(turn.number)
        .bind(folds)
        .rows(Rows::new(["listing", "changes"], rows));
    Ok([delete.bind(turn.number).rows(folded), insert])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(turn: i64, is_folded: bool, changes: &[(i64, i64)]) -> LogRow {
        LogRow {
            turn,
            is_folded,
            changes: changes.into(),
        }
    }

    #[test]
    fn rows_apply_once_and_a_folded_one_replaces_the_rest() {
        let mut counts = Counts::default();
        counts.apply(vec![row(1, false, &[(3, 1), (7, 2)])]);
        counts.apply(vec![
            row(1, false, &[(3, 1), (7, 2)]),
            row(4, false, &[(7, 1), (9, 1)]),
        ]);
        assert_eq!([9, 7, 3, 0].map(|score| counts.rank(score)), [1, 2, 5, 6]);
        counts.apply(vec![
            row(9, true, &[(3, 1), (7, 3)]),
            row(10, false, &[(7, -1)]),
        ]);
        counts.apply(vec![row(4, false, &[(7, 1), (9, 1)])]);
        assert_eq!([9, 7, 3, 0].map(|score| counts.rank(score)), [1, 1, 3, 4]);
    }
}
