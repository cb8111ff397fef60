//! Finds words for Nối từ straight from the pack.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use wordhall_text::vietnamese::key;

/// By the key of the first syllable: each word, and whether it is an everyday one.
static WORDS: LazyLock<BTreeMap<String, Vec<(String, bool)>>> = LazyLock::new(|| {
    let packs = wordhall_dictionary::load_packs("no installed packs".as_ref()).unwrap();
    let mut words = BTreeMap::<_, Vec<_>>::new();
    for word in packs["vi"].words().filter(|word| !word.facts.offensive) {
        if let [first, _] = Vec::from_iter(word.spelling.split(' '))[..] {
            words
                .entry(key(first))
                .or_default()
                .push((word.spelling.into(), word.facts.level <= 35));
        }
    }
    words
});

pub fn last_syllable(word: &str) -> &str {
    word.rsplit(' ').next().unwrap()
}

pub fn starting_with(syllable: &str) -> &'static [(String, bool)] {
    WORDS.get(&key(syllable)).map_or(&[], Vec::as_slice)
}

pub fn dead_end_from(syllable: &str) -> Option<&'static str> {
    let mut words = starting_with(syllable)
        .iter()
        .map(|(word, _)| word.as_str());
    words.find(|word| starting_with(last_syllable(word)).is_empty())
}

/// A player who never runs out of words.
#[derive(Default)]
pub struct Talker {
    pub used: HashSet<String>,
}

impl Talker {
    /// The unused word that leaves most to say.
    pub fn after(&mut self, word: &str) -> String {
        self.used.insert(word.into());
        let unused = |word: &str| {
            let words = starting_with(last_syllable(word)).iter();
            words
                .map(|(word, _)| word)
                .filter(|word| !self.used.contains(*word))
        };
        let fresh = unused(word).filter(|next| last_syllable(next) != last_syllable(word));
        let best = fresh
            .max_by_key(|next| unused(next).count())
            .unwrap()
            .clone();
        self.used.insert(best.clone());
        best
    }
}
