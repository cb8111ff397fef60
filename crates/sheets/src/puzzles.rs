//! Sheets of Define puzzles.

use wordhall_proto::daily::v1::SheetRow;
use wordhall_proto::define_game::v1::Puzzle;

use crate::Columns;
use crate::dated::{DATE, DatedSheet};

pub const COLUMNS: Columns = Columns {
    required: 2,
    names: &[
        &["word", "answer"],
        &["definition", "meaning"],
        &["equivalents", "equivalent", "synonyms"],
        &["sentence", "inasentence", "example", "examplesentence"],
        &["etymology", "origin"],
        &["difficulty"],
        &["entry", "dictionaryentry"],
        DATE,
    ],
};

pub struct PuzzleSheet {
    pub rows: Vec<Row>,
    /// Of rows that could not be read as puzzles at all.
    pub faults: Vec<String>,
    pub warnings: Vec<String>,
}

pub struct Row {
    /// Its date is as it was typed if that could not be read.
    pub puzzle: Puzzle,
    pub date_fault: Option<String>,
}

impl PuzzleSheet {
    /// Without the dates that could not be read, so that the rest of their rows can be checked.
    pub fn puzzles(&self) -> Vec<Puzzle> {
        let puzzle = |row: &Row| Puzzle {
            date: row.puzzle.date.clone().filter(|_| row.date_fault.is_none()),
            ..row.puzzle.clone()
        };
        self.rows.iter().map(puzzle).collect()
    }

    pub fn all_faults(&self) -> Vec<String> {
        let of_date = |row: &Row| {
            Some(format!(
                "{}: {}",
                row.puzzle.source,
                row.date_fault.as_ref()?
            ))
        };
        self.faults
            .iter()
            .cloned()
            .chain(self.rows.iter().filter_map(of_date))
            .collect()
    }
}

impl From<DatedSheet> for PuzzleSheet {
    fn from(sheet: DatedSheet) -> Self {
        let row = |(row, date_fault)| Row {
            puzzle: puzzle(row),
            date_fault,
        };
        Self {
            warnings: sheet.warnings,
            faults: sheet.faults,
            rows: sheet.rows.into_iter().map(row).collect(),
        }
    }
}

fn puzzle(
    SheetRow {
        source,
        cells,
        date,
    }: SheetRow,
) -> Puzzle {
    Puzzle {
        source,
        date,
        ..Puzzle::from_cells(&cells)
    }
}
