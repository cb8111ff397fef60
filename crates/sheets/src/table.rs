//! Rows of cells, from text or from a worksheet, as the rows of a sheet.

use std::collections::HashSet;

use anyhow::{bail, ensure};

use super::{Column, MAX_ROWS, Sheet, column_of, list_item, plain_heading};

const MAX_WARNINGS: usize = 100;
/// What a spreadsheet shows for a formula that has failed.
const ERRORS: [&str; 9] = [
    "#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!",
];

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Text,
    Date,
    /// A time, a percentage or the like, which its author sees otherwise than it is stored.
    Formatted,
    /// A formula whose value was never worked out.
    Uncalculated,
    /// It is covered by the cell to its left.
    Merged,
}

#[derive(Default)]
pub struct Row {
    /// As a spreadsheet would show it.
    pub number: u64,
    /// Without the empty ones at the end.
    pub cells: Vec<Cell>,
}

/// Takes the rows under one header.
pub struct Table<'a> {
    pub sheet: Sheet,
    columns: &'a [Column],
    required: usize,
    header: Row,
    /// For each column, the cells that hold it.
    positions: Vec<Vec<usize>>,
    /// Starts each row's source.
    prefix: String,
}

impl Cell {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.kind != Kind::Uncalculated
    }

    fn fault(&self, is_for_date: bool) -> Option<String> {
        Some(match self.kind {
            _ if ERRORS.contains(&&*self.text) => format!("holds {}, a formula that has failed; correct it", self.text),
            Kind::Uncalculated => "holds a formula with no result; open the workbook in a spreadsheet program, and save it".into(),
            Kind::Date if is_for_date => return None,
            Kind::Date | Kind::Formatted => "is stored as a number, a date or a time; format it as text, and type it again".into(),
            Kind::Text | Kind::Merged => return None,
        })
    }
}

impl Row {
    pub fn is_header(&self, columns: &[Column], required: usize) -> bool {
        let names = |needed| {
            self.cells
                .iter()
                .any(|cell| column_of(&cell.text, columns) == Some(needed))
        };
        (0..required).all(names)
    }

    /// One text across several columns.
    fn is_banner(&self) -> bool {
        let filled = self.cells.iter().filter(|cell| !cell.is_empty()).count();
        filled == 1 && self.cells.iter().any(|cell| cell.kind == Kind::Merged)
    }
}

impl<'a> Table<'a> {
    pub fn under(
        header: Row,
        columns: &'a [Column],
        required: usize,
        prefix: String,
    ) -> anyhow::Result<Self> {
        let mut sheet = Sheet::default();
        let mut positions = vec![Vec::new(); columns.len()];
        let has_own_name = |column: usize| {
            header
                .cells
                .iter()
                .any(|cell| plain_heading(&cell.text) == columns[column][0])
        };
        let mut previous: Option<usize> = None;
        let mut named = HashSet::new();
        for (position, heading) in header.cells.iter().enumerate() {
            if let Some((list, _)) = list_item(&heading.text, columns) {
                previous = Some(list);
            } else if heading.kind != Kind::Merged {
                // Beside a column called "date", one called "day" is something else.
                previous = column_of(&heading.text, columns).filter(|&column| {
                    plain_heading(&heading.text) == columns[column][0] || !has_own_name(column)
                });
                match previous {
                    Some(column) if !named.insert(column) => {
                        bail!("two columns hold the {}", columns[column][0])
                    }
                    None if !heading.is_empty() => sheet
                        .warnings
                        .push(format!("{prefix}the column {:?} is not used", heading.text)),
                    _ => {}
                }
            }
            if let Some(column) = previous {
                positions[column].push(position);
            }
        }
        for positions in &mut positions {
            positions.sort_by_key(|&position| list_item(&header.cells[position].text, columns));
        }
        Ok(Self {
            sheet,
            columns,
            required,
            header,
            positions,
            prefix,
        })
    }

    pub fn width(&self) -> usize {
        self.header.cells.len()
    }

    pub fn refuse(&mut self, number: u64, fault: &str) -> anyhow::Result<()> {
        self.sheet
            .faults
            .push(format!("{}row {number}: {fault}", self.prefix));
        self.require_room()
    }

    fn require_room(&self) -> anyhow::Result<()> {
        ensure!(
            self.sheet.rows.len() + self.sheet.faults.len() < MAX_ROWS,
            "it has more than {MAX_ROWS} rows; split it"
        );
        Ok(())
    }

    pub fn add(&mut self, row: Row) -> anyhow::Result<()> {
        self.require_room()?;
        let source = format!("{}row {}", self.prefix, row.number);
        // With one column to go by, a row whose word is "answer" would look like a header.
        if row.cells == self.header.cells
            || (self.required > 1 && row.is_header(self.columns, self.required))
        {
            return Ok(());
        }
        if row.is_banner() {
            self.sheet
                .warnings
                .push(format!("{source} is a banner, and is skipped"));
            return Ok(());
        }
        let mut texts = Vec::new();
        let mut faults = Vec::new();
        for (names, positions) in self.columns.iter().zip(&self.positions) {
            let mut parts = Vec::new();
            for &position in positions {
                let Some(cell) = row.cells.get(position).filter(|cell| !cell.is_empty()) else {
                    continue;
                };
                match cell.fault(names[0] == "date") {
                    Some(fault) => faults.push(format!(
                        "{source}: cell {} {fault}",
                        cell_name(position, row.number)
                    )),
                    None => parts.push(cell.text.as_str()),
                }
            }
            texts.push(parts.join("\n"));
        }
        for (position, cell) in row.cells.iter().enumerate() {
            let has_heading = self
                .header
                .cells
                .get(position)
                .is_some_and(|it| !it.is_empty() || it.kind == Kind::Merged);
            if !has_heading && !cell.is_empty() && self.sheet.warnings.len() < MAX_WARNINGS {
                let name = cell_name(position, row.number);
                self.sheet.warnings.push(format!(
                    "{source}: cell {name} has no heading, and is not used"
                ));
            }
        }
        if !faults.is_empty() {
            self.sheet.faults.extend(faults);
        } else if texts.iter().any(|text| !text.is_empty()) {
            self.sheet.rows.push((source, texts));
        }
        Ok(())
    }
}

/// Such as `E3`.
fn cell_name(position: usize, row: u64) -> String {
    let mut letters = String::new();
    let mut rest = position + 1;
    while rest > 0 {
        letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    format!("{letters}{row}")
}

pub fn lacks_header(columns: &[Column], required: usize) -> String {
    let needed = Vec::from_iter(
        columns[..required]
            .iter()
            .map(|names| format!("{:?}", names[0])),
    );
    let noun = if required == 1 { "column" } else { "columns" };
    format!("no row names the {noun} {}", needed.join(" and "))
}
