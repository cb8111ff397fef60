//! Turns word2vec text or binary, fastText `.vec` and GloVe files into a pack, a row at a time.

mod binary;
mod text;

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use wordhall_text::{Orthography, is_offensive};

use crate::vectors::{Class, VectorWriter};
use crate::{VectorPack, progress};

const BUFFER_BYTES: usize = 1 << 16;

pub struct Imported {
    pub writer: VectorWriter,
    /// Rows for punctuation, numbers and other tokens that nobody could guess.
    pub not_words: usize,
    /// Rows whose word came earlier, perhaps in another case or spelling.
    pub repeats: usize,
}

/// Imports a file, which may be gzipped. `reference` tells which words make no fair target.
pub fn import_file(
    path: &Path,
    language: &str,
    reference: Option<&VectorPack>,
) -> anyhow::Result<Imported> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let bar = progress::bar(
        &format!("Reading {}", path.display()),
        file.metadata()?.len(),
    );
    import(bar.wrap_read(file), language, reference)
        .with_context(|| format!("cannot import {}", path.display()))
}

pub fn import(
    source: impl Read,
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
    let whole = start.as_slice().chain(source);

    let mut imported = None;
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
        match as_word(language, token) {
            Some(word)
                if imported
                    .writer
                    .push(&word, classify(token, &word, reference), vector)
                    .is_some() => {}
            Some(_) => imported.repeats += 1,
            None => imported.not_words += 1,
        }
        Ok(())
    };
    match binary::header(&start) {
        Some(shape) => binary::read(
            BufReader::with_capacity(BUFFER_BYTES, whole),
            shape,
            &mut add,
        )?,
        None => text::read(whole, &mut add)?,
    }
    imported
        .filter(|imported| imported.writer.word_count() > 0)
        .context("it holds no word vectors")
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
    // Normalising would turn `</s>` or `dog,` into a word, and take the row that belongs to it.
    let is_edge = |c: char| c.is_ascii_punctuation();
    let word = Orthography::of(language).normalize(token).ok()?;
    (!token.starts_with(is_edge) && !token.ends_with(is_edge)).then(|| word.into_owned())
}

fn classify(token: &str, word: &str, reference: Option<&VectorPack>) -> Class {
    let known = reference.and_then(|pack| Some(pack.class(pack.find_exact(word)?)));
    match known {
        _ if is_offensive(word) => Class::Offensive,
        Some(class @ (Class::Function | Class::Offensive)) => class,
        _ if token.chars().any(char::is_uppercase) || word.chars().count() < 2 => Class::Ordinary,
        _ => Class::Target,
    }
}
