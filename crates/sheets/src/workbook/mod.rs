//! Workbooks, read as their authors see them: every visible worksheet that has the columns.

mod grid;
mod ods;
mod ods_layout;
#[cfg(test)]
mod tests;
mod xlsx;
mod xml;

use std::io::{Cursor, Read};

use anyhow::{Context, anyhow, bail, ensure};
use calamine::{Reader, SheetVisible, Xlsx, XlsxError};

use super::table::{Row, Table, lacks_header};
use super::{Column, Sheet};

const MAX_UNZIPPED_MIB: u64 = 32;
const MAX_WORKSHEETS: usize = 100;
const MAX_HIDDEN_RUNS_NAMED: usize = 20;
const ZIP: &[u8] = b"PK\x03\x04";
/// Both an xls workbook and one with a password start so.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
const LOCKED: &str = "it has a password; remove that, and save it again";

struct Worksheet {
    name: String,
    /// `None` if it is hidden.
    content: Option<Content>,
}

#[derive(Default)]
struct Content {
    rows: Vec<Row>,
    /// The numbers of the rows that hold something, but are hidden or filtered out.
    hidden_rows: Vec<u64>,
}

pub fn is_meant(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn read(
    bytes: &[u8],
    columns: &[Column],
    required: usize,
    max_text_bytes: usize,
) -> anyhow::Result<Sheet> {
    let mut all = Sheet::default();
    let worksheets = worksheets(bytes, max_text_bytes)?;
    let has_several = worksheets.len() > 1;
    let mut has_header = false;
    for Worksheet { name, content } in worksheets {
        let is_visible = content.is_some();
        let Content { rows, hidden_rows } = content.unwrap_or_default();
        if !hidden_rows.is_empty() {
            all.warnings.push(hidden_rows_warning(&name, &hidden_rows));
        }
        let mut rows = rows
            .into_iter()
            .skip_while(|row| !row.is_header(columns, required));
        let Some(header) = rows.next() else {
            let cause = if is_visible {
                lacks_header(columns, required)
            } else {
                "it is hidden".into()
            };
            all.warnings
                .push(format!("the worksheet {name:?} is skipped: {cause}"));
            continue;
        };
        has_header = true;
        let prefix = if has_several {
            format!("{name:?}, ")
        } else {
            String::new()
        };
        let table = Table::under(header, columns, required, prefix);
        let mut table = table.with_context(|| format!("in the worksheet {name:?}"))?;
        rows.try_for_each(|row| table.add(row))?;
        let Sheet {
            rows,
            faults,
            warnings,
        } = table.sheet;
        if rows.is_empty() && faults.is_empty() {
            all.warnings.push(format!(
                "the worksheet {name:?} is skipped: it has only a header"
            ));
        } else if has_several {
            all.warnings.push(format!(
                "the worksheet {name:?} is used (rows: {})",
                rows.len()
            ));
        }
        all.rows.extend(rows);
        all.faults.extend(faults);
        all.warnings.extend(warnings);
    }
    ensure!(has_header, "{}", all.warnings.join("; "));
    Ok(all)
}

fn hidden_rows_warning(worksheet: &str, numbers: &[u64]) -> String {
    let runs = numbers.chunk_by(|number, next| number + 1 == *next);
    let mut runs = Vec::from_iter(runs.map(|run| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    }));
    if runs.len() > MAX_HIDDEN_RUNS_NAMED {
        runs.truncate(MAX_HIDDEN_RUNS_NAMED);
        runs.push("and more".into());
    }
    format!(
        "the worksheet {worksheet:?} has rows that are hidden or filtered out, and so are skipped ({}); show them to import them",
        runs.join(", ")
    )
}

fn worksheets(bytes: &[u8], max_text_bytes: usize) -> anyhow::Result<Vec<Worksheet>> {
    if bytes.starts_with(COMPOUND_FILE) {
        match Xlsx::new(Cursor::new(bytes)) {
            Err(XlsxError::Password) => bail!(LOCKED),
            _ => bail!("it is an xls workbook; save it as xlsx or CSV"),
        }
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    require_small_when_unzipped(&mut archive)?;
    let mut room = max_text_bytes;
    match archive.by_name("content.xml") {
        Ok(content) => ods::worksheets(
            bytes,
            // That of a workbook with a password is no text.
            &std::io::read_to_string(content).context(LOCKED)?,
            &mut room,
        ),
        Err(_) => xlsx::worksheets(bytes, &mut room),
    }
}

/// Reads those that are visible with `content_of`.
fn visible<'a, Book: Reader<Cursor<&'a [u8]>>>(
    mut book: Book,
    mut content_of: impl FnMut(&mut Book, &str) -> anyhow::Result<Content>,
) -> anyhow::Result<Vec<Worksheet>> {
    let listed = book.sheets_metadata().to_vec();
    ensure!(
        (1..=MAX_WORKSHEETS).contains(&listed.len()),
        "a workbook has 1 to {MAX_WORKSHEETS} worksheets"
    );
    let mut worksheets = Vec::new();
    for sheet in listed {
        let is_shown =
            sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet;
        let content = is_shown
            .then(|| content_of(&mut book, &sheet.name))
            .transpose()
            .with_context(|| format!("in the worksheet {:?}", sheet.name))?;
        worksheets.push(Worksheet {
            name: sheet.name,
            content,
        });
    }
    Ok(worksheets)
}

/// A zip file's own account of its sizes may be false, so they are counted.
fn require_small_when_unzipped(archive: &mut zip::ZipArchive<Cursor<&[u8]>>) -> anyhow::Result<()> {
    let mut room = MAX_UNZIPPED_MIB << 20;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|_| damaged())?;
        let size =
            std::io::copy(&mut file.take(room + 1), &mut std::io::sink()).map_err(|_| damaged())?;
        ensure!(
            size <= room,
            "it is larger than {MAX_UNZIPPED_MIB} MiB when unzipped; split it"
        );
        room -= size;
    }
    Ok(())
}

fn damaged() -> anyhow::Error {
    anyhow!("it is a damaged or locked zip file; save the workbook again, or as CSV")
}
