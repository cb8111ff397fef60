//! The hidden rows and merges of an ods workbook, and whether it is small enough to read. A row, a cell
//! or a space may be repeated a million times, and calamine expands all of them at once.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::ensure;
use calamine::Dimensions;

use super::grid::require_within;
use super::xml::{self, Piece, Tag};

/// With the empty ones among them.
const MAX_CELLS: u64 = 1_000_000;
/// Repeats are measured with their markup, which is longer than their text.
const XML_BYTES_A_TEXT_BYTE: u64 = 10;

#[derive(Default)]
pub struct Layout {
    /// In order, and counted from 0.
    hidden_rows: Vec<Range<u32>>,
    pub merges: Vec<Dimensions>,
}

impl Layout {
    pub fn hides(&self, number: u64) -> bool {
        let started = self
            .hidden_rows
            .partition_point(|rows| u64::from(rows.start) < number);
        self.hidden_rows[..started]
            .last()
            .is_some_and(|rows| number <= rows.end.into())
    }
}

/// By the worksheet's name.
pub fn read(content: &str, max_text_bytes: u64) -> anyhow::Result<HashMap<String, Layout>> {
    let mut scan = Scan::default();
    xml::walk(content, |piece, bytes| {
        match piece {
            Piece::Open(tag) => scan.open(&tag)?,
            Piece::Close(name) => scan.close(&name),
            Piece::Text => {}
        }
        scan.add_repeated(bytes, scan.cell_copies.saturating_sub(1));
        ensure!(
            scan.repeated_bytes <= XML_BYTES_A_TEXT_BYTE * max_text_bytes,
            "it holds too much text; split it"
        );
        Ok(())
    })?;
    Ok(scan.layouts)
}

#[derive(Default)]
struct Scan {
    layouts: HashMap<String, Layout>,
    table: Table,
    earlier_cells: u64,
    repeated_bytes: u64,
    /// Of the open row, and of the open cell if it holds anything.
    row_copies: u32,
    cell_copies: u64,
}

#[derive(Default)]
struct Table {
    name: String,
    layout: Layout,
    row: u32,
    column: u32,
    /// Up to the last cell that holds anything.
    height: u32,
    width: u32,
}

impl Scan {
    fn open(&mut self, tag: &Tag) -> anyhow::Result<()> {
        match tag.name.as_str() {
            "table:table" => self.table.name = tag.get("table:name").unwrap_or_default().into(),
            "table:table-row" => {
                self.row_copies = count(tag, "table:number-rows-repeated").max(self.row_copies);
                if matches!(tag.get("table:visibility"), Some("collapse" | "filter")) {
                    let rows = self.table.row..self.table.row.saturating_add(self.row_copies);
                    self.table.layout.hidden_rows.push(rows);
                }
            }
            "table:table-cell" | "table:covered-table-cell" => self.open_cell(tag)?,
            "text:s" => self.add_repeated(count(tag, "text:c").into(), self.cell_copies.max(1)),
            _ => {}
        }
        Ok(())
    }

    fn open_cell(&mut self, tag: &Tag) -> anyhow::Result<()> {
        let table = &mut self.table;
        let start = (table.row, table.column);
        let end = (
            table
                .row
                .saturating_add(count(tag, "table:number-rows-spanned") - 1),
            table
                .column
                .saturating_add(count(tag, "table:number-columns-spanned") - 1),
        );
        if end != start {
            table.layout.merges.push(Dimensions { start, end });
        }
        let (rows, columns) = (
            self.row_copies.max(1),
            count(tag, "table:number-columns-repeated"),
        );
        table.column = table.column.saturating_add(columns);
        let mut names = tag.attributes.keys();
        if names.any(|name| name.contains("value") || name.contains("formula")) {
            table.height = table.row.saturating_add(rows);
            table.width = table.column.max(table.width);
            require_within(u64::from(table.height) - 1, u64::from(table.width) - 1)?;
            ensure!(
                self.earlier_cells + u64::from(table.height * table.width) <= MAX_CELLS,
                "it has more than {MAX_CELLS} cells; split it"
            );
            self.cell_copies = self.cell_copies.max((rows * columns).into());
        }
        Ok(())
    }

    fn close(&mut self, name: &str) {
        match name {
            "table:table" => {
                let table = std::mem::take(&mut self.table);
                self.earlier_cells += u64::from(table.height * table.width);
                self.layouts.insert(table.name, table.layout);
            }
            "table:table-row" => {
                self.table.row = self
                    .table
                    .row
                    .saturating_add(std::mem::take(&mut self.row_copies));
                self.table.column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => self.cell_copies = 0,
            _ => {}
        }
    }

    fn add_repeated(&mut self, bytes: u64, copies: u64) {
        self.repeated_bytes = self
            .repeated_bytes
            .saturating_add(bytes.saturating_mul(copies));
    }
}

/// At least 1.
fn count(tag: &Tag, attribute: &str) -> u32 {
    let parse = |text: &str| text.parse().unwrap_or(u32::MAX);
    tag.get(attribute).map_or(1, parse).max(1)
}
