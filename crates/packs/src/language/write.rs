use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Write;

use anyhow::{Context, ensure};
use wordhall_rules::snake::{english_rarity, rarity_of_share};
use wordhall_text::{Collation, Orthography, base_letters};

use super::{Header, Steering};
use crate::container::{self, Kind};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Role {
    Headword,
    /// An inflection or another spelling of a headword.
    FormOf(String),
    /// Valid, with no entry.
    Unlisted,
}

#[derive(Debug, Clone)]
pub struct Draft {
    /// Normalised.
    pub spelling: String,
    pub role: Role,
    /// The headword that it is an inflection of.
    pub inflects: Option<String>,
    pub level: u8,
    pub offensive: bool,
}

impl Draft {
    pub fn headword(spelling: String, level: u8) -> Self {
        Self {
            spelling,
            role: Role::Headword,
            inflects: None,
            level,
            offensive: false,
        }
    }
}

/// Builds a pack file. Of equivalent spellings, the first stands. Steering letters are chosen
/// for it, unless the operator gave some.
pub fn write(
    language: &str,
    mut words: Vec<Draft>,
    steering: Option<Steering>,
) -> anyhow::Result<Vec<u8>> {
    let collation = Collation::of(language).filter(|_| wordhall_text::is_language_code(language));
    let collation = collation
        .with_context(|| format!("{language:?} is not a language code such as nl or fil"))?;
    let orthography = Orthography::of(language);
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(orthography.key(&word.spelling).into_owned()));
    words.sort_by(|left, right| collation.compare(&left.spelling, &right.spelling));

    let headwords = words.iter().filter(|word| word.role == Role::Headword);
    let ranks: HashMap<&str, u32> = headwords
        .map(|word| word.spelling.as_str())
        .zip(1..)
        .collect();
    ensure!(!ranks.is_empty(), "there are no words");
    let rank_of = |entry: &str| {
        ranks
            .get(entry)
            .copied()
            .with_context(|| format!("{entry} is not a headword"))
    };

    let mut lines = String::new();
    let mut last_rank = 0;
    for word in &words {
        let (form, rank) = match &word.role {
            Role::Headword => {
                last_rank += 1;
                ('h', last_rank)
            }
            Role::FormOf(entry) => ('f', rank_of(entry)?),
            Role::Unlisted => ('u', last_rank + 1),
        };
        let key = orthography.key(&word.spelling);
        let key = if key == word.spelling { "" } else { &key };
        let inflects = word.inflects.as_deref().map_or(Ok(0), rank_of)?;
        let offensive = if word.offensive { "x" } else { "" };
        writeln!(
            lines,
            "{}\t{key}\t{rank}\t{form}\t{inflects}\t{}\t{offensive}",
            word.spelling, word.level
        )?;
    }
    let counts = letter_counts(&words);
    let header = Header {
        language: language.into(),
        steering: steering.or_else(|| Steering::choose(&counts)),
        rarities: rarities(orthography, counts),
    };
    let mut file = Vec::new();
    container::write(&mut file, Kind::Language, &header, &lines, &[])?;
    Ok(file)
}

fn letter_counts(words: &[Draft]) -> BTreeMap<char, u32> {
    let mut counts = BTreeMap::<char, u32>::new();
    for word in words {
        base_letters(&word.spelling)
            .chars()
            .for_each(|letter| *counts.entry(letter).or_default() += 1);
    }
    counts
}

fn rarities(orthography: Orthography, counts: BTreeMap<char, u32>) -> BTreeMap<char, u8> {
    let total = f64::from(counts.values().sum::<u32>());
    let rarity = |letter, count| match orthography {
        Orthography::English => english_rarity(letter),
        _ => rarity_of_share(f64::from(count) / total),
    };
    counts
        .into_iter()
        .map(|(letter, count)| (letter, rarity(letter, count)))
        .collect()
}
