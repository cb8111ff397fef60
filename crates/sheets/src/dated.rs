//! A file of any game's puzzles: a row for each, which may have a date.

use anyhow::ensure;
use wordhall_packs::saved_text;
pub use wordhall_packs::saved_text::Encoding;
use wordhall_proto::daily::v1::SheetRow;

use crate::{Column, Columns, DateOrder, Dates, inert, without_guard, workbook};

/// Every game's columns end with it.
pub const DATE: Column = &["date", "day", "ngày"];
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
    let sheet = if workbook::is_meant(bytes) {
        workbook::read(bytes, columns, MAX_TEXT_BYTES)?
    } else {
        let text = saved_text::decode(bytes, encoding, MAX_FILE_MIB)?;
        ensure!(
            text.len() <= MAX_TEXT_BYTES,
            "it holds more than {} MiB of text; split it",
            MAX_TEXT_BYTES >> 20
        );
        crate::read(&text, columns)?
    };
    ensure!(
        !sheet.rows.is_empty() || !sheet.faults.is_empty(),
        "it holds no puzzle"
    );
    let typed_dates = sheet.rows.iter().filter_map(|(_, cells)| cells.last());
    let dates = Dates::new(order, typed_dates.map(String::as_str));
    let unused = |name: &String| format!("the column {name:?} is not used");
    let dated = |(source, cells)| row(source, cells, columns, &dates);
    Ok(DatedSheet {
        warnings: sheet.unused_columns.iter().map(unused).collect(),
        faults: sheet.faults,
        rows: sheet.rows.into_iter().map(dated).collect(),
    })
}

/// CSV that reads back as the same rows.
pub fn write(rows: &[SheetRow], columns: Columns) -> anyhow::Result<Vec<u8>> {
    // Without the byte-order mark, Excel reads the file in a legacy code page.
    let mut out = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
    let names = || columns.names.iter().map(|names| names[0]);
    out.write_record(names())?;
    for row in rows {
        let text = |name| match row.cells.get(name) {
            _ if name == DATE[0] => row.date(),
            cell => cell.map_or("", String::as_str),
        };
        out.write_record(names().map(text).map(inert))?;
    }
    Ok(out.into_inner()?)
}

fn row(
    source: String,
    mut cells: Vec<String>,
    columns: Columns,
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
    let names = columns.names.iter().map(|names| names[0].to_owned());
    let cells = names.zip(cells.into_iter().map(without_guard)).collect();
    (
        SheetRow {
            source,
            cells,
            date,
        },
        date_fault,
    )
}
