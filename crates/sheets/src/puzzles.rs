//! Sheets of Define puzzles.

use anyhow::ensure;
use wordhall_packs::saved_text;
pub use wordhall_packs::saved_text::Encoding;
use wordhall_proto::define_game::v1::Puzzle;

use crate::{Column, DateOrder, Dates, inert, without_guard, workbook};

/// An import is one gRPC message, which holds 4 MiB.
const MAX_TEXT_BYTES: usize = 3 << 20;
/// That much text as UTF-16, with room for its line ends.
pub const MAX_FILE_MIB: u64 = 8;

const COLUMNS: [Column; 8] = [
    &["word", "answer"],
    &["definition", "meaning"],
    &["equivalents", "equivalent", "synonyms"],
    &["sentence", "inasentence", "example", "examplesentence"],
    &["etymology", "origin"],
    &["difficulty"],
    &["entry", "link", "dictionaryentry"],
    &["date", "day"],
];

pub struct PuzzleSheet {
    pub rows: Vec<Row>,
    /// Of rows that could not be read as puzzles at all.
    pub faults: Vec<String>,
    pub warnings: Vec<String>,
}

pub struct Row {
    /// Its date is as it was typed if that could not be read.
    pub puzzle: Puzzle,
    pub date_fault: Option<String>,
}

impl PuzzleSheet {
    /// Without the dates that could not be read, so that the rest of their rows can be checked.
    pub fn puzzles(&self) -> Vec<Puzzle> {
        let puzzle = |row: &Row| Puzzle {
            date: row.puzzle.date.clone().filter(|_| row.date_fault.is_none()),
            ..row.puzzle.clone()
        };
        self.rows.iter().map(puzzle).collect()
    }

    pub fn all_faults(&self) -> Vec<String> {
        let of_date = |row: &Row| {
            Some(format!(
                "{}: {}",
                row.puzzle.source,
                row.date_fault.as_ref()?
            ))
        };
        self.faults
            .iter()
            .cloned()
            .chain(self.rows.iter().filter_map(of_date))
            .collect()
    }
}

pub fn read(
    bytes: &[u8],
    encoding: &'static Encoding,
    order: Option<DateOrder>,
) -> anyhow::Result<PuzzleSheet> {
    ensure!(
        bytes.len() as u64 <= MAX_FILE_MIB << 20,
        "it is larger than {MAX_FILE_MIB} MiB; split it"
    );
    let sheet = if workbook::is_meant(bytes) {
        workbook::read(bytes, COLUMNS, MAX_TEXT_BYTES)?
    } else {
        let text = saved_text::decode(bytes, encoding, MAX_FILE_MIB)?;
        ensure!(
            text.len() <= MAX_TEXT_BYTES,
            "it holds more than {} MiB of text; split it",
            MAX_TEXT_BYTES >> 20
        );
        crate::read(&text, COLUMNS)?
    };
    ensure!(
        !sheet.rows.is_empty() || !sheet.faults.is_empty(),
        "it holds no puzzle"
    );
    let dates = Dates::new(
        order,
        sheet.rows.iter().map(|(_, [.., date])| date.as_str()),
    );
    let unused = sheet
        .unused_columns
        .iter()
        .map(|name| format!("the column {name:?} is not used"));
    Ok(PuzzleSheet {
        warnings: unused.collect(),
        faults: sheet.faults,
        rows: sheet
            .rows
            .into_iter()
            .map(|(source, cells)| row(source, cells, &dates))
            .collect(),
    })
}

/// CSV that reads back as the same puzzles.
pub fn write(puzzles: &[Puzzle]) -> anyhow::Result<Vec<u8>> {
    // Without the byte-order mark, Excel reads the file in a legacy code page.
    let mut out = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
    out.write_record(COLUMNS.map(|names| names[0]))?;
    for puzzle in puzzles {
        let cells: [&str; 8] = [
            &puzzle.word,
            &puzzle.definition,
            &puzzle.equivalents.join(", "),
            &puzzle.sentence,
            &puzzle.etymology,
            &puzzle.difficulty,
            puzzle.entry(),
            puzzle.date(),
        ];
        out.write_record(cells.map(inert))?;
    }
    Ok(out.into_inner()?)
}

fn row(source: String, cells: [String; 8], dates: &Dates) -> Row {
    let [
        word,
        definition,
        equivalents,
        sentence,
        etymology,
        difficulty,
        entry,
        date,
    ] = cells.map(without_guard);
    let given = |cell: &str| (!cell.is_empty()).then(|| cell.to_owned());
    let one_line = |cell: String| cell.replace('\n', " ");
    let (date, date_fault) = match given(&date).map(|typed| dates.parse(&typed)) {
        Some(Ok(parsed)) => (Some(parsed.to_string()), None),
        Some(Err(fault)) => (Some(date), Some(fault)),
        None => (None, None),
    };
    let equivalents = equivalents
        .split([',', ';', '|', '\n'])
        .filter_map(|word| given(word.trim()));
    let puzzle = Puzzle {
        source,
        word: one_line(word),
        definition: one_line(definition),
        equivalents: equivalents.collect(),
        sentence: one_line(sentence),
        etymology: one_line(etymology),
        difficulty: one_line(difficulty),
        entry: given(&entry),
        date,
    };
    Row { puzzle, date_fault }
}
