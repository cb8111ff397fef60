//! CSV with any usual separator, and anything above its header.

use anyhow::{Context, bail};

use super::{Column, Sheet, column_of, tidy};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// Put after the text. A quote that is never closed swallows it, with every row on the way.
const LAST_LINE: &str = "\0";

/// Rows with the numbers that a spreadsheet would show.
type Rows = Vec<(usize, Vec<String>)>;

pub fn read<const WIDTH: usize>(
    text: &str,
    columns: [Column; WIDTH],
) -> anyhow::Result<Sheet<WIDTH>> {
    let is_header = |cells: &[String]| {
        (0..2).all(|needed| {
            cells
                .iter()
                .any(|cell| column_of(cell, &columns) == Some(needed))
        })
    };
    let with_header = |separator| {
        let mut rows = split(text, separator);
        let header = rows.iter().position(|(_, cells)| is_header(cells))?;
        Some(rows.split_off(header))
    };
    let no_header = || {
        format!(
            "it is not plain JSON, and no row names the columns {:?} and {:?}",
            columns[0][0], columns[1][0]
        )
    };
    let mut rows = SEPARATORS
        .into_iter()
        .find_map(with_header)
        .with_context(no_header)?;
    if let Some((number, _)) = rows.pop().filter(|(_, cells)| *cells != [LAST_LINE]) {
        bail!("row {number} opens a quote that is never closed");
    }
    let (_, header) = rows.remove(0);

    let mut sheet = Sheet::default();
    let places: Vec<Option<usize>> = header
        .iter()
        .map(|heading| column_of(heading, &columns))
        .collect();
    for (position, (heading, place)) in header.iter().zip(&places).enumerate() {
        match place {
            Some(column) if places[..position].contains(place) => {
                bail!("two columns hold the {}", columns[*column][0])
            }
            None if !heading.is_empty() => sheet.unused_columns.push(heading.clone()),
            _ => {}
        }
    }
    for (number, cells) in rows {
        if cells.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
            sheet.faults.push(format!(
                "row {number}: it has more cells than the header; put quotes around a cell that holds the separator"
            ));
            continue;
        }
        let cell_of = |column| {
            places
                .iter()
                .position(|&place| place == Some(column))
                .and_then(|position| cells.get(position))
        };
        let row: [String; WIDTH] =
            std::array::from_fn(|column| cell_of(column).cloned().unwrap_or_default());
        if row.iter().any(|cell| !cell.is_empty()) && !is_header(&cells) {
            sheet.rows.push((format!("row {number}"), row));
        }
    }
    Ok(sheet)
}

fn split(text: &str, separator: u8) -> Rows {
    let text = format!("{}\n{LAST_LINE}", ready_for_csv(text, separator.into()));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    (1..)
        .zip(
            reader
                .records()
                .flatten()
                .map(|record| record.iter().map(tidy).collect()),
        )
        .collect()
}

/// The csv crate takes a quote after a space as text, and passes over an empty line without counting it.
fn ready_for_csv(text: &str, separator: char) -> String {
    let (mut ready, mut is_quoted, mut previous) = (String::with_capacity(text.len()), false, '\n');
    let mut has_just_closed = false;
    for character in text.chars() {
        let starts_cell = !is_quoted && (previous == separator || previous == '\n');
        match character {
            ' ' if starts_cell => continue,
            '\n' if starts_cell && previous == '\n' => ready.push(separator),
            _ => {}
        }
        let toggles = character == '"' && (is_quoted || starts_cell || has_just_closed);
        (has_just_closed, is_quoted, previous) =
            (toggles && is_quoted, is_quoted != toggles, character);
        ready.push(character);
    }
    ready
}
