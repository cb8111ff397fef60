//! Which English words are forms of which, in a vector pack.

use std::collections::HashMap;

use super::frequencies::Frequencies;
use super::vocabulary::Vocabulary;
use super::wordnet::{WordNet, regular_bases};
use crate::LanguagePack;
use crate::language::Word;

/// Plurals that mean something else than their singular. They keep a vector, and still win for it.
const PLURALS_OF_THEIR_OWN: &str = "\
    arms customs dice ethics glasses goggles goods manners means mechanics scissors shorts stairs";
/// These only look like forms of another word.
const NOT_FORMS: &str = "\
    awning blinder bore born borne ceiling cunning cutter diva dogged dryer earring evening flier \
    herring inning lighter morning naked news outing pent pudding ragged rounder rugged sacred \
    series sounder species stocking stoner topper wicked";
/// A plural that is this many times commoner than its singular is a word of its own, like `jeans`.
const COMMONER_PLURAL: f64 = 10.0;

pub(super) struct Forms<'a> {
    pub pack: &'a LanguagePack,
    pub wordnet: &'a WordNet,
    pub frequencies: &'a Frequencies,
}

impl<'a> Forms<'a> {
    /// The entry whose vector a word has. `shoes` and `teeth` are entries, but a player who types
    /// one means the singular.
    pub fn entry_meant_by(&self, word: Word<'a>) -> Option<&'a str> {
        let form = word.spelling;
        let singular = self.pack.entry(word.facts.inflects).filter(|base| {
            self.is_plural(form, base.spelling)
                && !is_listed(PLURALS_OF_THEIR_OWN, form)
                && !is_listed(NOT_FORMS, form)
                && self.frequencies.of(base.spelling) * COMMONER_PLURAL > self.frequencies.of(form)
        });
        let entry = singular.or(self.pack.entry(word.facts.rank))?;
        Some(entry.spelling)
    }

    /// Adds inflections and British spellings as aliases, and notes what else each form wins for.
    pub fn add_to(&self, vocabulary: &mut Vocabulary, words: &[&str]) {
        let rows: HashMap<&str, usize> = words.iter().copied().zip(0..).collect();
        let mut forms_of_row = HashMap::<usize, Vec<&str>>::new();
        for word in self.pack.words() {
            let form = word.spelling;
            let entry = self
                .pack
                .entry(word.facts.rank)
                .filter(|_| word.facts.has_entry);
            let entries = entry
                .into_iter()
                .chain(self.pack.entry(word.facts.inflects));
            let mut meant = vec![form.to_owned()];
            meant.extend(entries.map(|entry| entry.spelling.to_owned()));
            meant.extend(self.bases(form));
            let Some(&row) = meant.iter().find_map(|word| rows.get(&**word)) else {
                continue;
            };
            vocabulary.alias(form, row);
            let mut bases = Vec::from_iter(
                self.bases(form)
                    .iter()
                    .flat_map(|it| rows.get(&**it))
                    .copied(),
            );
            bases.sort();
            bases.dedup();
            for &base in &bases {
                forms_of_row.entry(base).or_default().push(form);
                if base == row {
                    continue;
                }
                vocabulary.add_base(form, base);
                // Whoever types `stair` has found `stairs`.
                let singular = words[base];
                let is_commoner = self.frequencies.of(form) > self.frequencies.of(singular);
                if words[row] == form && is_commoner && self.is_plural(form, singular) {
                    vocabulary.add_base(singular, row);
                }
            }
        }
        for (row, word) in words.iter().enumerate() {
            let forms = |word| rows.get(word).and_then(|row| forms_of_row.get(row));
            if let Some((start, last)) = word.rsplit_once(' ') {
                for plural in forms(last)
                    .into_iter()
                    .flatten()
                    .filter(|form| self.is_plural(form, last))
                {
                    vocabulary.alias(&format!("{start} {plural}"), row);
                }
            }
            // A verb with a particle inflects its first word: `woke up`.
            if let Some((verb, "up" | "out" | "off" | "down" | "in" | "on" | "over" | "away")) =
                word.split_once(' ')
            {
                for form in forms(verb).into_iter().flatten() {
                    vocabulary.alias(&format!("{form}{}", &word[verb.len()..]), row);
                }
            }
            // Names are in no word list: `vikings`.
            if self.pack.find(word).is_none() && !word.contains(' ') && !word.ends_with('s') {
                vocabulary.alias(&format!("{word}s"), row);
            }
        }
    }

    /// The words that a player may mean by a form. `rose` and `number` are not meant as forms.
    fn bases(&self, form: &str) -> Vec<String> {
        if is_listed(NOT_FORMS, form) {
            return Vec::new();
        }
        let has_plain_ending = ["s", "ed", "ing"].iter().any(|it| form.ends_with(it));
        let is_clear = has_plain_ending || !self.wordnet.is_noun_in_use(form);
        let mut bases = self.wordnet.bases(form);
        bases.retain(|base| is_clear || base.is_noun);
        let mut lemmas = Vec::from_iter(bases.into_iter().map(|base| base.lemma));
        // WordNet lacks newer words, and newer uses of old ones.
        let is_new = |base: &String| {
            !self.wordnet.is_lemma(form) || (form.ends_with('s') && !self.wordnet.is_lemma(base))
        };
        lemmas.extend(regular_bases(form).filter(is_new));
        lemmas
    }

    /// Latin plurals such as `media` and `opera` have gone their own way.
    fn is_plural(&self, form: &str, singular: &str) -> bool {
        let bases = self.wordnet.bases(form);
        let is_irregular = bases
            .iter()
            .any(|base| base.is_noun && base.lemma == singular);
        form.ends_with('s') || (is_irregular && !form.ends_with(['a', 'i']))
    }
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
