//! Validity, entries, lex ranks and letter rarity of words.

mod continuations;
mod edition;
mod editions;
mod rpc;
mod rules;
mod store;
mod unknown_words;

use std::path::Path;
use std::sync::OnceLock;

pub use edition::Edition;
pub use editions::load_packs;
use wordhall_proto::dictionary::v1::dictionary_service_server::{
    DictionaryService, DictionaryServiceServer,
};
use wordhall_proto::dictionary::v1::*;
use wordhall_runtime::rpc::Router;
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, implement_rpcs};

struct Dictionary {
    context: Context,
    editions: editions::Editions,
    unknown_words: unknown_words::UnknownWords,
    syllables: OnceLock<continuations::Syllables>,
}

implement_rpcs!(DictionaryService for Dictionary {
    list_languages(ListLanguagesRequest) -> ListLanguagesResponse;
    get_edition(GetEditionRequest) -> GetEditionResponse;
    look_up_words(LookUpWordsRequest) -> LookUpWordsResponse;
    list_neighbors(ListNeighborsRequest) -> ListNeighborsResponse;
    list_playable_words(ListPlayableWordsRequest) -> ListPlayableWordsResponse;
    list_words_of_length(ListWordsOfLengthRequest) -> ListWordsOfLengthResponse;
    sample_words(SampleWordsRequest) -> SampleWordsResponse;
    list_continuations(ListContinuationsRequest) -> ListContinuationsResponse;
    draw_opening(DrawOpeningRequest) -> DrawOpeningResponse;
    set_word_rules(SetWordRulesRequest) -> SetWordRulesResponse;
    list_word_rules(ListWordRulesRequest) -> ListWordRulesResponse;
    find_meaning(FindMeaningRequest) -> FindMeaningResponse;
    search_entries(SearchEntriesRequest) -> SearchEntriesResponse;
    list_unknown_words(ListUnknownWordsRequest) -> ListUnknownWordsResponse;
});

pub async fn migrate(sql: &Sql) -> anyhow::Result<()> {
    sql.migrate("dictionary", sqlx::migrate!()).await
}

/// `packs` is the folder of installed packs.
pub fn start(context: &Context, router: &mut Router, packs: &Path) -> anyhow::Result<()> {
    router.add(DictionaryServiceServer::new(Dictionary {
        context: context.clone(),
        syllables: OnceLock::new(),
        unknown_words: unknown_words::UnknownWords::start(context),
        editions: editions::Editions::new(context.clone(), load_packs(packs)?),
    }));
    Ok(())
}
