use rust_stemmers::{Algorithm, Stemmer};
use serde::{Deserialize, Serialize};

use super::Resolved;

/// Below this length a word turns up inside others by chance (`art`, `start`).
const TELLING_LENGTH: usize = 4;

/// The clues in the order that they open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClueKind {
    Definition,
    Equivalents,
    FirstLetter,
    InASentence,
    NumberOfLetters,
    Etymology,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzle {
    /// The answer, normalised.
    pub word: String,
    pub difficulty: String,
    pub definition: String,
    pub equivalents: Vec<String>,
    /// With `___` for the answer.
    pub sentence: String,
    pub etymology: String,
    /// The dictionary entry that the bonus round aims at, when it is not the word's own.
    pub entry: Option<String>,
}

impl Puzzle {
    pub fn clues(&self) -> [(ClueKind, String); 6] {
        let letters = || self.word.chars().filter(|c| c.is_alphabetic());
        [
            (ClueKind::Definition, self.definition.clone()),
            (ClueKind::Equivalents, self.equivalents.join(", ")),
            (
                ClueKind::FirstLetter,
                letters().take(1).flat_map(char::to_uppercase).collect(),
            ),
            (ClueKind::InASentence, self.sentence.clone()),
            (ClueKind::NumberOfLetters, letters().count().to_string()),
            (ClueKind::Etymology, self.etymology.clone()),
        ]
    }

    /// The bonus round's target: the linked entry, or else the word's own.
    pub fn target(&self, entry_of: impl Fn(&str) -> Option<Resolved>) -> Option<Resolved> {
        self.entry
            .as_deref()
            .and_then(&entry_of)
            .or_else(|| entry_of(&self.word))
    }

    /// A line for each clue that is missing, or that holds the answer or its stem.
    pub fn faults(&self) -> Vec<String> {
        let stemmer = Stemmer::create(Algorithm::English);
        let stem = stemmer.stem(&self.word);
        let gives_away = |word: &&str| {
            stemmer.stem(word) == stem
                || (self.word.len() >= TELLING_LENGTH && word.contains(&self.word))
                || (stem.len() > TELLING_LENGTH && word.starts_with(&*stem))
        };
        let written = [
            ("definition", &self.definition),
            ("equivalents", &self.equivalents.join(", ")),
            ("sentence", &self.sentence),
            ("etymology", &self.etymology),
        ];
        let fault = |(name, clue): (&str, &String)| {
            if clue.trim().is_empty() {
                return Some(format!("the {name} clue is missing"));
            }
            let lowered = clue.to_lowercase();
            let leak = lowered
                .split(|c: char| !c.is_alphabetic())
                .find(gives_away)?;
            Some(format!(
                "the {name} clue gives the answer away with \"{leak}\""
            ))
        };
        written.into_iter().filter_map(fault).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faults_name_missing_clues_and_leaks() {
        let puzzle = Puzzle {
            word: "evade".into(),
            definition: "What Evading is".into(),
            equivalents: vec!["dodge".into()],
            sentence: "They ___ the evaders.".into(),
            ..Puzzle::default()
        };
        let expected = [
            "the definition clue gives the answer away with \"evading\"",
            "the sentence clue gives the answer away with \"evaders\"",
            "the etymology clue is missing",
        ];
        assert_eq!(puzzle.faults(), expected);
    }
}
