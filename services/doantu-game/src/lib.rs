//! Rounds and stats of Doantu and of its English sibling semantle, as one engine.

mod moves;
mod player_changes;
mod rpc;
mod scorer;
mod store;
mod variant;
mod view;

use wordhall_proto::doantu_game::v1::doantu_game_service_server::{
    DoantuGameService, DoantuGameServiceServer,
};
use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::similarity_proxy::v1::similarity_proxy_service_client::SimilarityProxyServiceClient;
use wordhall_runtime::outbox::{Delivery, Outbox};
use wordhall_runtime::rpc::{Channel, Router};
use wordhall_runtime::{Context, ServiceName, implement_rpcs};

struct DoantuGame {
    context: Context,
    similarity: SimilarityProxyServiceClient<Channel>,
    outbox: Outbox,
}

implement_rpcs!(DoantuGameService for DoantuGame {
    get_round(GetRoundRequest) -> GetRoundResponse;
    get_latest_round(GetLatestRoundRequest) -> GetLatestRoundResponse;
    guess(GuessRequest) -> GuessResponse;
    take_hint(TakeHintRequest) -> TakeHintResponse;
    give_up(GiveUpRequest) -> GiveUpResponse;
    get_stats(GetStatsRequest) -> GetStatsResponse;
    list_guesses(ListGuessesRequest) -> ListGuessesResponse;
    move_chat(MoveChatRequest) -> MoveChatResponse;
    apply_player_change(ApplyPlayerChangeRequest) -> ApplyPlayerChangeResponse;
    import_records(ImportRecordsRequest) -> ImportRecordsResponse;
});

pub fn start(context: &Context, router: &mut Router) {
    router.add(DoantuGameServiceServer::new(DoantuGame {
        context: context.clone(),
        similarity: SimilarityProxyServiceClient::new(
            context.network.channel(ServiceName::SimilarityProxy),
        ),
        outbox: Outbox::start(
            context,
            ServiceName::DoantuGame,
            ServiceName::Leaderboard,
            Delivery::Together,
        ),
    }));
}
