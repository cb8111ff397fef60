//! A vector pack: a row of signed bytes for each word, commonest first.
//!
//! A line is `spelling, key, class` for a word, or `spelling, key, row` for an alias such as an
//! inflection. The key is empty when it is the spelling. Further fields are the rows of other words
//! that it is a form of, as `leaves` is of both `leaf` and `leave`. Rows are padded with zeros to a
//! multiple of 32 bytes. Those after the common words may be [`coarse`].

mod coarse;
pub mod scan;
mod write;

use std::borrow::Cow;

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use wordhall_rules::doantu::TARGET_RANKS;
use wordhall_text::Orthography;
pub use write::VectorWriter;

use crate::container::{self, Kind, PackError, words_to_reserve};
use crate::index::KeyIndex;

/// Keeps a dot product of bytes far inside 32 bits.
pub const MAX_DIMENSIONS: usize = 4096;
const MIN_TARGETS: usize = 20;

#[derive(Serialize, Deserialize)]
struct Header {
    language: String,
    dimensions: usize,
    /// The first rows, among which neighbours are ranked.
    common: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_coarse_rows: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    targets: Vec<Target>,
}

/// What was written about a fair target. Words are given as their rows.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Target {
    pub row: usize,
    /// `easy`, `medium` or `hard`.
    pub difficulty: String,
    pub broader: Vec<usize>,
    pub synonyms: Vec<usize>,
    pub associations: Vec<usize>,
}

impl Target {
    pub fn linked_rows(&self) -> impl Iterator<Item = usize> {
        self.broader
            .iter()
            .chain(&self.synonyms)
            .chain(&self.associations)
            .copied()
    }
}

/// What the game may do with a word. Any of them can be guessed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Target,
    Ordinary,
    Function,
    Offensive,
}

impl Class {
    const CODES: [(Self, &str); 4] = [
        (Self::Target, "t"),
        (Self::Ordinary, "o"),
        (Self::Function, "f"),
        (Self::Offensive, "x"),
    ];
}

pub struct VectorPack {
    pub language: String,
    pub hash: String,
    pub dimensions: usize,
    /// How many of the first rows are common words.
    pub common: usize,
    /// In the order of their rows. An imported pack has none.
    targets: Vec<Target>,
    keys: KeyIndex,
    row_of_key: Vec<u32>,
    /// A key's number, and the row of another word that it is a form of. Sorted.
    forms: Vec<(u32, u32)>,
    key_of_row: Vec<u32>,
    classes: Vec<Class>,
    offensive_rows: Vec<usize>,
    rows: Bytes,
    coarse_rows: Bytes,
    /// Of the common rows.
    inverse_lengths: Vec<f32>,
}

fn stride(dimensions: usize) -> usize {
    dimensions.next_multiple_of(scan::LANES)
}

fn check_playable(rows: &[u8], dimensions: usize) -> anyhow::Result<()> {
    let rows = rows.chunks(stride(dimensions));
    let count = rows.len();
    let zeros = rows.filter(|row| row.iter().all(|&byte| byte == 0)).count();
    anyhow::ensure!(zeros * 2 < count, "most of its vectors are all zeros");
    anyhow::ensure!(
        count >= TARGET_RANKS.start + MIN_TARGETS,
        "it has {count} words, and needs {}: targets are drawn from those after the first {}",
        TARGET_RANKS.start + MIN_TARGETS,
        TARGET_RANKS.start
    );
    Ok(())
}

