use std::collections::HashSet;
use std::io::Cursor;

use anyhow::Context;
use calamine::{DataRef, Reader, Xlsx};

use super::grid::{self, Grid};
use super::{Worksheet, damaged, visible, xml};
use crate::table::{Cell, Kind};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

const PLAIN_FORMATS: [&str; 3] = ["General", "0", "@"];

pub fn worksheets(bytes: &[u8], room: &mut usize) -> anyhow::Result<Vec<Worksheet>> {
    let workbook = Xlsx::new(Cursor::new(bytes))
        .context("it is a zip file, but no workbook; save the sheet as xlsx or CSV")?;
    visible(workbook, |workbook, name| {
        let mut grid = Grid::new(room);
        fill(&mut grid, workbook, name)?;
        let hidden = hidden_rows(&worksheet_xml(bytes, name).ok_or_else(damaged)?)?;
        Ok(grid.into_content(|number| hidden.contains(&number)))
    })
}

fn fill(grid: &mut Grid, workbook: &mut Workbook, name: &str) -> anyhow::Result<()> {
    let formatted = formatted_numbers(workbook, name)?;
    let mut cells = workbook.worksheet_cells_reader(name)?;
    while let Some(read) = cells.next_cell_with_formula_metadata()? {
        // A program that writes formulas without working them out leaves nothing, or a zero.
        let lacks_result = matches!(read.value, DataRef::Empty | DataRef::Float(0.0));
        let stored_bytes = match read.value {
            DataRef::SharedString(text) => text.len(),
            _ => 0,
        };
        let cell = match read.formula.is_some() && lacks_result {
            true => Cell {
                text: String::new(),
                kind: Kind::Uncalculated,
            },
            false => grid::cell(read.value.into(), !formatted.contains(&read.pos)),
        };
        // Every cell may share one long string of spaces, which is tidied away each time.
        grid.take_room(stored_bytes.saturating_sub(cell.text.len()))?;
        grid.set(read.pos, cell)?;
    }
    drop(cells);
    for merged in workbook.merge_cells_by_sheet_name(name)? {
        grid.merge(merged)?;
    }
    Ok(())
}

/// The workbook lists a worksheet by an id, which its relationships map to a file.
fn worksheet_xml(bytes: &[u8], name: &str) -> Option<String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut text_of = |ending: &str| {
        let ending = ending.to_lowercase();
        let is_meant = |path: &String| path.replace('\\', "/").to_lowercase().ends_with(&ending);
        let path = archive
            .file_names()
            .flatten()
            .map(String::from)
            .find(is_meant)?;
        std::io::read_to_string(archive.by_name(&path).ok()?).ok()
    };
    let listed = xml::find(&text_of("workbook.xml")?, |tag| {
        tag.is("sheet") && tag.get("name") == Some(name)
    })?;
    let (_, id) = listed
        .attributes
        .iter()
        .find(|(name, _)| name.ends_with(":id"))?;
    let related = xml::find(&text_of("workbook.xml.rels")?, |tag| {
        tag.get("Id") == Some(id)
    })?;
    text_of(related.get("Target")?.trim_start_matches(['.', '/']))
}

fn hidden_rows(worksheet_xml: &str) -> anyhow::Result<HashSet<u64>> {
    let mut hidden = HashSet::new();
    let mut number = 0_u64;
    xml::walk(worksheet_xml, |piece, _| {
        if let xml::Piece::Open(row) = piece
            && row.is("row")
        {
            let stated = row.get("r").and_then(|text| text.parse().ok());
            number = stated.unwrap_or(number.saturating_add(1));
            if matches!(row.get("hidden"), Some("1" | "true")) {
                hidden.insert(number);
            }
        }
        Ok(())
    })?;
    Ok(hidden)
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
