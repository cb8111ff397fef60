use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use rand::seq::IndexedRandom;
use wordhall_packs::language::{self, COMMON_LEVEL, Facts, LanguagePack, UNRATED_LEVEL};
use wordhall_proto::dictionary::v1::{ListPlayableWordsResponse, Word};
use wordhall_rules::random::SplitMix64;
use wordhall_rules::snake::WORD_LETTERS;
use wordhall_text::base_letters;

use crate::store::LIFTED;

const PAGE_WORDS: usize = 1000;

/// A language's dictionary on one day: a pack, and the operator's rules.
pub struct Edition {
    pub pack: Arc<LanguagePack>,
    /// By key: the spelling of an allowed word, or `None` for a denied one.
    rules: BTreeMap<String, Option<String>>,
    /// Positions in the pack of the words that the AI knows.
    common: OnceLock<Vec<usize>>,
}

impl Edition {
    /// `rules` are words and whether they are allowed, oldest first.
    pub fn new(pack: Arc<LanguagePack>, rules: Vec<(String, i64)>) -> Self {
        let mut by_key = BTreeMap::new();
        for (word, allowed) in rules {
            let key: String = pack.orthography().key(&word).into();
            match allowed {
                LIFTED => by_key.remove(&key),
                _ => by_key.insert(key, (allowed == 1).then_some(word)),
            };
        }
        Self {
            rules: by_key,
            pack,
            common: OnceLock::new(),
        }
    }

    pub fn look_up(&self, typed: &str) -> Word {
        self.find(typed, |word| self.describe(word))
    }

    /// Leaves out the entry, which costs more to find than the word.
    pub fn look_up_briefly(&self, typed: &str) -> Word {
        self.find(typed, |word| Word {
            valid: true,
            ..self.spelled(word.spelling)
        })
    }

    fn find(&self, typed: &str, describe: impl FnOnce(language::Word) -> Word) -> Word {
        let Ok(word) = self.pack.normalize(typed) else {
            return Word::default();
        };
        let key = self.pack.orthography().key(&word);
        match (self.rules.get(&*key), self.pack.find(&key)) {
            (Some(None), _) => Word {
                denied: true,
                ..self.spelled(&word)
            },
            (None, None) => self.spelled(&word),
            (_, Some(found)) => describe(found),
            (Some(Some(spelling)), None) => {
                let rank = self.pack.borrowed_rank(spelling);
                let facts = Facts {
                    rank,
                    has_entry: false,
                    inflects: 0,
                    level: UNRATED_LEVEL,
                    offensive: false,
                };
                describe(language::Word { spelling, facts })
            }
        }
    }

    pub fn neighbors(&self, rank: u32, radius: u32) -> Vec<Word> {
        let ranks = (rank.saturating_sub(radius)..=rank.saturating_add(radius))
            .filter(|&other| other != rank);
        let entries = ranks.filter_map(|rank| self.pack.entry(rank));
        entries
            .filter(|word| !word.facts.offensive && !self.is_denied(word))
            .map(|word| self.describe(word))
            .collect()
    }

    /// The first entries from a spelling on.
    pub fn entries_from(&self, typed: &str, count: usize) -> Vec<String> {
        let first_rank = self.pack.normalize(typed).map_or(1, |word| {
            // The borrowed rank is that of the first entry after the word.
            let after = self.pack.borrowed_rank(&word);
            let is_entry = self
                .pack
                .entry(after - 1)
                .is_some_and(|entry| entry.spelling == word);
            after - u32::from(is_entry)
        });
        let entries = (first_rank..).map_while(|rank| self.pack.entry(rank));
        let fit = entries.filter(|word| !word.facts.offensive && !self.is_denied(word));
        fit.take(count).map(|word| word.spelling.into()).collect()
    }

