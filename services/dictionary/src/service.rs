use std::collections::BTreeMap;

use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_proto::dictionary::v1::dictionary_service_server::DictionaryService;
use wordhall_proto::dictionary::v1::*;
use wordhall_runtime::sql::{Rows, query};
use wordhall_runtime::{Context, Error, Reason, Result, implement_rpcs, input};

use crate::shelf::Shelf;

const MAX_RADIUS: usize = 100;

pub struct Dictionary {
    pub context: Context,
    pub shelf: Shelf,
}

implement_rpcs!(DictionaryService for Dictionary {
    list_languages(ListLanguagesRequest) -> ListLanguagesResponse;
    get_edition(GetEditionRequest) -> GetEditionResponse;
    look_up_words(LookUpWordsRequest) -> LookUpWordsResponse;
    list_neighbors(ListNeighborsRequest) -> ListNeighborsResponse;
    list_playable_words(ListPlayableWordsRequest) -> ListPlayableWordsResponse;
    sample_words(SampleWordsRequest) -> SampleWordsResponse;
    set_word_rules(SetWordRulesRequest) -> SetWordRulesResponse;
    list_word_rules(ListWordRulesRequest) -> ListWordRulesResponse;
});

impl Dictionary {
    async fn list_languages(&self, _: ListLanguagesRequest) -> Result<ListLanguagesResponse> {
        Ok(ListLanguagesResponse {
            languages: self.shelf.current.keys().cloned().collect(),
        })
    }

    async fn get_edition(&self, request: GetEditionRequest) -> Result<GetEditionResponse> {
        let pack = &self.shelf.edition(request.edition).await?.pack;
        let rarities = pack
            .rarities()
            .iter()
            .map(|(letter, &rarity)| (letter.to_string(), rarity.into()))
            .collect();
        Ok(GetEditionResponse {
            pack_hash: pack.hash.clone(),
            entry_count: pack.entry_count(),
            rarities,
        })
    }

    async fn look_up_words(&self, request: LookUpWordsRequest) -> Result<LookUpWordsResponse> {
        input::within(
            "the number of words",
            request.words.len(),
            0..=MAX_WORDS_A_CALL,
        )?;
        let edition = self.shelf.edition(request.edition).await?;
        let look_up = |word: &String| {
            if request.brief {
                edition.look_up_briefly(word)
            } else {
                edition.look_up(word)
            }
        };
        Ok(LookUpWordsResponse {
            words: request.words.iter().map(look_up).collect(),
        })
    }

    async fn list_neighbors(&self, request: ListNeighborsRequest) -> Result<ListNeighborsResponse> {
        input::within("radius", request.radius, 1..=MAX_RADIUS)?;
        let edition = self.shelf.edition(request.edition).await?;
        Ok(ListNeighborsResponse {
            words: edition.neighbors(request.lex_rank, request.radius),
        })
    }

    async fn list_playable_words(
        &self,
        request: ListPlayableWordsRequest,
    ) -> Result<ListPlayableWordsResponse> {
        let (words, last_page) = self
            .shelf
            .edition(request.edition)
            .await?
            .playable(request.page as usize);
        Ok(ListPlayableWordsResponse { words, last_page })
    }

    async fn sample_words(&self, request: SampleWordsRequest) -> Result<SampleWordsResponse> {
        let count = input::within("count", request.count, 1..=MAX_WORDS_A_CALL)?;
        Ok(SampleWordsResponse {
            words: self.shelf.edition(request.edition).await?.sample(count),
        })
    }

    async fn set_word_rules(&self, request: SetWordRulesRequest) -> Result<SetWordRulesResponse> {
        input::within(
            "the number of words",
            request.words.len(),
            1..=MAX_WORDS_A_CALL,
        )?;
        let pack = self.shelf.current(&request.language)?;
        let from_date = self
            .context
            .today()
            .tomorrow()
            .map_err(Error::internal)?
            .to_string();
        let mut words = BTreeMap::new();
        for typed in &request.words {
            let word = pack.orthography().normalize(typed);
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
        let store = query(
            "INSERT INTO dictionary_rules (language, from_day, allowed, word) SELECT $1, $2, $3, word FROM {rows} WHERE true
             ON CONFLICT (language, from_day, word) DO UPDATE SET allowed = excluded.allowed",
        );
        let rows = Rows::new(["word"], words.values().map(|word| [word.into()]));
        store
            .bind(&request.language)
            .bind(&from_date)
            .bind(request.allowed)
            .rows(rows)
            .run(self.context.sql())
            .await?;
        let rule = |word| WordRule {
            word,
            allowed: request.allowed,
            from_date: from_date.clone(),
        };
        Ok(SetWordRulesResponse {
            rules: words.into_values().map(rule).collect(),
        })
    }

    async fn list_word_rules(
        &self,
        request: ListWordRulesRequest,
    ) -> Result<ListWordRulesResponse> {
        self.shelf.current(&request.language)?;
        let all = query(
            "SELECT word, allowed, from_day FROM dictionary_rules WHERE language = $1 ORDER BY from_day, word",
        );
        let rows: Vec<(String, i64, String)> =
            all.bind(request.language).all(self.context.sql()).await?;
        let rules = rows.into_iter().map(|(word, allowed, from_date)| WordRule {
            word,
            allowed: allowed == 1,
            from_date,
        });
        Ok(ListWordRulesResponse {
            rules: rules.collect(),
        })
    }
}
