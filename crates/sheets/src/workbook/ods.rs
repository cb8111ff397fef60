use std::io::Cursor;

use anyhow::anyhow;
use calamine::{Ods, OdsError, Reader};

use super::grid::{self, Grid};
use super::{LOCKED, Worksheet, ods_layout, visible};

/// `content` is the text of its content.xml.
pub fn worksheets(bytes: &[u8], content: &str, room: &mut usize) -> anyhow::Result<Vec<Worksheet>> {
    let mut layouts = ods_layout::read(content, *room as u64)?;
    let workbook = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
        OdsError::Password => anyhow!(LOCKED),
        _ => anyhow!("it is a damaged ods workbook; save it again, or as CSV"),
    })?;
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
