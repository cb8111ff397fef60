//! Issues each day's challenge, and replays word histories.

mod best_words;
mod challenges;
mod rpc;
mod store;

use wordhall_proto::dictionary::v1::dictionary_service_client::DictionaryServiceClient;
use wordhall_proto::replay_validator::v1::replay_validator_service_server::{
    ReplayValidatorService, ReplayValidatorServiceServer,
};
use wordhall_proto::replay_validator::v1::*;
use wordhall_runtime::implement_rpcs;
use wordhall_runtime::rpc::{Channel, Router};
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, ServiceName, retention};

type Dictionary = DictionaryServiceClient<Channel>;

struct ReplayValidator {
    context: Context,
    dictionary: Dictionary,
    challenges: challenges::Challenges,
    best_words: best_words::BestWords,
}

implement_rpcs!(ReplayValidatorService for ReplayValidator {
    get_challenge(GetChallengeRequest) -> GetChallengeResponse;
    list_languages(ListLanguagesRequest) -> ListLanguagesResponse;
    replay(ReplayRequest) -> ReplayResponse;
    find_best_words(FindBestWordsRequest) -> FindBestWordsResponse;
});

pub async fn migrate(sql: &Sql) -> anyhow::Result<()> {
    sql.migrate("replay_validator", sqlx::migrate!()).await
}

pub fn start(context: &Context, router: &mut Router) {
    retention::every_hour(context, |context, first_kept| async move {
        store::delete_best_plays_before(context.sql(), first_kept).await
    });
    let dictionary = Dictionary::new(context.network.channel(ServiceName::Dictionary));
    router.add(ReplayValidatorServiceServer::new(ReplayValidator {
        challenges: challenges::Challenges::new(context.clone(), dictionary.clone()),
        best_words: best_words::BestWords::new(context.sql().clone(), dictionary.clone()),
        context: context.clone(),
        dictionary,
    }));
}
