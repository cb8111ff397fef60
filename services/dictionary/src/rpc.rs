//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_proto::dictionary::v1::*;
use wordhall_runtime::{Result, input};

use crate::{Dictionary, store};

const MAX_RADIUS: usize = 100;
/// There are too many longer words for one reply.
const MAX_LISTED_LENGTH: usize = 8;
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
        let language = &edition.pack.language;
        let mut words: Vec<Word> = request.words.iter().map(look_up).collect();
        for word in &mut words {
            if word.valid || word.spelling.is_empty() {
                continue;
            }
            if request.is_unranked && !word.denied {
                word.valid = self
                    .allowance(language, &word.spelling, true)
                    .await?
                    .is_some();
            }
            if request.is_guess && !word.valid {
                self.unknown_words.count(language, &word.spelling);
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
        let edition = self.editions.edition(request.edition).await?;
        Ok(edition.playable(request.page as usize))
    }

    pub(crate) async fn list_words_of_length(
        &self,
        request: ListWordsOfLengthRequest,
    ) -> Result<ListWordsOfLengthResponse> {
        let length = input::within("letters", request.letters, 1..=MAX_LISTED_LENGTH)?;
        let words = self
            .editions
            .edition(request.edition)
            .await?
            .of_length(length);
        Ok(ListWordsOfLengthResponse { words })
    }

    pub(crate) async fn sample_words(
        &self,
        request: SampleWordsRequest,
    ) -> Result<SampleWordsResponse> {
        let count = input::within("count", request.count, 1..=MAX_WORDS_A_CALL)?;
        Ok(SampleWordsResponse {
            words: self
                .editions
                .edition(request.edition)
                .await?
                .sample(count, request.seed),
        })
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
