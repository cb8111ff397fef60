//! What an unknown word may have been meant as. It knows nothing of any target.

use std::cmp::Reverse;
use std::collections::HashMap;

use wordhall_packs::vectors::Class;
use wordhall_packs::{Strings, VectorPack};
use wordhall_text::{base_letters, vietnamese};

const MAX_SUGGESTIONS: usize = 3;
/// Nearly any shorter word is one slip from dozens.
const MIN_LETTERS_FOR_A_SLIP: usize = 3;

/// A pack's inoffensive words, commonest first. A noun's forms with classifiers follow it.
#[derive(Default)]
pub struct Speller {
    rows: Vec<u32>,
    /// Without accents or spaces.
    letters: Strings,
    /// By their places in `rows`. The rest are spelled as in the pack.
    forms: HashMap<usize, String>,
}

impl Speller {
    pub fn new(pack: &VectorPack) -> Self {
        let mut forms = forms_with_classifiers(pack);
        let mut speller = Self::default();
        // A few thousand syllables make up all of the Vietnamese words.
        let mut letters_of = HashMap::new();
        let mut add = |row: usize, spelling: &str| {
            let mut letters = String::new();
            for syllable in spelling.split(' ') {
                if syllable.is_ascii() {
                    letters += &base_letters(syllable);
                } else {
                    let known = letters_of.entry(syllable.to_owned());
                    letters += known.or_insert_with(|| base_letters(syllable).into_owned());
                }
            }
            if spelling != pack.spelling(row) {
                speller.forms.insert(speller.rows.len(), spelling.into());
            }
            speller.rows.push(row as u32);
            speller.letters.push(&letters);
        };
        for row in (0..pack.word_count()).filter(|&row| pack.class(row) != Class::Offensive) {
            add(row, pack.spelling(row));
            for form in forms.remove(&row).unwrap_or_default() {
                add(row, &form);
            }
        }
        speller
    }

    /// Words with the same letters. If there are none: its known parts, and common words one slip away.
    pub fn suggest(&self, pack: &VectorPack, word: &str) -> Vec<String> {
        let typed = base_letters(word);
        let spellings = |fits: &dyn Fn(usize) -> bool| {
            let places = (0..self.rows.len()).filter(|&place| fits(place));
            let found = places.map(|place| self.spelling(pack, place));
            Vec::from_iter(found.filter(|&found| found != word).map(String::from))
        };
        let mut found = spellings(&|place| self.letters.get(place) == typed);
        // Accents that were typed say which word was meant. Without any, the commonest is likeliest.
        if !word.is_ascii() {
            found.sort_by_key(|spelling| strsim::levenshtein(spelling, word));
        }
        if found.is_empty() && typed.len() >= MIN_LETTERS_FOR_A_SLIP {
            let slips = spellings(&|place| {
                (self.rows[place] as usize) < pack.common
                    && is_one_slip(self.letters.get(place), &typed)
            });
            let parts = known_parts(pack, word);
            let is_spelled_well = word.split(' ').all(|part| pack.find_exact(part).is_some());
            found = match is_spelled_well {
                true => [parts, slips].concat(),
                false => [slips, parts].concat(),
            };
        }
        found.truncate(MAX_SUGGESTIONS);
        found
    }

    fn spelling<'a>(&'a self, pack: &'a VectorPack, place: usize) -> &'a str {
        match self.forms.get(&place) {
            Some(form) => form,
            None => pack.spelling(self.rows[place] as usize),
        }
    }
}

/// By the row of their noun.
fn forms_with_classifiers(pack: &VectorPack) -> HashMap<usize, Vec<String>> {
    let mut forms = HashMap::<_, Vec<_>>::new();
    for (classifier, noun) in vietnamese::classified_nouns().filter(|_| pack.language == "vi") {
        let form = format!("{classifier} {noun}");
        let row = pack.find_exact(&form).or_else(|| pack.find_exact(noun));
        if let Some(row) = row.filter(|&row| pack.spelling(row) != form) {
            forms.entry(row).or_default().push(form);
        }
    }
    forms
}

/// The two words within a phrase that say most: the longest, and of those the rarest.
fn known_parts(pack: &VectorPack, phrase: &str) -> Vec<String> {
    let pieces = Vec::from_iter(phrase.split(' '));
    let mut parts = Vec::new();
    for length in 1..pieces.len() {
        for window in pieces.windows(length) {
            let part = window.join(" ");
            if let Some(row) = pack.find_exact(&part)
                && matches!(pack.class(row), Class::Target | Class::Ordinary)
            {
                parts.push((Reverse(length), Reverse(row), part));
            }
        }
    }
    parts.sort();
    parts.dedup();
    parts.into_iter().take(2).map(|(.., part)| part).collect()
}

fn is_one_slip(known: &str, typed: &str) -> bool {
    // A slip leaves one end as it was, and ruling the rest out first saves most of the work.
    let shares_an_end = known.bytes().next() == typed.bytes().next()
        || known.bytes().last() == typed.bytes().last();
    shares_an_end
        && known.len().abs_diff(typed.len()) <= 1
        && strsim::osa_distance(known, typed) == 1
}