impl VectorPack {
    pub fn open(file: Bytes) -> Result<Self, PackError> {
        let opened = container::open::<Header>(Kind::Vectors, &file)?;
        let Header {
            language,
            dimensions,
            common,
            has_coarse_rows,
            targets,
        } = opened.header;
        if !wordhall_text::is_language_code(&language)
            || !(1..=MAX_DIMENSIONS).contains(&dimensions)
        {
            return Err(PackError::Damaged("its header is wrong"));
        }
        let key_count = words_to_reserve(&opened.lines);
        let mut pack = Self {
            language,
            hash: opened.hash,
            dimensions,
            common,
            targets,
            keys: KeyIndex::with_capacity(key_count),
            row_of_key: Vec::with_capacity(key_count),
            forms: Vec::new(),
            key_of_row: Vec::new(),
            classes: Vec::new(),
            offensive_rows: Vec::new(),
            rows: opened.data,
            coarse_rows: Bytes::new(),
            inverse_lengths: Vec::new(),
        };
        for line in opened.lines.lines() {
            pack.add(line)
                .ok_or(PackError::Damaged("a word's line is wrong"))?;
        }
        let mismatch = || PackError::Damaged("its rows do not match its words");
        let rare = pack.word_count().checked_sub(common).filter(|_| common > 0);
        let rare = rare.ok_or_else(mismatch)?;
        let coarse_count = if has_coarse_rows { rare } else { 0 };
        let fine_length = (pack.word_count() - coarse_count) * stride(dimensions);
        let coarse_length = coarse_count * coarse::packed_length(stride(dimensions));
        if pack.rows.len() != fine_length + coarse_length {
            return Err(mismatch());
        }
        pack.coarse_rows = pack.rows.split_off(fine_length);
        pack.forms.sort_unstable();
        let mut linked_rows = pack
            .targets
            .iter()
            .flat_map(|target| target.linked_rows().chain([target.row]));
        if linked_rows.any(|row| row >= pack.classes.len()) {
            return Err(PackError::Damaged("a target's link is wrong"));
        }
        drop(linked_rows);
        let common_rows = pack.rows.chunks(stride(dimensions)).take(common);
        pack.inverse_lengths = common_rows.map(inverse_length).collect();
        Ok(pack)
    }

    fn add(&mut self, line: &str) -> Option<()> {
        let mut fields = line.split('\t');
        let spelling = fields.next()?;
        let key = fields.next()?;
        let last = fields.next()?;
        self.keys.insert_word(spelling, key).then_some(())?;
        for base in fields {
            let number = self.row_of_key.len() as u32;
            self.forms.push((number, base.parse().ok()?));
        }
        let Some(&(class, _)) = Class::CODES.iter().find(|(_, code)| *code == last) else {
            self.row_of_key.push(
                last.parse()
                    .ok()
                    .filter(|&row| (row as usize) < self.classes.len())?,
            );
            return Some(());
        };
        if class == Class::Offensive {
            self.offensive_rows.push(self.classes.len());
        }
        self.key_of_row.push(self.row_of_key.len() as u32);
        self.row_of_key.push(self.classes.len() as u32);
        self.classes.push(class);
        Some(())
    }

    pub fn word_count(&self) -> usize {
        self.classes.len()
    }

    /// The row of a word as it was typed.
    pub fn find(&self, typed: &str) -> Option<usize> {
        Some(self.row_of_key[self.key_number(typed)?] as usize)
    }

    /// As [`find`](Self::find), but any form of `target` is that word, whatever else it may be.
    pub fn find_guess(&self, typed: &str, target: usize) -> Option<usize> {
        let noun = wordhall_text::vietnamese::without_classifier(typed);
        if noun.and_then(|noun| self.find(noun)) == Some(target) {
            return Some(target);
        }
        let number = self.key_number(typed)?;
        match self.forms.binary_search(&(number as u32, target as u32)) {
            Ok(_) => Some(target),
            Err(_) => Some(self.row_of_key[number] as usize),
        }
    }

    /// The row of a normalised word.
    pub fn find_exact(&self, word: &str) -> Option<usize> {
        let key = Orthography::of(&self.language).key(word);
        Some(self.row_of_key[self.keys.find(&key)?] as usize)
    }

    fn key_number(&self, typed: &str) -> Option<usize> {
        // Most words arrive spelled as their keys, and normalising costs far more than a look-up.
        if let Some(number) = self.keys.find(typed) {
            return Some(number);
        }
        let orthography = Orthography::of(&self.language);
        // The phow2sim protocol joins syllables with underscores.
        if orthography == Orthography::Vietnamese
            && let Some(number) = self.keys.find(&typed.replace('_', " "))
        {
            return Some(number);
        }
        let word = orthography.normalize(typed).ok()?;
        let find = |word: &str| self.keys.find(&orthography.key(word));
        find(&word).or_else(|| {
            orthography
                .respellings(&word)
                .iter()
                .find_map(|it| find(it))
        })
    }

