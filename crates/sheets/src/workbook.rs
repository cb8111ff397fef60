//! Workbooks. A worksheet is turned into CSV, so that it reads just as it would if saved so.

use std::io::{Cursor, Read};

use anyhow::{Context, anyhow, bail, ensure};
use calamine::{DataRef, DataType, Reader, Xlsx};

use super::{Columns, Sheet, delimited};

const MAX_UNZIPPED_MIB: u64 = 32;
const MAX_COLUMNS: u32 = 100;
const MAX_ROW_NUMBER: u32 = 100_000;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn is_meant(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Reads the first worksheet that has the columns.
pub fn read(bytes: &[u8], columns: Columns, max_text_bytes: usize) -> anyhow::Result<Sheet> {
    require_small_when_unzipped(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes))
        .context("it is a zip file, but no xlsx workbook; save the sheet as xlsx or CSV")?;
    let mut first_error = None;
    for name in workbook.sheet_names() {
        let sheet = to_csv(&mut workbook, &name, max_text_bytes)
            .and_then(|text| delimited::read(&text, columns));
        match sheet.with_context(|| format!("in the worksheet {name:?}")) {
            Ok(sheet) => return Ok(sheet),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.context("it has no worksheet")?)
}

/// A zip file's own account of its sizes may be false, so they are counted.
fn require_small_when_unzipped(bytes: &[u8]) -> anyhow::Result<()> {
    let damaged =
        || anyhow!("it is a damaged or locked zip file; save the workbook again, or as CSV");
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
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

fn to_csv(workbook: &mut Workbook, name: &str, max_bytes: usize) -> anyhow::Result<String> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    let mut bytes = 0;
    let mut cells = workbook.worksheet_cells_reader(name)?;
    while let Some(cell) = cells.next_cell()? {
        let (row, column) = cell.get_position();
        let text =
            text_of(cell.get_value()).with_context(|| format!("in row {}", u64::from(row) + 1))?;
        if text.is_empty() {
            continue;
        }
        ensure!(
            row < MAX_ROW_NUMBER && column < MAX_COLUMNS,
            "it has cells past row {MAX_ROW_NUMBER} or column {MAX_COLUMNS}"
        );
        // The empty cells before it take room too.
        bytes += text.len() + column as usize;
        ensure!(
            bytes <= max_bytes,
            "it holds more than {} MiB of text; split it",
            max_bytes >> 20
        );
        let row = grown_to(&mut rows, row);
        *grown_to(row, column) = text;
    }
    let mut out = csv::WriterBuilder::new()
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        out.write_record(row)?;
    }
    Ok(String::from_utf8(out.into_inner()?)?)
}

fn grown_to<T: Default>(items: &mut Vec<T>, index: u32) -> &mut T {
    items.resize_with(items.len().max(index as usize + 1), T::default);
    &mut items[index as usize]
}

fn text_of(value: &DataRef) -> anyhow::Result<String> {
    Ok(match value {
        DataRef::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        // A spreadsheet takes the words "true" and "false" for these.
        DataRef::Bool(value) => value.to_string(),
        DataRef::Error(error) => bail!("a formula has failed with {error}"),
        other => other.as_string().unwrap_or_default(),
    })
}
