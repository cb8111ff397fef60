//! Endless rounds, daily words and rooms of Doantu and of its English sibling semantle, as one engine.

mod daily;
mod endless;
mod fixed_round;
mod moves;
mod rooms;
mod scorer;
mod seat;
mod upgrade;
mod variant;
mod view;
mod word_rules;

use std::collections::HashMap;
use std::sync::Arc;

use wordhall_daily::{Calendars, Daily, Engine};
use wordhall_proto::doantu_game::v1::doantu_game_service_server::{
    DoantuGameService, DoantuGameServiceServer,
};
use wordhall_proto::doantu_game::v1::*;
use wordhall_runtime::outbox::{Delivery, Outbox, Queue, Store};
use wordhall_runtime::rpc::Router;
use wordhall_runtime::{Context, Result, ServiceName, Stores, implement_rpcs, input};

use crate::daily::{DailyWord, Spreads};
use crate::fixed_round::FixedMove;
use crate::moves::Move;
use crate::rooms::{RoomStreams, Rooms};
use crate::scorer::{Occasion, Scorers};
use crate::seat::CheckedSeat;
use crate::variant::GameVariant;

struct DoantuGame {
    context: Context,
    scorers: Scorers,
    /// Of endless rounds.
    outbox: Outbox,
    engine: Engine,
    dailies: HashMap<GameVariant, Arc<Daily<DailyWord>>>,
    spreads: Spreads,
    rooms: Rooms,
    room_streams: RoomStreams,
}

implement_rpcs!(DoantuGameService for DoantuGame {
    get_round(GetRoundRequest) -> GetRoundResponse;
    get_latest_round(GetLatestRoundRequest) -> GetLatestRoundResponse;
    guess(GuessRequest) -> GuessResponse;
    take_hint(TakeHintRequest) -> TakeHintResponse;
    give_up(GiveUpRequest) -> GiveUpResponse;
    choose_next_word(ChooseNextWordRequest) -> ChooseNextWordResponse;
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
    preview_daily_word(PreviewDailyWordRequest) -> PreviewDailyWordResponse;
    => watch_room(WatchRoomRequest) -> WatchRoomResponse as WatchRoomStream;
});

pub async fn migrate(stores: &Stores) -> anyhow::Result<()> {
    wordhall_daily::migrate(&stores.sql).await?;
    stores.sql.migrate("doantu_game", sqlx::migrate!()).await?;
    Ok(upgrade::convert(stores).await?)
}

pub fn start(context: &Context, router: &mut Router, calendars: &mut Calendars) {
    let service = ServiceName::DoantuGame;
    let scorers = Scorers::new(context);
    let engine = Engine::start(context, service);
    let dailies = GameVariant::ALL.map(|variant| {
        let scorers = scorers.clone();
        (
            variant,
            Daily::start(&engine, calendars, DailyWord { variant, scorers }),
        )
    });
    let rooms = Rooms::start(context, &engine.departures);
    let queue = Queue::new(
        &context.stores,
        Store::KeyValue,
        service,
        ServiceName::Leaderboard,
    );
    router.add(DoantuGameServiceServer::new(DoantuGame {
        context: context.clone(),
        scorers,
        outbox: Outbox::start(context, queue, Delivery::Together),
        engine,
        dailies: dailies.into(),
        spreads: Spreads::new(context),
        room_streams: RoomStreams::new(context, rooms.clone()),
        rooms,
    }));
}

impl DoantuGame {
    fn daily(&self, game: GameVariant) -> &Daily<DailyWord> {
        &self.dailies[&game]
    }

    fn fixed_move(
        &self,
        occasion: Occasion,
        game: GameVariant,
        action: Move,
        meant_for: Option<String>,
    ) -> FixedMove {
        FixedMove {
            action,
            scorer: self.scorers.on(occasion, game),
            meant_for,
        }
    }

    async fn export_player(&self, request: ExportPlayerRequest) -> Result<ExportPlayerResponse> {
        let seat = CheckedSeat::own(request.seat)?;
        let mut rounds = self.export_daily_rounds(&seat).await?;
        rounds.extend(self.export_rooms(&seat).await?);
        Ok(ExportPlayerResponse { rounds })
    }

    async fn apply_player_change(
        &self,
        request: ApplyPlayerChangeRequest,
    ) -> Result<ApplyPlayerChangeResponse> {
        let change = input::player_change(request.change)?;
        // This records a departure, after which no move for the player reaches a room either.
        self.engine
            .follow(&change, &GameVariant::ALL.map(|game| game.name))
            .await?;
        self.follow_in_rooms(&change).await?;
        self.follow_in_endless_rounds(&change).await?;
        Ok(ApplyPlayerChangeResponse {})
    }
}
