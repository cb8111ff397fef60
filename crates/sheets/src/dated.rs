//! A file of any game's puzzles: a row for each, which may have a date.

use std::collections::HashMap;

use anyhow::ensure;
use wordhall_packs::saved_text;
pub use wordhall_packs::saved_text::Encoding;
use wordhall_proto::daily::v1::SheetRow;

use crate::{Column, Columns, DateOrder, Dates, without_guard, workbook};

/// Every game's columns end with it.
pub const DATE: Column = &["date", "day", "ngày"];
/// What any game's sheet may say of a puzzle.
const BYLINE: [Column; 4] = [
    &["title", "tiêuđề"],
    &["author", "byline", "tácgiả"],
    &["note"],
    &["link", "url"],
];
/// An import is one gRPC message, which holds 4 MiB.
const MAX_TEXT_BYTES: usize = 3 << 20;
/// That much text as UTF-16, with room for its line ends.
pub const MAX_FILE_MIB: u64 = 8;

pub struct DatedSheet {
    /// With what is wrong with its date, which is then as it was typed.
    pub rows: Vec<(SheetRow, Option<String>)>,
    /// Of rows that could not be read at all.
    pub faults: Vec<String>,
    pub warnings: Vec<String>,
}

impl DatedSheet {
    /// Without the dates that could not be read, so that the rest of their rows can be checked.
    pub fn readable_rows(&self) -> Vec<SheetRow> {
        let readable = |(row, date_fault): &(SheetRow, Option<String>)| SheetRow {
            date: row.date.clone().filter(|_| date_fault.is_none()),
            ..row.clone()
        };
        self.rows.iter().map(readable).collect()
    }

    pub fn all_faults(&self) -> Vec<String> {
        let mut faults = self.faults.clone();
        for (row, date_fault) in &self.rows {
            faults.extend(
                date_fault
                    .iter()
                    .map(|fault| format!("{}: {fault}", row.source)),
            );
        }
        faults
    }
}

pub fn read(
    bytes: &[u8],
    encoding: &'static Encoding,
    order: Option<DateOrder>,
    columns: Columns,
) -> anyhow::Result<DatedSheet> {
    ensure!(
        bytes.len() as u64 <= MAX_FILE_MIB << 20,
        "it is larger than {MAX_FILE_MIB} MiB; split it"
    );
    let names = with_byline(columns);
    let sheet = if workbook::is_meant(bytes) {
        workbook::read(bytes, &names, columns.required, MAX_TEXT_BYTES)?
    } else {
        let text = saved_text::decode(bytes, encoding, MAX_FILE_MIB)?;
        ensure!(
            text.len() <= MAX_TEXT_BYTES,
            "it holds more than {} MiB of text; split it",
            MAX_TEXT_BYTES >> 20
        );
        crate::read_text(&text, &names, columns.required)?
    };
    ensure!(
        !sheet.rows.is_empty() || !sheet.faults.is_empty(),
        "{}",
        [&["it holds no puzzle".into()], &sheet.warnings[..]]
            .concat()
            .join("; ")
    );
    let typed_dates = sheet.rows.iter().filter_map(|(_, cells)| cells.last());
    let dates = Dates::new(order, typed_dates.map(String::as_str));
    let dated = |(source, cells)| row(source, cells, &names, &dates);
    Ok(DatedSheet {
        warnings: sheet.warnings,
        faults: sheet.faults,
        rows: sheet.rows.into_iter().map(dated).collect(),
    })
}

/// CSV that reads back as the same rows.
pub fn write(rows: &[SheetRow], columns: Columns) -> anyhow::Result<Vec<u8>> {
    let names = Vec::from_iter(with_byline(columns).iter().map(|names| names[0]));
    let cells = |row: &SheetRow| {
        let text = |&name: &&str| match name == DATE[0] {
            true => row.date().to_owned(),
            false => row.cells.get(name).cloned().unwrap_or_default(),
        };
        Vec::from_iter(names.iter().map(text))
    };
    crate::write(&names, rows.iter().map(cells))
}

fn with_byline(columns: Columns) -> Vec<Column> {
    let (own, date) = columns.names.split_at(columns.names.len() - 1);
    [own, &BYLINE, date].concat()
}

fn row(
    source: String,
    mut cells: Vec<String>,
    columns: &[Column],
    dates: &Dates,
) -> (SheetRow, Option<String>) {
    let typed_date = cells
        .pop()
        .map(without_guard)
        .filter(|date| !date.is_empty());
    let (date, date_fault) = match typed_date.as_deref().map(|typed| dates.parse(typed)) {
        Some(Ok(parsed)) => (Some(parsed.to_string()), None),
        Some(Err(fault)) => (typed_date, Some(fault)),
        None => (None, None),
    };
    let names = columns.iter().map(|names| names[0].to_owned());
    let mut cells: HashMap<_, _> = names.zip(cells.into_iter().map(without_guard)).collect();
    // In Define, a link that is a word names the dictionary entry.
    if cells.get("entry").is_some_and(String::is_empty) && !cells["link"].contains(['.', ':', '/'])
    {
        let entry = cells.insert("link".into(), String::new());
        cells.insert("entry".into(), entry.unwrap_or_default());
    }
    (
        SheetRow {
            source,
            cells,
            date,
        },
        date_fault,
    )
}
