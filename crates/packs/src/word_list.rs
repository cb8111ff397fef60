//! Reads a plain word list, one word a line.

use wordhall_text::{Orthography, is_offensive};

use crate::language::{Draft, UNRATED_LEVEL};

#[derive(Default)]
pub struct WordList {
    pub words: Vec<Draft>,
    /// Capitalised lines in a list that is mostly lower case.
    pub names: usize,
    /// Lines with digits, punctuation or, outside Vietnamese, spaces.
    pub not_words: usize,
}

/// Blank lines, `#` comments, quotes, further columns and Hunspell's `/FLAGS` are passed over.
pub fn parse(language: &str, text: &str) -> WordList {
    let orthography = Orthography::of(language);
    let first_fields = text
        .lines()
        .filter_map(|line| line.trim().split(['\t', ',', ';', '/']).next());
    let fields: Vec<&str> = first_fields
        .map(|field| field.trim().trim_matches('"').trim())
        .filter(|field| !field.is_empty() && !field.starts_with('#'))
        .collect();
    let is_capitalised = |field: &str| field.chars().any(char::is_uppercase);
    let capitals_mark_names =
        fields.iter().filter(|field| is_capitalised(field)).count() * 2 < fields.len();
    let is_one_word =
        |word: &str| orthography == Orthography::Vietnamese || !word.contains([' ', '-', '\'']);

    let mut list = WordList::default();
    for field in fields {
        match orthography.normalize(field) {
            _ if capitals_mark_names && is_capitalised(field) => list.names += 1,
            Ok(word) if is_one_word(&word) => {
                let offensive = orthography != Orthography::Plain && is_offensive(&word);
                list.words.push(Draft {
                    offensive,
                    ..Draft::headword(word.into_owned(), UNRATED_LEVEL)
                });
            }
            _ => list.not_words += 1,
        }
    }
    list
}
