use std::collections::HashSet;
use std::io::Cursor;

use anyhow::Context;
use calamine::{DataRef, Reader, Xlsx};

use super::grid::{self, Grid};
use super::{Worksheet, visible};
use crate::table::{Cell, Kind, Row};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

const PLAIN_FORMATS: [&str; 3] = ["General", "0", "@"];

pub fn worksheets(bytes: &[u8], room: &mut usize) -> anyhow::Result<Vec<Worksheet>> {
    let workbook = Xlsx::new(Cursor::new(bytes))
        .context("it is a zip file, but no workbook; save the sheet as xlsx or CSV")?;
    visible(workbook, |workbook, name| {
        rows(workbook, name, Grid::new(room))
    })
}

fn rows(workbook: &mut Workbook, name: &str, mut grid: Grid) -> anyhow::Result<Vec<Row>> {
    let formatted = formatted_numbers(workbook, name)?;
    let mut cells = workbook.worksheet_cells_reader(name)?;
    while let Some(read) = cells.next_cell_with_formula_metadata()? {
        // A program that writes formulas without working them out leaves nothing, or a zero.
        let lacks_result = matches!(read.value, DataRef::Empty | DataRef::Float(0.0));
        let cell = match read.formula.is_some() && lacks_result {
            true => Cell {
                text: String::new(),
                kind: Kind::Uncalculated,
            },
            false => grid::cell(read.value.into(), !formatted.contains(&read.pos)),
        };
        grid.set(read.pos, cell)?;
    }
    drop(cells);
    for merged in workbook.merge_cells_by_sheet_name(name)? {
        grid.merge(merged)?;
    }
    Ok(grid.into_rows())
}

/// Where a number is shown with a percent sign, a currency or the like.
fn formatted_numbers(workbook: &mut Workbook, name: &str) -> anyhow::Result<HashSet<(u32, u32)>> {
    let mut cells = workbook.worksheet_cells_reader(name)?;
    let mut positions = HashSet::new();
    while let Some((cell, style)) = cells.next_cell_with_style_id()? {
        let format = cells
            .styles()
            .get(style)
            .and_then(|style| style.number_format.as_ref());
        let is_plain = format.is_none_or(|format| PLAIN_FORMATS.contains(&&*format.format_code));
        if !is_plain && matches!(cell.get_value(), DataRef::Float(_)) {
            positions.insert(cell.get_position());
        }
    }
    Ok(positions)
}
