//! Turns word2vec text or binary, fastText `.vec` and GloVe files into a pack, a row at a time.

mod binary;
mod text;

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs::Encoding;
use wordhall_text::{Orthography, is_offensive_in};

use crate::vectors::{Class, VectorWriter};
use crate::{VectorPack, progress, saved_text};

const COMBINING_ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36F}';
const BUFFER_BYTES: usize = 1 << 16;

pub struct Imported {
    pub writer: VectorWriter,
    /// Rows for punctuation, numbers, blank or cut tokens, and others that nobody could guess.
    pub not_words: usize,
    /// Rows whose word came earlier, perhaps in another case or spelling.
    pub repeats: usize,
}

/// Imports a file, which may be gzipped. `reference` tells which words make fair targets.
pub fn import_file(
    path: &Path,
    encoding: &'static Encoding,
    language: &str,
    reference: Option<&VectorPack>,
) -> anyhow::Result<Imported> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let bar = progress::bar(
        &format!("Reading {}", path.display()),
        file.metadata()?.len(),
    );
    import(bar.wrap_read(file), encoding, language, reference)
        .with_context(|| format!("cannot import {}", path.display()))
}

pub fn import(
    source: impl Read,
    encoding: &'static Encoding,
    language: &str,
    reference: Option<&VectorPack>,
) -> anyhow::Result<Imported> {
    let mut source = BufReader::new(source);
    let mut source: Box<dyn Read> = if source.fill_buf()?.starts_with(&[0x1F, 0x8B]) {
        Box::new(flate2::bufread::MultiGzDecoder::new(source))
    } else {
        Box::new(source)
    };
    let mut start = Vec::new();
    source
        .by_ref()
        .take(BUFFER_BYTES as u64)
        .read_to_end(&mut start)?;
    saved_text::refuse_other_formats(&start)?;
    let whole = start.as_slice().chain(source);

    let mut imported = None;
    let mut undecodable = 0;
    let mut add = |token: &str, vector: &[f32]| {
        let imported = match &mut imported {
            Some(imported) => imported,
            None => {
                let writer = VectorWriter::new(language, vector.len())?;
                imported.insert(Imported {
                    writer,
                    not_words: 0,
                    repeats: 0,
                })
            }
        };
        ensure!(
            vector.iter().all(|value| value.is_finite()),
            "a value is not a finite number"
        );
        undecodable += usize::from(token.contains(char::REPLACEMENT_CHARACTER));
        let Some(word) = as_word(language, token) else {
            imported.not_words += 1;
            return Ok(());
        };
        let class = classify(language, token, &word, reference);
        if imported.writer.push(&word, class, vector).is_none() {
            imported.repeats += 1;
        }
        Ok(())
    };
    match binary::header(&start) {
        Some(shape) => binary::read(
            BufReader::with_capacity(BUFFER_BYTES, whole),
            shape,
            &mut add,
        )?,
        None => text::read(whole, encoding, &mut add)?,
    }
    let imported = imported.filter(|imported| imported.writer.word_count() > 0);
    let imported = imported.context("it holds no word vectors")?;
    // Trainers cut a few long tokens in the middle of a character. More means another encoding.
    ensure!(
        undecodable <= 1 + imported.writer.word_count() / 100,
        "{undecodable} of its words are not {} text; name its encoding, as in --encoding windows-1252",
        encoding.name()
    );
    Ok(imported)
}

/// Receives each row's token and values.
type AddRow<'a> = dyn FnMut(&str, &[f32]) -> anyhow::Result<()> + 'a;

/// The rows and dimensions that a header line promises.
#[derive(Clone, Copy)]
struct Shape {
    rows: usize,
    dimensions: usize,
}

impl Shape {
    fn parse(line: &str) -> Option<Self> {
        let (rows, dimensions) = line.trim().split_once(char::is_whitespace)?;
        Some(Self {
            rows: rows.parse().ok()?,
            dimensions: dimensions.trim().parse().ok()?,
        })
    }
}

fn as_word(language: &str, token: &str) -> Option<String> {
    // Normalising would turn `</s>`, `dog,` or a cut token into a word, and take that word's row.
    let is_letter = |c: char| c.is_alphabetic() || COMBINING_ACCENTS.contains(&c);
    if !token.starts_with(is_letter) || !token.ends_with(is_letter) {
        return None;
    }
    Some(
        Orthography::of(language)
            .normalize(token)
            .ok()?
            .into_owned(),
    )
}

fn classify(language: &str, token: &str, word: &str, reference: Option<&VectorPack>) -> Class {
    if is_offensive_in(language, word) {
        return Class::Offensive;
    }
    match reference {
        Some(pack) => pack
            .find_exact(word)
            .map_or(Class::Ordinary, |row| pack.class(row)),
        None if token.chars().any(char::is_uppercase) || word.chars().count() < 2 => {
            Class::Ordinary
        }
        None => Class::Target,
    }
}
