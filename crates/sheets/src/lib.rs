//! Tables as people really save them, in CSV, JSON, xlsx or ods.

pub mod dated;
mod dates;
mod delimited;
mod json;
pub mod puzzles;
mod table;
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
    /// Of whatever was not read.
    pub warnings: Vec<String>,
}

pub fn read(text: &str, columns: Columns) -> anyhow::Result<Sheet> {
    read_text(text, columns.names, columns.required)
}

fn read_text(text: &str, columns: &[Column], required: usize) -> anyhow::Result<Sheet> {
    let text = without_fences(text);
    ensure!(!text.trim().is_empty(), "it is empty");
    if json::is_meant(&text) {
        json::read(&text, columns)
    } else {
        delimited::read(&text, columns, required)
    }
}

/// Text that is copied from a chat or a document may bring Markdown's fences. Their lines stay, empty.
fn without_fences(text: &str) -> String {
    let is_fence = |line: &str| {
        line.trim()
            .strip_prefix("```")
            .is_some_and(|rest| rest.chars().all(char::is_alphanumeric))
    };
    Vec::from_iter(
        text.split('\n')
            .map(|line| if is_fence(line) { "" } else { line }),
    )
    .join("\n")
}

/// CSV in which no cell is a formula.
pub fn write<Row: AsRef<[String]>>(
    header: &[&str],
    rows: impl Iterator<Item = Row>,
) -> anyhow::Result<Vec<u8>> {
    // Without the byte-order mark, Excel reads the file in a legacy code page.
    let mut out = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
    out.write_record(header)?;
    for row in rows {
        out.write_record(row.as_ref().iter().map(|cell| inert(cell)))?;
    }
    Ok(out.into_inner()?)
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
    let plain = plain_heading(heading);
    columns
        .iter()
        .position(|names| names.contains(&plain.as_str()))
}

/// The list and the number of a heading such as "Hint 2". A list's column has a plural for its name.
fn list_item(heading: &str, columns: &[Column]) -> Option<(usize, u32)> {
    let plain = plain_heading(heading);
    let item = plain.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = plain[item.len()..].parse().ok()?;
    let column = column_of(item, columns).or_else(|| column_of(&format!("{item}s"), columns))?;
    columns[column][0]
        .ends_with('s')
        .then_some((column, number))
}

fn plain_heading(heading: &str) -> String {
    heading
        .to_lowercase()
        .chars()
        .filter(|c| c.is_alphanumeric())
        .collect()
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
