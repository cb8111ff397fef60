//! CSV with any usual separator, and anything above its header.

use anyhow::{Context, ensure};

use super::table::{Cell, Kind, Row, Table, lacks_header};
use super::{Column, Sheet, tidy};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;
/// Put after the text. A quote that is never closed swallows it, with every row on the way.
const LAST_LINE: &str = "\0";

pub fn read(text: &str, columns: &[Column], required: usize) -> anyhow::Result<Sheet> {
    let is_header = |row: &Row| row.is_header(columns, required);
    let text = format!("{text}\n{LAST_LINE}");
    let separator = SEPARATORS
        .into_iter()
        .find(|&separator| rows(&text, separator).any(|row| is_header(&row)))
        .with_context(|| {
            format!(
                "{}; put the columns' names in the first row",
                lacks_header(columns, required)
            )
        })?;
    let text = without_spaces_before_quotes(&text, separator);
    let mut rows = rows(&text, separator)
        .skip_while(|row| !is_header(row))
        .peekable();
    let header = rows.next().context("its header is inside a quoted cell")?;
    ensure!(
        rows.peek().is_some(),
        "row {} opens a quote that is never closed",
        header.number
    );

    let mut table = Table::under(header, columns, required, String::new())?;
    while let Some(row) = rows.next() {
        let number = row.number;
        if rows.peek().is_none() {
            let is_last_line = matches!(&row.cells[..], [only] if only.text == LAST_LINE);
            ensure!(
                is_last_line,
                "row {number} opens a quote that is never closed"
            );
        } else if row.cells.len() > table.width() {
            table.refuse(number, "it has more cells than the header; put quotes around a cell that holds the separator")?;
        } else {
            table.add(row)?;
        }
    }
    Ok(table.sheet)
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut breaks_in_cells = 0;
    let cell = |text: &str| Cell {
        text: tidy(text),
        kind: Kind::Text,
    };
    std::iter::from_fn(move || {
        reader
            .read_record(&mut record)
            .ok()
            .filter(|&has_record| has_record)?;
        // The reader counts lines, empty ones too. A row is a line, but for the breaks in its
        // cells.
        breaks_in_cells += record.as_slice().matches('\n').count() as u64;
        let is_last = record.as_slice().ends_with(LAST_LINE);
        let number = reader.position().line() - breaks_in_cells - u64::from(!is_last);
        let mut cells: Vec<_> = record.iter().take(MAX_COLUMNS).map(cell).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Some(Row { number, cells })
    })
}

/// People type `a, "b, c"`, and the csv crate takes a quote after a space as text. A quote that is
/// doubled or ends its cell keeps its space.
fn without_spaces_before_quotes(text: &str, separator: u8) -> String {
    let separator = char::from(separator);
    let spaced = format!("{separator} \"");
    let mut pieces = text.split(&spaced);
    let mut tight = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let is_inside_cell = piece.starts_with(['"', '\n', separator]);
        tight.push(separator);
        tight += if is_inside_cell { " \"" } else { "\"" };
        tight += piece;
    }
    tight
}
