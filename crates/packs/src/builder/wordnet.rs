use std::collections::HashMap;
use std::path::Path;

use super::read_source;

/// For each part of speech: its file name, and the endings that inflect it with what they replace.
const PARTS: [(&str, &[(&str, &str)]); 4] = [
    (
        "noun",
        &[("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    ),
    (
        "verb",
        &[
            ("s", ""),
            ("es", ""),
            ("ies", "y"),
            ("ied", "y"),
            ("ed", "e"),
            ("ed", ""),
            ("ing", "e"),
            ("ing", ""),
        ],
    ),
    (
        "adj",
        &[
            ("er", "e"),
            ("est", "e"),
            ("er", ""),
            ("est", ""),
            ("ier", "y"),
            ("iest", "y"),
        ],
    ),
    ("adv", &[]),
];

#[derive(Default)]
struct Part {
    /// Each lemma, with the text of its commonest sense and how many of its senses WordNet saw in
    /// use.
    lemmas: HashMap<String, (String, u32)>,
    irregular: HashMap<String, Vec<String>>,
}

/// What the builders need from WordNet: lemmas, inflections and first senses.
pub(super) struct WordNet([Part; 4]);

impl WordNet {
    pub fn read(folder: &Path) -> anyhow::Result<Self> {
        let mut parts: [Part; 4] = Default::default();
        for (part, (name, _)) in parts.iter_mut().zip(PARTS) {
            let data = read_source(&folder.join(format!("data.{name}")))?;
            let senses: HashMap<&str, String> = data.lines().filter_map(parse_sense).collect();
            for line in read_source(&folder.join(format!("index.{name}")))?.lines() {
                part.lemmas.extend(parse_lemma(line, &senses));
            }
            for line in read_source(&folder.join(format!("{name}.exc")))?.lines() {
                let mut words = line.split(' ').map(String::from);
                part.irregular
                    .extend(words.next().map(|form| (form, words.collect())));
            }
        }
        Ok(Self(parts))
    }

    pub fn is_lemma(&self, word: &str) -> bool {
        self.0.iter().any(|part| part.lemmas.contains_key(word))
    }

    /// The first sense of the word's most used part of speech, as its synonyms and its definition.
    pub fn first_sense(&self, word: &str) -> Option<&str> {
        let senses = self.0.iter().rev().filter_map(|part| part.lemmas.get(word));
        senses
            .max_by_key(|(_, seen)| seen)
            .map(|(sense, _)| sense.as_str())
    }

    /// The lemmas that a word may be an inflection of, irregular ones first.
    pub fn bases(&self, word: &str) -> Vec<String> {
        let mut bases: Vec<_> = self
            .0
            .iter()
            .filter_map(|part| part.irregular.get(word))
            .flatten()
            .cloned()
            .collect();
        // WordNet lists `seed` as its own irregular form, to say that it does not come from `see`.
        for (part, (_, endings)) in self
            .0
            .iter()
            .zip(PARTS)
            .filter(|(part, _)| !part.irregular.contains_key(word))
        {
            bases.extend(
                without_endings(word, endings).filter(|base| part.lemmas.contains_key(base)),
            );
        }
        bases.retain(|base| base != word);
        bases
    }
}

/// What a word would come from if it were a regular plural or verb form, for words newer than
/// WordNet.
pub(super) fn regular_bases(word: &str) -> impl Iterator<Item = String> {
    without_endings(word, PARTS[1].1).filter(|base| base.len() > 3)
}

fn without_endings(word: &str, endings: &[(&str, &str)]) -> impl Iterator<Item = String> {
    endings
        .iter()
        .filter(|(ending, _)| !(*ending == "s" && word.ends_with("ss")))
        .flat_map(|(ending, replacement)| {
            let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 1);
            let doubled =
                |stem: &&str| matches!(stem.as_bytes(), [.., a, b] if a == b) && ending.len() > 1;
            let undoubled = stem
                .filter(doubled)
                .map(|stem| stem[..stem.len() - 1].to_owned());
            stem.map(|stem| format!("{stem}{replacement}"))
                .into_iter()
                .chain(undoubled)
        })
}

fn parse_sense(line: &str) -> Option<(&str, String)> {
    let (fields, gloss) = line.split_once(" | ")?;
    let fields: Vec<&str> = fields.split(' ').collect();
    let count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
    let synonyms = fields.iter().skip(4).step_by(2).take(count.min(3));
    let synonyms: Vec<String> = synonyms
        .filter_map(|word| Some(word.split('(').next()?.replace('_', " ")))
        .collect();
    let definition: Vec<&str> = gloss
        .split(';')
        .next()?
        .split_whitespace()
        .take(12)
        .collect();
    Some((
        fields[0],
        format!("{}: {}", synonyms.join(", "), definition.join(" ")),
    ))
}

fn parse_lemma(line: &str, senses: &HashMap<&str, String>) -> Option<(String, (String, u32))> {
    let fields: Vec<&str> = line.split(' ').collect();
    let pointers: usize = fields.get(3)?.parse().ok()?;
    let seen = fields.get(5 + pointers)?.parse().ok()?;
    Some((
        fields[0].into(),
        (senses.get(fields.get(6 + pointers)?)?.clone(), seen),
    ))
}
