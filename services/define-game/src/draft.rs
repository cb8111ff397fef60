//! Checks a puzzle that an operator wrote.

use wordhall_proto::define_game::v1::Puzzle;
use wordhall_rules::define;
use wordhall_runtime::{Reason, Result, input};

use crate::words::{KnownWords, normalize};

const MAX_CLUE_CHARS: usize = 500;

pub fn parse(row: &Puzzle) -> Result<define::Puzzle> {
    let clue = |text: &String| {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        input::within(
            "the length of a clue",
            text.chars().count(),
            0..=MAX_CLUE_CHARS,
        )
        .map(|_| text)
    };
    clue(&row.equivalents.join(", "))?;
    Ok(define::Puzzle {
        word: normalize(&row.word)?,
        difficulty: clue(&row.difficulty)?,
        definition: clue(&row.definition)?,
        equivalents: row.equivalents.iter().map(clue).collect::<Result<_>>()?,
        sentence: clue(&row.sentence)?,
        etymology: clue(&row.etymology)?,
        entry: row.entry.as_deref().map(normalize).transpose()?,
    })
}

/// What makes a puzzle unplayable. With `allows_unknown`, a word that the dictionary lacks does not.
pub fn faults(puzzle: &define::Puzzle, known: &KnownWords, allows_unknown: bool) -> Vec<String> {
    let word = &puzzle.word;
    let mut faults = Vec::new();
    if known.is_denied(word) {
        faults.push(format!("{word:?} is a denied word; allow it first"));
    } else if known.get(word).is_none() && !allows_unknown {
        faults.push(format!(
            "{word:?} is not in the dictionary; allow it, or let the import do so (--allow-unknown)"
        ));
    }
    if let Some(link) = puzzle
        .entry
        .as_ref()
        .filter(|link| known.entry(link).is_none())
    {
        faults.push(format!("{link:?} is not a dictionary entry to link to"));
    }
    faults
}

pub fn require_playable(puzzle: &define::Puzzle, known: &KnownWords, is_own: bool) -> Result<()> {
    match faults(puzzle, known, is_own).first() {
        Some(fault) => Err(Reason::InvalidRequest.because(fault)),
        None => Ok(()),
    }
}

pub fn warnings(puzzle: &define::Puzzle, has_target: bool) -> Vec<String> {
    let mut warnings = puzzle.faults();
    if !has_target {
        warnings.push(format!(
            "{:?} has no dictionary entry, so no bonus round; link it to one",
            puzzle.word
        ));
    }
    warnings
}
