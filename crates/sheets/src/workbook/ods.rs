use std::io::Cursor;

use anyhow::{anyhow, ensure};
use calamine::{Ods, OdsError, Reader};

use super::grid::{self, Grid, require_within};
use super::{LOCKED, Worksheet, visible};

/// With the empty ones among them.
const MAX_CELLS: u64 = 1_000_000;

/// `content` is the text of its content.xml.
pub fn worksheets(
    bytes: &[u8],
    content: &str,
    room: &mut usize,
    warnings: &mut Vec<String>,
) -> anyhow::Result<Vec<Worksheet>> {
    require_small_when_expanded(content, *room as u64)?;
    let workbook = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
        OdsError::Password => anyhow!(LOCKED),
        _ => anyhow!("it is a damaged ods workbook; save it again, or as CSV"),
    })?;
    if content.contains("<table:covered-table-cell") {
        warnings.push("in ods a merged cell counts only for its first row and column; save it as xlsx to have it filled".into());
    }
    visible(workbook, |workbook, name| {
        let mut grid = Grid::new(room);
        let range = workbook.worksheet_range(name)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.set(
                (top + row as u32, left + column as u32),
                grid::cell(value.clone(), true),
            )?;
        }
        Ok(grid.into_rows())
    })
}

/// A row or a cell may be repeated a million times, and the reader expands all of them at once.
fn require_small_when_expanded(content: &str, max_text_bytes: u64) -> anyhow::Result<()> {
    let (mut cells, mut text_bytes) = (0, 0);
    for table in content.split("<table:table ") {
        let (mut rows, mut height, mut width) = (0_u64, 0, 0);
        for row in table.split("<table:table-row").skip(1) {
            let row_repeats = repeats(row, "number-rows-repeated=");
            rows = rows.saturating_add(row_repeats);
            let mut columns = 0_u64;
            for cell in row.split('<').filter(|tag| {
                tag.starts_with("table:table-cell") || tag.starts_with("table:covered")
            }) {
                columns = columns.saturating_add(repeats(cell, "number-columns-repeated="));
                if cell.contains("value") || cell.contains("formula") {
                    require_within(rows - 1, columns - 1)?;
                    (height, width) = (rows, columns.max(width));
                    text_bytes += (row_repeats * repeats(cell, "number-columns-repeated=") - 1)
                        * row.len() as u64;
                    ensure!(
                        text_bytes <= 10 * max_text_bytes,
                        "it holds too much text; split it"
                    );
                }
            }
        }
        cells += height * width;
        ensure!(
            cells <= MAX_CELLS,
            "it has more than {MAX_CELLS} cells; split it"
        );
    }
    Ok(())
}

/// By an attribute of the tag that `xml` starts in.
fn repeats(xml: &str, attribute: &str) -> u64 {
    let tag = xml.split('>').next().unwrap_or_default();
    let value = tag
        .split_once(attribute)
        .and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
    value
        .map_or(1, |value| value.parse().unwrap_or(u64::MAX))
        .max(1)
}
