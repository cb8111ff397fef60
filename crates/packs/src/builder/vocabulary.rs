//! A vector pack's words and aliases, while its vectors are still being worked on.

use std::collections::HashMap;

use nalgebra::DMatrix;
use wordhall_text::Orthography;

use super::matrix;
use crate::vectors::{Class, Target, VectorWriter};

pub(super) struct Vocabulary {
    language: &'static str,
    /// Commonest first, one for each column of the vectors.
    words: Vec<(String, Class)>,
    aliases: Vec<(String, usize)>,
    row_of_key: HashMap<String, usize>,
    /// By key, the rows of the other words that it wins for.
    bases: HashMap<String, Vec<usize>>,
}

impl Vocabulary {
    pub fn new(language: &'static str) -> Self {
        Self {
            language,
            words: Vec::new(),
            aliases: Vec::new(),
            row_of_key: HashMap::new(),
            bases: HashMap::new(),
        }
    }

    /// Returns its row. No equivalent spelling may have come earlier.
    pub fn push(&mut self, word: &str, class: Class) -> usize {
        let row = self.words.len();
        self.row_of_key.insert(self.key(word), row);
        self.words.push((word.into(), class));
        row
    }

    /// Makes a word resolve to a row, unless it resolves already.
    pub fn alias(&mut self, word: &str, row: usize) {
        if !self.row_of_key.contains_key(&self.key(word)) {
            self.row_of_key.insert(self.key(word), row);
            self.aliases.push((word.into(), row));
        }
    }

    /// Makes a word win for another, whatever row it has itself.
    pub fn add_base(&mut self, word: &str, row: usize) {
        self.bases.entry(self.key(word)).or_default().push(row);
    }

    /// Finds a word as the finished pack will.
    pub fn find(&self, typed: &str) -> Option<usize> {
        let orthography = Orthography::of(self.language);
        let word = orthography.normalize(typed).ok()?;
        let find = |word: &str| self.row_of_key.get(&self.key(word)).copied();
        find(&word).or_else(|| {
            orthography
                .respellings(&word)
                .iter()
                .find_map(|it| find(it))
        })
    }

    pub fn class(&self, row: usize) -> Class {
        self.words[row].1
    }

    pub fn write(
        mut self,
        vectors: &DMatrix<f32>,
        common: usize,
        targets: Vec<Target>,
    ) -> anyhow::Result<Vec<u8>> {
        for target in &targets {
            self.words[target.row].1 = Class::Target;
        }
        let mut writer = VectorWriter::new(self.language, vectors.nrows())?;
        writer.bases = self.bases;
        writer.has_coarse_rows = true;
        let vectors = matrix::spread_evenly(vectors);
        for ((word, class), vector) in self.words.iter().zip(vectors.column_iter()) {
            let row = writer.push(word, *class, vector.as_slice());
            anyhow::ensure!(row.is_some(), "{word} is in the vocabulary twice");
        }
        for (word, row) in &self.aliases {
            writer.alias(word, *row);
        }
        writer.targets = targets;
        let mut file = Vec::new();
        writer.finish(common, &mut file)?;
        Ok(file)
    }

    fn key(&self, word: &str) -> String {
        Orthography::of(self.language).key(word).into_owned()
    }
}
