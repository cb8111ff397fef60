//! A worksheet's cells, gathered within limits.

use anyhow::ensure;
use calamine::{Data, Dimensions};

use super::Content;
use crate::table::{Cell, Kind, Row};
use crate::tidy;

pub const MAX_COLUMNS: u32 = 100;
pub const MAX_ROW_NUMBER: u32 = 100_000;

pub struct Grid<'a> {
    rows: Vec<Vec<Cell>>,
    /// The bytes that the workbook may still take.
    room: &'a mut usize,
}

impl<'a> Grid<'a> {
    pub fn new(room: &'a mut usize) -> Self {
        Self {
            rows: Vec::new(),
            room,
        }
    }

    pub fn get(&self, (row, column): (u32, u32)) -> Option<&Cell> {
        self.rows.get(row as usize)?.get(column as usize)
    }

    pub fn set(&mut self, (row, column): (u32, u32), cell: Cell) -> anyhow::Result<()> {
        if cell.is_empty() && cell.kind != Kind::Merged {
            return Ok(());
        }
        require_within(row.into(), column.into())?;
        let columns = grown_to(&mut self.rows, row).len();
        // The empty cells before it take room too.
        self.take_room(cell.text.len() + (column as usize + 1).saturating_sub(columns))?;
        *grown_to(&mut self.rows[row as usize], column) = cell;
        Ok(())
    }

    pub fn take_room(&mut self, bytes: usize) -> anyhow::Result<()> {
        ensure!(bytes <= *self.room, "it holds too much text; split it");
        *self.room -= bytes;
        Ok(())
    }

    /// Its text goes down each of its rows, and covers the cells to the right.
    pub fn merge(&mut self, Dimensions { start, end }: Dimensions) -> anyhow::Result<()> {
        let Some(cell) = self.get(start).filter(|cell| !cell.is_empty()).cloned() else {
            return Ok(());
        };
        let covered = Cell {
            text: String::new(),
            kind: Kind::Merged,
        };
        for row in start.0..=end.0.min(self.rows.len() as u32 - 1) {
            self.set((row, start.1), cell.clone())?;
            for column in start.1 + 1..=end.1.min(MAX_COLUMNS - 1) {
                ensure!(*self.room > 0, "it has too many merged cells");
                *self.room -= 1;
                self.set((row, column), covered.clone())?;
            }
        }
        Ok(())
    }

    /// `is_hidden` is given a row's number, which starts at 1.
    pub fn into_content(self, is_hidden: impl Fn(u64) -> bool) -> Content {
        let mut content = Content::default();
        let numbered = (1..).zip(self.rows).filter(|(_, cells)| !cells.is_empty());
        for (number, cells) in numbered {
            if is_hidden(number) {
                content.hidden_rows.push(number);
            } else {
                content.rows.push(Row { number, cells });
            }
        }
        content
    }
}

pub fn require_within(row: u64, column: u64) -> anyhow::Result<()> {
    ensure!(
        row < MAX_ROW_NUMBER.into() && column < MAX_COLUMNS.into(),
        "it has cells past row {MAX_ROW_NUMBER} or column {MAX_COLUMNS}"
    );
    Ok(())
}

/// `is_plain` if a number is shown as it is stored.
pub fn cell(value: Data, is_plain: bool) -> Cell {
    let (text, kind) = match &value {
        Data::DateTime(time) if time.is_datetime() && time.as_f64() >= 1.0 => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            (format!("{year:04}-{month:02}-{day:02}"), Kind::Date)
        }
        Data::DateTimeIso(text) => (text.clone(), Kind::Date),
        Data::DateTime(_) | Data::DurationIso(_) => (value.to_string(), Kind::Formatted),
        Data::Float(number) if !is_plain || number.fract() != 0.0 => {
            (value.to_string(), Kind::Formatted)
        }
        // A spreadsheet takes the words "true" and "false" for values, which read back as those words.
        _ => (tidy(&value.to_string()), Kind::Text),
    };
    Cell { text, kind }
}

fn grown_to<T: Default>(items: &mut Vec<T>, index: u32) -> &mut T {
    items.resize_with(items.len().max(index as usize + 1), T::default);
    &mut items[index as usize]
}
