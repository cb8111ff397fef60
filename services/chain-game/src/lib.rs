//! Nối từ, the Vietnamese word chain: in chats, in rooms and against the computer.

mod matches;
mod moves;
mod proposals;
mod referee;
mod rooms;
mod store;
mod upkeep;
mod view;
mod vocabulary;

use std::sync::Arc;
use std::time::Duration;

use wordhall_proto::chain_game::v1::chain_game_service_server::{
    ChainGameService, ChainGameServiceServer,
};
use wordhall_proto::chain_game::v1::*;
use wordhall_proto::dictionary::v1::dictionary_service_client::DictionaryServiceClient;
use wordhall_runtime::departures::Departures;
use wordhall_runtime::outbox::{Delivery, Outbox, Queue, Store};
use wordhall_runtime::rpc::{Channel, Router, SharedReaders};
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, ServiceName, implement_rpcs};

use store::words::WordRow;

const STREAM_INTERVAL: Duration = Duration::from_millis(250);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);

struct ChainGame {
    context: Context,
    dictionary: DictionaryServiceClient<Channel>,
    departures: Departures,
    results: Outbox,
    /// A room's latest words, by its code.
    streams: SharedReaders<String, Vec<WordRow>>,
}

implement_rpcs!(ChainGameService for ChainGame {
    get_word(GetWordRequest) -> GetWordResponse;
    create_room(CreateRoomRequest) -> CreateRoomResponse;
    get_chain(GetChainRequest) -> GetChainResponse;
    play_word(PlayWordRequest) -> PlayWordResponse;
    skip_round(SkipRoundRequest) -> SkipRoundResponse;
    face_computer(FaceComputerRequest) -> FaceComputerResponse;
    propose_word(ProposeWordRequest) -> ProposeWordResponse;
    accept_chat_word(AcceptChatWordRequest) -> AcceptChatWordResponse;
    list_proposals(ListProposalsRequest) -> ListProposalsResponse;
    close_proposal(CloseProposalRequest) -> CloseProposalResponse;
    move_chat(MoveChatRequest) -> MoveChatResponse;
    export_player(ExportPlayerRequest) -> ExportPlayerResponse;
    apply_player_change(ApplyPlayerChangeRequest) -> ApplyPlayerChangeResponse;
    => watch_chain(WatchChainRequest) -> WatchChainResponse as WatchChainStream;
});

pub async fn migrate(sql: &Sql) -> anyhow::Result<()> {
    sql.migrate("chain_game", sqlx::migrate!()).await
}

pub fn start(context: &Context, router: &mut Router) {
    let service = ServiceName::ChainGame;
    let queue = Queue::new(
        &context.stores,
        Store::Sql,
        service,
        ServiceName::Leaderboard,
    );
    let sql = context.sql().clone();
    let read = move |code: String| {
        let sql = sql.clone();
        async move { store::words::latest(&sql, &code, view::ROWS_NEEDED).await }
    };
    let game = Arc::new(ChainGame {
        context: context.clone(),
        dictionary: DictionaryServiceClient::new(context.network.channel(ServiceName::Dictionary)),
        departures: Departures::new(context.sql(), service),
        results: Outbox::start(context, queue, Delivery::Together),
        streams: SharedReaders::new(&context.stopping, STREAM_INTERVAL, read),
    });
    router.add(ChainGameServiceServer::from_arc(game.clone()));
    context.every(SWEEP_EVERY, move || {
        let game = game.clone();
        async move { game.sweep().await }
    });
}
