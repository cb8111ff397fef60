use std::collections::HashMap;
use std::io::{self, Write};

use anyhow::ensure;
use wordhall_text::Orthography;

use super::{Class, Header, MAX_DIMENSIONS, Target, coarse, stride};
use crate::container::{self, Kind};
use crate::index::KeyIndex;

/// Collects words, commonest first, keeping a byte a dimension.
pub struct VectorWriter {
    language: String,
    dimensions: usize,
    keys: KeyIndex,
    lines: String,
    rows: Vec<u8>,
    /// In the order of their rows.
    pub(crate) targets: Vec<Target>,
    /// By the key of a word that is yet to be added, the rows of the other words that it is a form of.
    pub(crate) bases: HashMap<String, Vec<usize>>,
    pub(crate) has_coarse_rows: bool,
}

impl VectorWriter {
    pub fn new(language: &str, dimensions: usize) -> anyhow::Result<Self> {
        ensure!(
            wordhall_text::is_language_code(language),
            "{language:?} is not a language code such as vi or en"
        );
        ensure!(
            (1..=MAX_DIMENSIONS).contains(&dimensions),
            "vectors have 1 to {MAX_DIMENSIONS} dimensions"
        );
        Ok(Self {
            language: language.into(),
            dimensions,
            keys: KeyIndex::default(),
            lines: String::new(),
            rows: vec![],
            targets: vec![],
            bases: HashMap::new(),
            has_coarse_rows: false,
        })
    }

    pub fn word_count(&self) -> usize {
        self.rows.len() / stride(self.dimensions)
    }

    /// Fails if no round could be played with these vectors.
    pub fn check_playable(&self) -> anyhow::Result<()> {
        super::check_playable(&self.rows, self.dimensions)
    }

    /// Adds a normalised word and returns its row, unless an equivalent spelling came earlier.
    pub fn push(&mut self, word: &str, class: Class, vector: &[f32]) -> Option<usize> {
        let (_, code) = Class::CODES
            .into_iter()
            .find(|&(listed, _)| listed == class)?;
        let row = self.word_count();
        self.add_line(word, code)?;
        // Only a row's direction matters, so each uses the whole range of a byte.
        let largest = vector
            .iter()
            .fold(f32::MIN_POSITIVE, |largest, value| largest.max(value.abs()));
        self.rows.extend(
            vector
                .iter()
                .map(|value| (value / largest * 127.0).round() as i8 as u8),
        );
        self.rows.resize((row + 1) * stride(self.dimensions), 0);
        Some(row)
    }

    /// Makes a normalised word resolve to an earlier row, unless it has one of its own.
    pub fn alias(&mut self, word: &str, row: usize) {
        self.add_line(word, &row.to_string());
    }

    /// Writes the pack, with its first `common` words as the ones that neighbours are ranked among.
    pub fn finish(mut self, common: usize, out: &mut dyn Write) -> io::Result<()> {
        let common = common.min(self.word_count());
        if self.has_coarse_rows {
            let stride = stride(self.dimensions);
            let rare = self.rows.split_off(common * stride);
            self.rows.extend(rare.chunks(stride).flat_map(coarse::pack));
        }
        let header = Header {
            language: self.language,
            dimensions: self.dimensions,
            common,
            has_coarse_rows: self.has_coarse_rows,
            targets: self.targets,
        };
        container::write(out, Kind::Vectors, &header, &self.lines, &self.rows)
    }

    fn add_line(&mut self, word: &str, last_field: &str) -> Option<()> {
        let key = Orthography::of(&self.language).key(word);
        self.keys.insert(&key).then_some(())?;
        self.lines.extend([
            word,
            "\t",
            if key == word { "" } else { &key },
            "\t",
            last_field,
        ]);
        for base in self.bases.get(&*key).into_iter().flatten() {
            self.lines += &format!("\t{base}");
        }
        self.lines.push('\n');
        Some(())
    }
}
