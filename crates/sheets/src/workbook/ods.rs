use std::collections::HashMap;
use std::io::Cursor;
use std::ops::Range;

use anyhow::{anyhow, ensure};
use calamine::{Dimensions, Ods, OdsError, Reader};

use super::grid::{self, Grid, require_within};
use super::{LOCKED, Worksheet, visible, xml};

/// With the empty ones among them.
const MAX_CELLS: u64 = 1_000_000;

/// `content` is the text of its content.xml.
pub fn worksheets(bytes: &[u8], content: &str, room: &mut usize) -> anyhow::Result<Vec<Worksheet>> {
    require_small_when_expanded(content, *room as u64)?;
    let workbook = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
        OdsError::Password => anyhow!(LOCKED),
        _ => anyhow!("it is a damaged ods workbook; save it again, or as CSV"),
    })?;
    let mut layouts = layouts(content);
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
        let layout = layouts.remove(name).unwrap_or_default();
        for &merged in &layout.merges {
            grid.merge(merged)?;
        }
        Ok(grid.into_content(|number| layout.hides(number)))
    })
}

#[derive(Default)]
struct Layout {
    /// In order, and counted from 0.
    hidden_rows: Vec<Range<u32>>,
    merges: Vec<Dimensions>,
}

impl Layout {
    fn hides(&self, number: u64) -> bool {
        let started = self
            .hidden_rows
            .partition_point(|rows| u64::from(rows.start) < number);
        self.hidden_rows[..started]
            .last()
            .is_some_and(|rows| number <= rows.end.into())
    }
}

/// By the worksheet's name.
fn layouts(content: &str) -> HashMap<String, Layout> {
    let mut layouts = HashMap::<String, Layout>::new();
    let mut table = String::new();
    let (mut row, mut next_row, mut column) = (0_u32, 0_u32, 0_u32);
    for tag in xml::tags(content) {
        let count = |attribute| {
            tag.get(attribute)
                .and_then(|text| text.parse().ok())
                .unwrap_or(1_u32)
                .max(1)
        };
        match tag.name.as_str() {
            "table" => {
                table = tag.get("name").unwrap_or_default().into();
                next_row = 0;
            }
            "table-row" => {
                (row, column) = (next_row, 0);
                next_row = row.saturating_add(count("number-rows-repeated"));
                if matches!(tag.get("visibility"), Some("collapse" | "filter")) {
                    layouts
                        .entry(table.clone())
                        .or_default()
                        .hidden_rows
                        .push(row..next_row);
                }
            }
            "table-cell" | "covered-table-cell" => {
                let start = (row, column);
                let end = (
                    row.saturating_add(count("number-rows-spanned") - 1),
                    column.saturating_add(count("number-columns-spanned") - 1),
                );
                if end != start {
                    layouts
                        .entry(table.clone())
                        .or_default()
                        .merges
                        .push(Dimensions { start, end });
                }
                column = column.saturating_add(count("number-columns-repeated"));
            }
            _ => {}
        }
    }
    layouts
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