    /// The operator's own words end the last page.
    pub fn playable(&self, page: usize) -> ListPlayableWordsResponse {
        let total = self.pack.words().len();
        let positions = (page * PAGE_WORDS).min(total)..((page + 1) * PAGE_WORDS).min(total);
        let is_last = positions.end == total;
        let listed = positions
            .map(|position| self.pack.word(position))
            .filter(|word| !self.is_denied(word));
        let listed = listed.map(|word| Word {
            valid: true,
            common: word.facts.level <= COMMON_LEVEL,
            offensive: word.facts.offensive,
            ..self.spelled(word.spelling)
        });
        let added = self
            .rules
            .iter()
            .filter(|(key, _)| is_last && self.pack.find(key).is_none());
        let added = added.filter_map(|(_, spelling)| Some(self.look_up(spelling.as_ref()?)));
        let words = listed
            .chain(added)
            .filter(|word| WORD_LETTERS.contains(&word.rarities.len()));
        ListPlayableWordsResponse {
            words: words.collect(),
            last_page: is_last,
        }
    }

    pub fn of_length(&self, length: usize) -> Vec<Word> {
        let of_length = |spelling: &str| {
            let letters = base_letters(spelling);
            (letters.chars().count() == length).then(|| Word {
                spelling: spelling.into(),
                letters: letters.into(),
                valid: true,
                ..Word::default()
            })
        };
        let mut words = Vec::new();
        for listed in self.pack.words() {
            if let Some(word) = of_length(listed.spelling)
                && !self.is_denied(&listed)
            {
                words.push(Word {
                    common: listed.facts.level <= COMMON_LEVEL,
                    offensive: listed.facts.offensive,
                    ..word
                });
            }
        }
        let added = self
            .rules
            .iter()
            .filter(|(key, _)| self.pack.find(key).is_none());
        words.extend(added.filter_map(|(_, spelling)| of_length(spelling.as_ref()?)));
        words
    }

    pub fn sample(&self, count: usize, seed: Option<u64>) -> Vec<Word> {
        let common = self.common.get_or_init(|| {
            // A plain word list rates nothing, and then every word has to do.
            let level = self
                .pack
                .words()
                .map(|word| word.facts.level)
                .min()
                .unwrap_or_default()
                .max(COMMON_LEVEL);
            let is_fit = |word: &language::Word| {
                word.facts.level <= level
                    && !word.facts.offensive
                    && !self.is_denied(word)
                    && WORD_LETTERS.contains(&base_letters(word.spelling).chars().count())
            };
            self.pack
                .words()
                .enumerate()
                .filter(|(_, word)| is_fit(word))
                .map(|(position, _)| position)
                .collect()
        });
        let describe = |&position| self.describe(self.pack.word(position));
        match seed.filter(|_| !common.is_empty()).map(SplitMix64::new) {
            Some(mut random) => (0..count)
                .map(|_| describe(&common[random.below(common.len())]))
                .collect(),
            None => common
                .sample(&mut rand::rng(), count)
                .map(describe)
                .collect(),
        }
    }

    fn is_denied(&self, word: &language::Word) -> bool {
        !self.rules.is_empty()
            && self.rules.get(&*self.pack.orthography().key(word.spelling)) == Some(&None)
    }

    fn describe(&self, word: language::Word) -> Word {
        let headword = |rank| self.pack.entry(rank).map(|entry| entry.spelling.to_owned());
        Word {
            valid: true,
            lex_rank: word.facts.rank,
            entry: headword(word.facts.rank).filter(|_| word.facts.has_entry),
            inflects: headword(word.facts.inflects),
            common: word.facts.level <= COMMON_LEVEL,
            offensive: word.facts.offensive,
            ..self.spelled(word.spelling)
        }
    }

    fn spelled(&self, spelling: &str) -> Word {
        let letters = base_letters(spelling).into_owned();
        let rarities = letters
            .chars()
            .map(|letter| self.pack.rarity(letter))
            .collect();
        Word {
            spelling: spelling.into(),
            letters: match self.pack.steering {
                Some(steering) => steering.translate(&letters),
                None => letters,
            },
            rarities,
            ..Word::default()
        }
    }
}
