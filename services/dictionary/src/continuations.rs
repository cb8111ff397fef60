//! Which Vietnamese words can follow which, for Nối từ.

use std::collections::HashMap;

use rand::seq::IndexedRandom;
use wordhall_packs::LanguagePack;
use wordhall_packs::language::COMMON_LEVEL;
use wordhall_proto::dictionary::v1::*;
use wordhall_rules::chain::{self, LANGUAGE, MANY};
use wordhall_runtime::{Reason, Result, input};
use wordhall_text::vietnamese;

use crate::rules::SPELLINGS_TRIED;
use crate::{Dictionary, store};

const OPENING_LEVEL: u8 = 20;
const OPENINGS_TRIED: usize = 20;

/// The pack's words of two syllables.
#[derive(Default)]
pub struct Syllables {
    /// By the key of the first syllable.
    starts: HashMap<String, Start>,
    openings: Vec<u32>,
}

#[derive(Default)]
struct Start {
    /// In the pack.
    positions: Vec<u32>,
    playable: u32,
    common: u32,
}

impl Syllables {
    fn of(pack: &LanguagePack) -> Self {
        let mut syllables = Self::default();
        let mut commonest = Vec::new();
        for (position, listed) in (0..).zip(pack.words()) {
            let word = chain::Word::new(listed.spelling);
            if !word.has_two_syllables() {
                continue;
            }
            let start = syllables.starts.entry(word.first).or_default();
            start.positions.push(position);
            if !listed.facts.offensive {
                start.playable += 1;
                start.common += u32::from(listed.facts.level <= COMMON_LEVEL);
                commonest.push((listed.facts.level > OPENING_LEVEL, position, word.last));
            }
        }
        // An installed pack may rate no word, and then the least bad have to do.
        let shortfall = |(is_rare, _, last): &(bool, u32, String)| {
            let (playable, common) = syllables.count(last);
            (playable == 0, *is_rare, MANY.saturating_sub(common))
        };
        let least = commonest.iter().map(shortfall).min();
        commonest.retain(|word| Some(shortfall(word)) == least);
        syllables.openings = Vec::from_iter(commonest.into_iter().map(|(_, position, _)| position));
        syllables
    }

    /// The playable words that start with a syllable's key, and the common ones among them.
    fn count(&self, key: &str) -> (u32, u32) {
        self.starts
            .get(key)
            .map_or((0, 0), |start| (start.playable, start.common))
    }

    fn describe(&self, spelling: &str) -> Continuation {
        let chain::Word {
            spelling,
            first,
            last,
        } = chain::Word::new(spelling);
        let (continuations, common_continuations) = self.count(&last);
        Continuation {
            spelling,
            first,
            last,
            continuations,
            common_continuations,
            ..Continuation::default()
        }
    }
}

impl Dictionary {
    pub(crate) async fn list_continuations(
        &self,
        request: ListContinuationsRequest,
    ) -> Result<ListContinuationsResponse> {
        input::within("the number of syllables", request.syllables.len(), 1..=2)?;
        let (pack, syllables) = self.vietnamese()?;
        let mut keys = Vec::new();
        let mut spellings = Vec::new();
        for typed in &request.syllables {
            let syllable = input::guess(pack.orthography(), typed)?;
            keys.push(vietnamese::key(&syllable));
            spellings.extend(vietnamese::spellings(&syllable, SPELLINGS_TRIED));
        }
        keys.dedup();
        let mut words = Vec::new();
        for start in keys.iter().filter_map(|key| syllables.starts.get(key)) {
            for &position in &start.positions {
                let listed = pack.word(position as usize);
                words.push(Continuation {
                    common: listed.facts.level <= COMMON_LEVEL,
                    refused: listed.facts.offensive,
                    ..syllables.describe(listed.spelling)
                });
            }
        }
        for rule in self.rules_in_force(&spellings).await?.into_values() {
            let ruled = syllables.describe(&rule.word);
            match words
                .iter_mut()
                .find(|it| (&it.first, &it.last) == (&ruled.first, &ruled.last))
            {
                Some(listed) => listed.refused |= !rule.allowed,
                None => words.push(Continuation {
                    refused: !rule.allowed,
                    ..ruled
                }),
            }
        }
        if let Some(guess) = &request.guess {
            let guess = chain::Word::new(&input::guess(pack.orthography(), guess)?);
            if !words
                .iter()
                .any(|it| (&it.first, &it.last) == (&guess.first, &guess.last))
            {
                self.unknown_words.count(LANGUAGE, &guess.spelling);
            }
        }
        Ok(ListContinuationsResponse { words })
    }

    pub(crate) async fn draw_opening(&self, _: DrawOpeningRequest) -> Result<DrawOpeningResponse> {
        let (pack, syllables) = self.vietnamese()?;
        let drawn = syllables.openings.sample(&mut rand::rng(), OPENINGS_TRIED);
        for &position in Vec::from_iter(drawn) {
            let word = pack.word(position as usize).spelling.to_owned();
            let rules =
                store::rules_of(self.context.sql(), LANGUAGE, std::slice::from_ref(&word)).await?;
            if rules.last().is_none_or(|rule| rule.allowed || rule.lifted) {
                return Ok(DrawOpeningResponse { word });
            }
        }
        Err(Reason::NotFound.because("the Vietnamese pack has no word to open a chain with"))
    }

    /// For each word of two syllables that starts with one of these, by its key.
    async fn rules_in_force(&self, spellings: &[String]) -> Result<HashMap<String, WordRule>> {
        let today = self.context.today().to_string();
        let mut latest = HashMap::new();
        for rule in store::rules_starting_with(self.context.sql(), LANGUAGE, spellings).await? {
            if rule.from_date <= today || rule.is_immediate {
                latest.insert(vietnamese::key(&rule.word), rule);
            }
        }
        latest.retain(|_, rule| !rule.lifted && chain::Word::new(&rule.word).has_two_syllables());
        Ok(latest)
    }

    fn vietnamese(&self) -> Result<(&LanguagePack, &Syllables)> {
        let pack = self.editions.current(LANGUAGE)?;
        Ok((pack, self.syllables.get_or_init(|| Syllables::of(pack))))
    }
}
