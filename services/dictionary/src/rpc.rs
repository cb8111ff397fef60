//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

use std::collections::BTreeMap;

use jiff::ToSpan;
use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_proto::dictionary::v1::*;
use wordhall_runtime::{Reason, Result, input};

use crate::{Dictionary, store};

const MAX_RADIUS: usize = 100;
const ENTRIES_FOUND: usize = 20;

impl Dictionary {
    pub(crate) async fn list_languages(
        &self,
        _: ListLanguagesRequest,
    ) -> Result<ListLanguagesResponse> {
        Ok(ListLanguagesResponse {
            languages: self.editions.current.keys().cloned().collect(),
        })
    }

    pub(crate) async fn get_edition(
        &self,
        request: GetEditionRequest,
    ) -> Result<GetEditionResponse> {
        let pack = &self.editions.edition(request.edition).await?.pack;
        let rarities = pack
            .rarities()
            .iter()
            .map(|(letter, &rarity)| (letter.to_string(), rarity.into()))
            .collect();
        Ok(GetEditionResponse {
            pack_hash: pack.hash.clone(),
            entry_count: pack.entry_count(),
            steering: pack.steering.map(|steering| steering.to_string()),
            rarities,
        })
    }

    pub(crate) async fn look_up_words(
        &self,
        request: LookUpWordsRequest,
    ) -> Result<LookUpWordsResponse> {
        input::within(
            "the number of words",
            request.words.len(),
            0..=MAX_WORDS_A_CALL,
        )?;
        let edition = self.editions.edition(request.edition).await?;
        let look_up = |word: &String| {
            if request.brief {
                edition.look_up_briefly(word)
            } else {
                edition.look_up(word)
            }
        };
        let words: Vec<Word> = request.words.iter().map(look_up).collect();
        for word in &words {
            if request.is_guess && !word.valid && !word.spelling.is_empty() {
                self.unknown_words
                    .count(&edition.pack.language, &word.spelling);
            }
        }
        Ok(LookUpWordsResponse { words })
    }

    pub(crate) async fn list_neighbors(
        &self,
        request: ListNeighborsRequest,
    ) -> Result<ListNeighborsResponse> {
        input::within("radius", request.radius, 1..=MAX_RADIUS)?;
        let edition = self.editions.edition(request.edition).await?;
        Ok(ListNeighborsResponse {
            words: edition.neighbors(request.lex_rank, request.radius),
        })
    }

    pub(crate) async fn list_playable_words(
        &self,
        request: ListPlayableWordsRequest,
    ) -> Result<ListPlayableWordsResponse> {
        let (words, last_page) = self
            .editions
            .edition(request.edition)
            .await?
            .playable(request.page as usize);
        Ok(ListPlayableWordsResponse { words, last_page })
    }

    pub(crate) async fn sample_words(
        &self,
        request: SampleWordsRequest,
    ) -> Result<SampleWordsResponse> {
        let count = input::within("count", request.count, 1..=MAX_WORDS_A_CALL)?;
        Ok(SampleWordsResponse {
            words: self.editions.edition(request.edition).await?.sample(count),
        })
    }

    pub(crate) async fn set_word_rules(
        &self,
        request: SetWordRulesRequest,
    ) -> Result<SetWordRulesResponse> {
        input::within(
            "the number of words",
            request.words.len(),
            1..=MAX_WORDS_A_CALL,
        )?;
        let pack = self.editions.current(&request.language)?;
        let from_date = match &request.from_date {
            Some(date) => self.context.future_day(date)?.to_string(),
            None => self.context.today().saturating_add(1.day()).to_string(),
        };
        let mut words = BTreeMap::new();
        for typed in &request.words {
            let word = pack.normalize(typed);
            let word = word.map_err(|error| {
                Reason::InvalidRequest.because(format_args!("{typed:?}: {error}"))
            })?;
            let key = pack.orthography().key(&word).into_owned();
            words.insert(
                key.clone(),
                pack.find(&key)
                    .map_or(&*word, |known| known.spelling)
                    .to_owned(),
            );
        }
        let rule = |word| WordRule {
            word,
            allowed: request.allowed && !request.lift,
            lifted: request.lift,
            from_date: from_date.clone(),
        };
        let rules: Vec<_> = words.into_values().map(rule).collect();
        store::save_rules(self.context.sql(), &request.language, &rules).await?;
        Ok(SetWordRulesResponse { rules })
    }

    pub(crate) async fn list_word_rules(
        &self,
        request: ListWordRulesRequest,
    ) -> Result<ListWordRulesResponse> {
        self.editions.current(&request.language)?;
        let mut rules = store::all_rules(self.context.sql(), &request.language).await?;
        if let Some(date) = &request.on_date {
            let date = input::date(date)?.to_string();
            let begun = rules.into_iter().filter(|rule| rule.from_date <= date);
            let latest: BTreeMap<_, _> = begun.map(|rule| (rule.word.clone(), rule)).collect();
            rules = latest.into_values().filter(|rule| !rule.lifted).collect();
        }
        Ok(ListWordRulesResponse { rules })
    }

    pub(crate) async fn search_entries(
        &self,
        request: SearchEntriesRequest,
    ) -> Result<SearchEntriesResponse> {
        let edition = self.editions.edition(request.edition).await?;
        Ok(SearchEntriesResponse {
            entries: edition.entries_from(&request.text, ENTRIES_FOUND),
        })
    }

    pub(crate) async fn list_unknown_words(
        &self,
        request: ListUnknownWordsRequest,
    ) -> Result<ListUnknownWordsResponse> {
        self.editions.current(&request.language)?;
        self.unknown_words.clone().save().await?;
        let words = store::commonest_unknown_words(self.context.sql(), &request.language).await?;
        Ok(ListUnknownWordsResponse { words })
    }
}
