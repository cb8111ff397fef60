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

const NOUN: usize = 0;
const VERB: usize = 1;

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

    pub fn is_noun_in_use(&self, word: &str) -> bool {
        self.0[NOUN]
            .lemmas
            .get(word)
            .is_some_and(|&(_, seen)| seen > 0)
    }

    /// The lemmas that a word may be an inflection of, irregular ones first.
    pub fn bases(&self, word: &str) -> Vec<Base> {
        let mut bases = Vec::new();
        for (index, (part, (_, endings))) in self.0.iter().zip(PARTS).enumerate() {
            // WordNet lists `seed` as its own irregular form, to say that it does not come from `see`.
            let (lemmas, is_irregular) = match part.irregular.get(word) {
                Some(listed) => (listed.clone(), true),
                None => (without_endings(word, endings), false),
            };
            for lemma in lemmas.into_iter().filter(|lemma| lemma != word) {
                let seen = part.lemmas.get(&lemma).map(|&(_, seen)| seen);
                if is_irregular || seen.is_some() {
                    bases.push(Base {
                        lemma,
                        is_noun: index == NOUN,
                        is_irregular,
                        is_in_use: seen > Some(0),
                    });
                }
            }
        }
        bases.sort_by_key(|base| !base.is_irregular);
        bases
    }
}

pub(super) struct Base {
    pub lemma: String,
    pub is_noun: bool,
    pub is_irregular: bool,
    /// WordNet has seen it as this part of speech, as it has the verb `bathe` and not the verb `bath`.
    pub is_in_use: bool,
}

/// What a word would come from if it were a regular plural or verb form, for words newer than
/// WordNet.
pub(super) fn regular_bases(word: &str) -> impl Iterator<Item = String> {
    let bases = without_endings(word, PARTS[VERB].1);
    bases.into_iter().filter(|base| base.len() > 2)
}

/// The words that English spelling would turn into this one with one of the endings.
fn without_endings(word: &str, endings: &[(&str, &str)]) -> Vec<String> {
    let mut bases = Vec::new();
    for &(ending, replaced) in endings {
        let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.len() > 1) else {
            continue;
        };
        let is_spelled_so = match (ending, replaced) {
            ("s", _) => !stem.ends_with('s'),
            ("es", _) => ["s", "x", "z", "ch", "sh", "o"]
                .iter()
                .any(|it| stem.ends_with(it)),
            (_, "") => !doubles_its_last_letter(stem),
            _ => true,
        };
        if is_spelled_so {
            bases.push(format!("{stem}{replaced}"));
        }
        if let [.., before_last, last] = stem.as_bytes()
            && before_last == last
            && !is_vowel(*last)
            && ending != "s"
            && replaced.is_empty()
        {
            bases.push(stem[..stem.len() - 1].to_owned());
        }
    }
    bases
}

/// `strip` becomes `stripped`, so `striped` comes from another word.
fn doubles_its_last_letter(word: &str) -> bool {
    let word = word.replace("qu", "q");
    let [onset @ .., vowel, last] = word.as_bytes() else {
        return false;
    };
    let has_one_syllable = !onset.iter().any(|letter| b"aeiouy".contains(letter));
    has_one_syllable && is_vowel(*vowel) && !b"aceiosuwxy".contains(last)
}

fn is_vowel(letter: u8) -> bool {
    b"aeiou".contains(&letter)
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
