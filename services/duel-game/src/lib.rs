//! Snake duels against the AI and between two players.

mod duel;
mod player_changes;
mod rpc;
mod store;
mod view;

use std::time::Duration;

use wordhall_proto::dictionary::v1::dictionary_service_client::DictionaryServiceClient;
use wordhall_proto::duel_game::v1::duel_game_service_server::{
    DuelGameService, DuelGameServiceServer,
};
use wordhall_proto::duel_game::v1::*;
use wordhall_runtime::rpc::{Channel, Router, SharedReaders};
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, ServiceName, implement_rpcs};

const STREAM_INTERVAL: Duration = Duration::from_millis(250);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);

struct DuelGame {
    context: Context,
    dictionary: DictionaryServiceClient<Channel>,
    store: store::Store,
    streams: SharedReaders<String, store::WithRematch>,
}

implement_rpcs!(DuelGameService for DuelGame {
    create_duel(CreateDuelRequest) -> CreateDuelResponse;
    get_invitation(GetInvitationRequest) -> GetInvitationResponse;
    join_duel(JoinDuelRequest) -> JoinDuelResponse;
    get_duel(GetDuelRequest) -> GetDuelResponse;
    play_word(PlayWordRequest) -> PlayWordResponse;
    resign(ResignRequest) -> ResignResponse;
    rematch(RematchRequest) -> RematchResponse;
    accept_rematch(AcceptRematchRequest) -> AcceptRematchResponse;
    list_duels(ListDuelsRequest) -> ListDuelsResponse;
    apply_player_change(ApplyPlayerChangeRequest) -> ApplyPlayerChangeResponse;
    => watch_duel(WatchDuelRequest) -> WatchDuelResponse as WatchDuelStream;
});

pub async fn migrate(sql: &Sql) -> anyhow::Result<()> {
    sql.migrate("duel_game", sqlx::migrate!()).await
}

pub fn start(context: &Context, router: &mut Router) {
    let store = store::Store::new(context.clone());
    let dictionary = DictionaryServiceClient::new(context.network.channel(ServiceName::Dictionary));
    let streamed = store.clone();
    let streams = SharedReaders::new(
        &context.stopping,
        STREAM_INTERVAL,
        move |duel_id: String| {
            let store = streamed.clone();
            async move { store.with_rematch(store.load(&duel_id).await?).await }
        },
    );
    router.add(DuelGameServiceServer::new(DuelGame {
        context: context.clone(),
        dictionary,
        store: store.clone(),
        streams,
    }));
    context.every(SWEEP_EVERY, move || store.clone().sweep());
}