    pub fn spelling(&self, row: usize) -> &str {
        self.keys.spelling(self.key_of_row[row] as usize)
    }

    #[inline]
    pub fn class(&self, row: usize) -> Class {
        self.classes[row]
    }

    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    pub fn target(&self, row: usize) -> Option<&Target> {
        let index = self.targets.binary_search_by_key(&row, |target| target.row);
        index.ok().map(|index| &self.targets[index])
    }

    /// Fails if no round could be played with these vectors.
    pub fn check_playable(&self) -> anyhow::Result<()> {
        check_playable(&self.rows, self.dimensions)
    }

    pub fn cosine(&self, left: usize, right: usize) -> f32 {
        if left == right {
            return 1.0;
        }
        let (left, left_scale) = self.row(left);
        let (right, right_scale) = self.row(right);
        cosine_of(scan::dot(&left, &right), left_scale, right_scale)
    }

    /// Whether `other` may be among a row's neighbours.
    pub fn lists(&self, row: usize, other: usize) -> bool {
        other < self.common && other != row && self.offensive_rows.binary_search(&other).is_err()
    }

    /// A row's cosine with each common word, in the order of their rows. It is minus infinity for
    /// those that the row never [`lists`](Self::lists).
    pub fn listed_cosines(&self, row: usize) -> Vec<f32> {
        let common_rows = &self.rows[..self.common * stride(self.dimensions)];
        let (bytes, own) = self.row(row);
        let dots = scan::dot_each(&bytes, common_rows);
        let with_lengths = dots.into_iter().zip(&self.inverse_lengths);
        let mut cosines: Vec<f32> = with_lengths
            .map(|(dot, &other)| cosine_of(dot, own, other))
            .collect();
        for &unlisted in self.offensive_rows.iter().chain([&row]) {
            if let Some(cosine) = cosines.get_mut(unlisted) {
                *cosine = f32::NEG_INFINITY;
            }
        }
        cosines
    }

    /// The `count` common, inoffensive words nearest to a row, nearest first, with their cosines.
    pub fn nearest(&self, row: usize, count: usize) -> Vec<(usize, f32)> {
        let nearer_first =
            |a: &(usize, f32), b: &(usize, f32)| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
        // Trimming at twice the size raises the floor quickly, and then most rows cost one
        // comparison.
        let mut kept = Vec::with_capacity(2 * count + 2);
        let mut floor = f32::NEG_INFINITY;
        for (other, cosine) in self.listed_cosines(row).into_iter().enumerate() {
            if cosine > floor {
                kept.push((other, cosine));
                if kept.len() > 2 * count {
                    floor = kept.select_nth_unstable_by(count, nearer_first).1.1;
                    kept.truncate(count);
                }
            }
        }
        kept.sort_unstable_by(nearer_first);
        kept.truncate(count);
        kept
    }

    /// A row's bytes, and the inverse of their length.
    fn row(&self, row: usize) -> (Cow<'_, [u8]>, f32) {
        let stride = stride(self.dimensions);
        let bytes = match row.checked_sub(self.rows.len() / stride) {
            None => Cow::Borrowed(&self.rows[row * stride..][..stride]),
            Some(place) => {
                let length = coarse::packed_length(stride);
                Cow::Owned(coarse::unpack(
                    &self.coarse_rows[place * length..][..length],
                ))
            }
        };
        let kept = self.inverse_lengths.get(row).copied();
        let scale = kept.unwrap_or_else(|| inverse_length(&bytes));
        (bytes, scale)
    }
}

fn inverse_length(row: &[u8]) -> f32 {
    (scan::dot(row, row).max(1) as f32).sqrt().recip()
}

fn cosine_of(dot: i32, inverse_length: f32, other_inverse_length: f32) -> f32 {
    (dot as f32 * (inverse_length * other_inverse_length)).clamp(-1.0, 1.0)
}
