//! CSV with any usual separator, and anything above its header.

use anyhow::{Context, bail, ensure};

use super::{Columns, MAX_ROWS, Sheet, column_of, tidy};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;
/// Put after the text. A quote that is never closed swallows it, with every row on the way.
const LAST_LINE: &str = "\0";

struct Row {
    /// As a spreadsheet would show it.
    number: u64,
    /// Without the empty ones at the end.
    cells: Vec<String>,
}

pub fn read(text: &str, columns: Columns) -> anyhow::Result<Sheet> {
    let Columns {
        names: columns,
        required,
    } = columns;
    let is_header = |row: &Row| {
        let names = |needed| {
            row.cells
                .iter()
                .any(|cell| column_of(cell, columns) == Some(needed))
        };
        (0..required).all(names)
    };
    let text = format!("{text}\n{LAST_LINE}");
    let separator = SEPARATORS
        .into_iter()
        .find(|&separator| rows(&text, separator).any(|row| is_header(&row)))
        .with_context(|| {
            let needed = Vec::from_iter(
                columns[..required]
                    .iter()
                    .map(|names| format!("{:?}", names[0])),
            );
            let noun = if required == 1 { "column" } else { "columns" };
            format!(
                "it is not plain JSON, and no row names the {noun} {}",
                needed.join(" and ")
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

    let mut sheet = Sheet::default();
    let mut positions = vec![None; columns.len()];
    for (position, heading) in header.cells.iter().enumerate() {
        match column_of(heading, columns) {
            Some(column) if positions[column].is_some() => {
                bail!("two columns hold the {}", columns[column][0])
            }
            Some(column) => positions[column] = Some(position),
            None if heading.is_empty() => {}
            None => sheet.unused_columns.push(heading.clone()),
        }
    }
    while let Some(row) = rows.next() {
        let number = row.number;
        if rows.peek().is_none() {
            ensure!(
                row.cells == [LAST_LINE],
                "row {number} opens a quote that is never closed"
            );
            break;
        }
        ensure!(
            sheet.rows.len() + sheet.faults.len() < MAX_ROWS,
            "it has more than {MAX_ROWS} rows; split it"
        );
        if row.cells.len() > header.cells.len() {
            sheet.faults.push(format!(
                "row {number}: it has more cells than the header; put quotes around a cell that holds the separator"
            ));
            continue;
        }
        let cell_at = |position: Option<usize>| row.cells.get(position?).cloned();
        let cells = Vec::from_iter(
            positions
                .iter()
                .map(|&position| cell_at(position).unwrap_or_default()),
        );
        // With one column to go by, a row whose word is "answer" would look like a header.
        let repeats_header = row.cells == header.cells || (required > 1 && is_header(&row));
        if cells.iter().any(|cell| !cell.is_empty()) && !repeats_header {
            sheet.rows.push((format!("row {number}"), cells));
        }
    }
    Ok(sheet)
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut breaks_in_cells = 0;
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
        let mut cells: Vec<_> = record.iter().take(MAX_COLUMNS).map(tidy).collect();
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
