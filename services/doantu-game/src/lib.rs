//! Endless rounds, daily words and rooms of Doantu and of its English sibling semantle, as one engine.

mod daily_words;
mod denied_words;
mod fixed_round;
mod moves;
mod player_changes;
mod room;
mod rpc;
mod scorer;
mod spreads;
mod store;
mod variant;
mod view;

use std::sync::Arc;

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
    retention_days: Option<u16>,
    daily_words: daily_words::DailyWords,
    denied_words: Arc<denied_words::DeniedWords>,
    spreads: spreads::Spreads,
    room_streams: rpc::RoomStreams,
}

implement_rpcs!(DoantuGameService for DoantuGame {
    get_round(GetRoundRequest) -> GetRoundResponse;
    get_latest_round(GetLatestRoundRequest) -> GetLatestRoundResponse;
    guess(GuessRequest) -> GuessResponse;
    take_hint(TakeHintRequest) -> TakeHintResponse;
    give_up(GiveUpRequest) -> GiveUpResponse;
    get_stats(GetStatsRequest) -> GetStatsResponse;
    list_guesses(ListGuessesRequest) -> ListGuessesResponse;
    list_round_players(ListRoundPlayersRequest) -> ListRoundPlayersResponse;
    get_daily_round(GetDailyRoundRequest) -> GetDailyRoundResponse;
    guess_daily(GuessDailyRequest) -> GuessDailyResponse;
    take_daily_hint(TakeDailyHintRequest) -> TakeDailyHintResponse;
    give_up_daily(GiveUpDailyRequest) -> GiveUpDailyResponse;
    get_daily_stats(GetDailyStatsRequest) -> GetDailyStatsResponse;
    get_closed_word(GetClosedWordRequest) -> GetClosedWordResponse;
    create_room(CreateRoomRequest) -> CreateRoomResponse;
    get_room(GetRoomRequest) -> GetRoomResponse;
    guess_in_room(GuessInRoomRequest) -> GuessInRoomResponse;
    take_room_hint(TakeRoomHintRequest) -> TakeRoomHintResponse;
    give_up_room(GiveUpRoomRequest) -> GiveUpRoomResponse;
    export_player(ExportPlayerRequest) -> ExportPlayerResponse;
    move_chat(MoveChatRequest) -> MoveChatResponse;
    apply_player_change(ApplyPlayerChangeRequest) -> ApplyPlayerChangeResponse;
    import_records(ImportRecordsRequest) -> ImportRecordsResponse;
    list_daily_schedule(ListDailyScheduleRequest) -> ListDailyScheduleResponse;
    choose_daily_word(ChooseDailyWordRequest) -> ChooseDailyWordResponse;
    preview_daily_word(PreviewDailyWordRequest) -> PreviewDailyWordResponse;
    => watch_room(WatchRoomRequest) -> WatchRoomResponse as WatchRoomStream;
});

pub fn start(context: &Context, router: &mut Router) {
    start_with(context, router, None);
}

/// With `retention_days`, a daily round's guesses expire that long after it was last played.
pub fn start_with(context: &Context, router: &mut Router, retention_days: Option<u16>) {
    router.add(DoantuGameServiceServer::new(DoantuGame {
        context: context.clone(),
        retention_days,
        daily_words: daily_words::DailyWords::new(context),
        denied_words: Arc::new(denied_words::DeniedWords::new(context)),
        spreads: spreads::Spreads::new(context),
        room_streams: rpc::RoomStreams::new(context),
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
