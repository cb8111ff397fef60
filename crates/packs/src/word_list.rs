//! Reads a plain word list, one word a line.

use wordhall_text::{Orthography, fold_letters, is_offensive_in};

use crate::language::{Draft, UNRATED_LEVEL};

#[derive(Default)]
pub struct WordList {
    pub words: Vec<Draft>,
    /// Capitalised lines in a list that is mostly lower case.
    pub names: usize,
    /// Lines with digits, punctuation or, outside Vietnamese, spaces.
    pub not_words: usize,
}

/// Blank lines, `#` comments, quotes, counts, further columns and Hunspell's `/FLAGS` are passed
/// over. In a list that is mostly lower case, so are capitalised words.
pub fn parse(language: &str, text: &str) -> WordList {
    let capitalised = entries(text).filter(|entry| is_capitalised(entry)).count();
    read(language, text, capitalised * 2 < entries(text).count())
}

/// As [`parse`], for a language such as German, in which a capital marks no name.
pub fn parse_keeping_capitalized(language: &str, text: &str) -> WordList {
    read(language, text, false)
}

/// Such a file starts with its count, and holds stems with flags that stand for their forms.
pub fn is_hunspell(text: &str) -> bool {
    let mut lines = text.lines();
    lines.next().is_some_and(is_number) && lines.any(|line| line.contains('/'))
}

fn read(language: &str, text: &str, capitals_mark_names: bool) -> WordList {
    let orthography = Orthography::of(language);
    let is_one_word =
        |word: &str| orthography == Orthography::Vietnamese || !word.contains([' ', '-', '\'']);
    let mut list = WordList::default();
    for entry in entries(text) {
        match orthography.normalize(&fold_letters(language, entry)) {
            _ if capitals_mark_names && is_capitalised(entry) => list.names += 1,
            Ok(word) if is_one_word(&word) => list.words.push(Draft {
                offensive: is_offensive_in(language, &word),
                ..Draft::headword(word.into_owned(), UNRATED_LEVEL)
            }),
            _ => list.not_words += 1,
        }
    }
    list
}

/// Each line's first column that is not a number.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.trim_start().starts_with('#'))
        .filter_map(|line| {
            let columns = line.split(['\t', ',', ';', '/']);
            let mut columns = columns.map(|column| column.trim().trim_matches('"').trim());
            columns
                .find(|column| !column.is_empty() && !is_number(column))
                .map(without_counts)
        })
}

/// Frequency lists put a count after the word, or a count or a rank before it.
fn without_counts(mut entry: &str) -> &str {
    while let Some((rest, _)) = entry.rsplit_once(' ').filter(|(_, last)| is_number(last)) {
        entry = rest.trim_end();
    }
    while let Some((_, rest)) = entry.split_once(' ').filter(|(first, _)| is_number(first)) {
        entry = rest.trim_start();
    }
    entry
}

fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) && text.trim_end().parse::<f64>().is_ok()
}

fn is_capitalised(entry: &str) -> bool {
    entry.chars().any(char::is_uppercase)
}
