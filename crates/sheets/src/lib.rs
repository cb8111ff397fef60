//! Tables as people really save them, in CSV, JSON or xlsx.

pub mod dated;
mod dates;
mod delimited;
mod json;
pub mod puzzles;
#[cfg(test)]
mod tests;
mod workbook;

use anyhow::ensure;
pub use dates::{DateOrder, Dates};

/// More would take hundreds of megabytes to hold, with their faults.
const MAX_ROWS: usize = 200_000;

/// The names that a column goes by, in lower case and without spaces. The first is its own.
pub type Column = &'static [&'static str];

#[derive(Clone, Copy)]
pub struct Columns {
    pub names: &'static [Column],
    /// So many of the first must be there.
    pub required: usize,
}

#[derive(Debug, Default, PartialEq)]
pub struct Sheet {
    /// Where a row stood, such as "row 7", and its cell for each column that was asked for. A
    /// missing one is empty.
    pub rows: Vec<(String, Vec<String>)>,
    pub faults: Vec<String>,
    pub unused_columns: Vec<String>,
}

pub fn read(text: &str, columns: Columns) -> anyhow::Result<Sheet> {
    ensure!(!text.trim().is_empty(), "it is empty");
    if json::is_meant(text) {
        json::read(text, columns)
    } else {
        delimited::read(text, columns)
    }
}

/// Text that a spreadsheet will show, and not run as a formula.
pub fn inert(text: &str) -> String {
    if is_formula(text) {
        format!("'{text}")
    } else {
        text.into()
    }
}

/// Undoes [`inert`].
fn without_guard(cell: String) -> String {
    match cell.strip_prefix('\'') {
        Some(text) if is_formula(text) => text.into(),
        _ => cell,
    }
}

fn is_formula(text: &str) -> bool {
    text.trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Which of `columns` a heading names, whatever its case, spacing and punctuation.
fn column_of(heading: &str, columns: &[Column]) -> Option<usize> {
    let plain: String = heading
        .to_lowercase()
        .chars()
        .filter(|c| c.is_alphanumeric())
        .collect();
    columns
        .iter()
        .position(|names| names.contains(&plain.as_str()))
}

/// Without invisible characters and stray spaces. Line breaks stay, since they may part a list.
fn tidy(cell: &str) -> String {
    let visible = cell.replace(['\u{FEFF}', '\u{200B}'], "");
    let lines = visible
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}
