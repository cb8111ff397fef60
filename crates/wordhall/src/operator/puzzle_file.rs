//! From a sheet's rows to puzzles.

use std::path::Path;

use anyhow::{Context, ensure};
use wordhall_proto::define_game::v1::Puzzle;

use crate::settings::TextFile;
use crate::sheet::{self, Column, DateOrder, Dates};

/// An import is one gRPC message, which holds 4 MiB.
const MAX_TEXT_BYTES: usize = 3 << 20;
/// That much text as UTF-16, with room for its line ends.
const MAX_FILE_MIB: u64 = 8;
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

pub struct PuzzleFile {
    pub puzzles: Vec<Puzzle>,
    pub faults: Vec<String>,
    pub warnings: Vec<String>,
}

pub fn read(
    path: &Path,
    text_file: &TextFile,
    order: Option<DateOrder>,
) -> anyhow::Result<PuzzleFile> {
    let text = text_file.read(path, MAX_FILE_MIB)?;
    ensure!(
        text.len() <= MAX_TEXT_BYTES,
        "{} holds more than {} MiB of text; split it",
        path.display(),
        MAX_TEXT_BYTES >> 20
    );
    let sheet =
        sheet::read(&text, COLUMNS).with_context(|| format!("cannot use {}", path.display()))?;
    ensure!(
        !sheet.rows.is_empty() || !sheet.faults.is_empty(),
        "{} holds no puzzle",
        path.display()
    );

    let unused = sheet
        .unused_columns
        .iter()
        .map(|name| format!("the column {name:?} is not used"));
    let mut file = PuzzleFile {
        puzzles: Vec::new(),
        faults: sheet.faults,
        warnings: unused.collect(),
    };
    let dates = Dates::new(
        order,
        sheet.rows.iter().map(|(_, [.., date])| date.as_str()),
    );
    let given = |cell: String| Some(cell).filter(|cell| !cell.is_empty());
    for (
        source,
        [
            word,
            definition,
            equivalents,
            sentence,
            etymology,
            difficulty,
            entry,
            date,
        ],
    ) in sheet.rows
    {
        let date = given(date).and_then(|date| {
            dates
                .parse(&date)
                .map_err(|fault| file.faults.push(format!("{source}: {fault}")))
                .ok()
        });
        let equivalents = equivalents
            .split([',', ';', '|', '\n'])
            .filter_map(|word| given(word.trim().into()))
            .collect();
        let [word, definition, sentence, etymology, difficulty] =
            [word, definition, sentence, etymology, difficulty].map(|cell| cell.replace('\n', " "));
        let entry = given(entry);
        let date = date.map(|date| date.to_string());
        file.puzzles.push(Puzzle {
            source,
            word,
            definition,
            equivalents,
            sentence,
            etymology,
            difficulty,
            entry,
            date,
        });
    }
    Ok(file)
}
