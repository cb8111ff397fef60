//! A language pack: which words are valid, their entries in dictionary order, and letter rarities.
//!
//! A line is `spelling, key, rank, form, inflected rank, level, offensive`. The key is empty when
//! it is the spelling. Ranks are stored, so that a new version of the collation cannot change a day
//! that has begun.

mod steering;
mod write;

use std::borrow::Cow;
use std::collections::BTreeMap;

use bytes::Bytes;
use serde::{Deserialize, Serialize};
pub use steering::Steering;
use wordhall_text::{Collation, Orthography, WordError, fold_letters};
pub use write::{Draft, Role, write};

use crate::container::{self, Kind, PackError, words_to_reserve};
use crate::index::KeyIndex;

/// Words up to this level (on SCOWL's scale of 10 to 95) are ones that everybody knows.
pub const COMMON_LEVEL: u8 = 35;
/// The level of words whose commonness is unknown.
pub const UNRATED_LEVEL: u8 = 70;
const RAREST: u8 = 5;

#[derive(Serialize, Deserialize)]
struct Header {
    language: String,
    rarities: BTreeMap<char, u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    steering: Option<Steering>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Facts {
    /// Its entry's rank, or the one that it borrows.
    pub rank: u32,
    pub has_entry: bool,
    /// The rank of the entry that it is an inflection of, or 0.
    pub inflects: u32,
    pub level: u8,
    pub offensive: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Word<'a> {
    pub spelling: &'a str,
    pub facts: Facts,
}

pub struct LanguagePack {
    pub language: String,
    pub hash: String,
    pub file: Bytes,
    /// `None` where U, D, L and R steer.
    pub steering: Option<Steering>,
    rarities: BTreeMap<char, u8>,
    ascii_rarities: [u8; 128],
    keys: KeyIndex,
    facts: Vec<Facts>,
    /// The position of each entry's headword, in rank order.
    entries: Vec<u32>,
    collation: Collation,
}

impl LanguagePack {
    pub fn open(file: Bytes) -> Result<Self, PackError> {
        let opened = container::open::<Header>(Kind::Language, &file)?;
        let Header {
            language,
            rarities,
            steering,
        } = opened.header;
        let collation =
            Collation::of(&language).filter(|_| wordhall_text::is_language_code(&language));
        let word_count = words_to_reserve(&opened.lines);
        let mut pack = Self {
            collation: collation.ok_or(PackError::Damaged("its language code is wrong"))?,
            language,
            hash: opened.hash,
            steering,
            file,
            ascii_rarities: std::array::from_fn(|byte| {
                rarities
                    .get(&char::from(byte as u8))
                    .copied()
                    .unwrap_or(RAREST)
            }),
            rarities,
            keys: KeyIndex::with_capacity(word_count),
            facts: Vec::with_capacity(word_count),
            entries: Vec::new(),
        };
        for line in opened.lines.lines() {
            pack.add(line)
                .ok_or(PackError::Damaged("a word's line is wrong"))?;
        }
        Ok(pack)
    }

    fn add(&mut self, line: &str) -> Option<()> {
        let mut fields = line.split('\t');
        let spelling = fields.next()?;
        let key = fields.next()?;
        let rank = fields.next()?.parse().ok()?;
        let form = fields.next()?;
        let inflects = fields.next()?.parse().ok()?;
        let level = fields.next()?.parse().ok()?;
        let offensive = fields.next()? == "x";
        if form == "h" {
            self.entries.push(self.facts.len() as u32);
            (rank == self.entry_count()).then_some(())?;
        }
        self.keys.insert_word(spelling, key).then_some(())?;
        self.facts.push(Facts {
            rank,
            has_entry: form != "u",
            inflects,
            level,
            offensive,
        });
        Some(())
    }

    pub fn orthography(&self) -> Orthography {
        Orthography::of(&self.language)
    }

    /// Cleans a typed word, by the rules of this pack's language.
    pub fn normalize<'a>(&self, typed: &'a str) -> Result<Cow<'a, str>, WordError> {
        let plain = self.orthography().normalize(typed)?;
        let Cow::Owned(folded) = fold_letters(&self.language, typed) else {
            return Ok(plain);
        };
        let folded = self.orthography().normalize(&folded)?.into_owned();
        // A pack from before its language had such rules holds words that were not folded.
        let is_only_plain_known = self.find(&folded).is_none() && self.find(&plain).is_some();
        Ok(if is_only_plain_known {
            plain
        } else {
            folded.into()
        })
    }

    /// Looks a word up by its [key](Orthography::key).
    pub fn find(&self, key: &str) -> Option<Word<'_>> {
        self.keys.find(key).map(|position| self.word(position))
    }

    pub fn word(&self, position: usize) -> Word<'_> {
        Word {
            spelling: self.keys.spelling(position),
            facts: self.facts[position],
        }
    }

    pub fn words(&self) -> impl ExactSizeIterator<Item = Word<'_>> {
        (0..self.facts.len()).map(|position| self.word(position))
    }

    /// The headword with a rank, counted from 1.
    pub fn entry(&self, rank: u32) -> Option<Word<'_>> {
        self.entries
            .get(rank.checked_sub(1)? as usize)
            .map(|&position| self.word(position as usize))
    }

    pub fn entry_count(&self) -> u32 {
        self.entries.len() as u32
    }

    /// The rank of the first entry that sorts after a word.
    pub fn borrowed_rank(&self, word: &str) -> u32 {
        let not_after = |&entry: &u32| {
            self.collation
                .compare(self.word(entry as usize).spelling, word)
                .is_le()
        };
        self.entries.partition_point(not_after) as u32 + 1
    }

    pub fn rarity(&self, base_letter: char) -> u8 {
        self.ascii_rarities
            .get(base_letter as usize)
            .or_else(|| self.rarities.get(&base_letter))
            .copied()
            .unwrap_or(RAREST)
    }

    /// The rarity of every base letter in the word list.
    pub fn rarities(&self) -> &BTreeMap<char, u8> {
        &self.rarities
    }
}
