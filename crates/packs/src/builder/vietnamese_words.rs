//! The Vietnamese language pack: the lexicon's words, and then those of pyvi's list.

use std::path::Path;

use super::lexicon;
use super::read_source;
use crate::language::{self, Draft};
use crate::vectors::Class;
use crate::{progress, word_list};

const LEVEL_OF_GRADE: [u8; 5] = [10, 20, 35, 50, 60];

pub fn build(lexicon: &Path, list: &Path) -> anyhow::Result<Vec<u8>> {
    let entries = lexicon::read(lexicon)?;
    let bar = progress::bar("Reading the lexicon", entries.len() as u64);
    let glossed = bar
        .wrap_iter(entries.into_iter())
        .filter(|entry| !entry.is_name)
        .map(|entry| Draft {
            offensive: entry.class == Class::Offensive,
            ..Draft::headword(entry.word, LEVEL_OF_GRADE[usize::from(entry.grade) - 1])
        });
    language::write(
        "vi",
        glossed
            .chain(word_list::parse("vi", &read_source(list)?).words)
            .collect(),
    )
}
