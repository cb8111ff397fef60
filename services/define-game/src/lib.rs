//! The daily word, its schedule and its bonus round.

mod draft;
mod game;
mod meanings;
mod moves;
mod rpc;
mod upgrade;
mod view;
mod words;

use std::sync::Arc;

use wordhall_daily::{Calendars, Daily, Engine};
use wordhall_proto::define_game::v1::define_game_service_server::{
    DefineGameService, DefineGameServiceServer,
};
use wordhall_proto::define_game::v1::*;
use wordhall_runtime::rpc::Router;
use wordhall_runtime::{Context, ServiceName, Stores, implement_rpcs};

struct DefineGame {
    context: Context,
    words: words::Words,
    engine: Engine,
    daily: Arc<Daily<game::Define>>,
}

implement_rpcs!(DefineGameService for DefineGame {
    get_game(GetGameRequest) -> GetGameResponse;
    guess(GuessRequest) -> GuessResponse;
    pass(PassRequest) -> PassResponse;
    check_bonus_guess(CheckBonusGuessRequest) -> CheckBonusGuessResponse;
    take_bonus_hint(TakeBonusHintRequest) -> TakeBonusHintResponse;
    skip_bonus(SkipBonusRequest) -> SkipBonusResponse;
    get_stats(GetStatsRequest) -> GetStatsResponse;
    list_days(ListDaysRequest) -> ListDaysResponse;
    get_closed_word(GetClosedWordRequest) -> GetClosedWordResponse;
    export_player(ExportPlayerRequest) -> ExportPlayerResponse;
    apply_player_change(ApplyPlayerChangeRequest) -> ApplyPlayerChangeResponse;
    import_puzzles(ImportPuzzlesRequest) -> ImportPuzzlesResponse;
    check_puzzles(CheckPuzzlesRequest) -> CheckPuzzlesResponse;
    link_puzzle(LinkPuzzleRequest) -> LinkPuzzleResponse;
    list_schedule(ListScheduleRequest) -> ListScheduleResponse;
    list_puzzles(ListPuzzlesRequest) -> ListPuzzlesResponse;
    get_day(GetDayRequest) -> GetDayResponse;
    correct_day(CorrectDayRequest) -> CorrectDayResponse;
    preview_day(PreviewDayRequest) -> PreviewDayResponse;
    list_bonus_neighbors(ListBonusNeighborsRequest) -> ListBonusNeighborsResponse;
    get_day_stats(GetDayStatsRequest) -> GetDayStatsResponse;
});

pub async fn migrate(stores: &Stores) -> anyhow::Result<()> {
    wordhall_daily::migrate(&stores.sql).await?;
    stores.sql.migrate("define_game", sqlx::migrate!()).await?;
    Ok(upgrade::convert(stores).await?)
}

pub fn start(context: &Context, router: &mut Router, calendars: &mut Calendars) {
    let words = words::Words::new(context);
    let engine = Engine::start(context, ServiceName::DefineGame);
    let define = game::Define {
        context: context.clone(),
        words: words.clone(),
        meanings: meanings::Meanings::new(&context.network),
    };
    router.add(DefineGameServiceServer::new(DefineGame {
        context: context.clone(),
        words,
        daily: Daily::start(&engine, calendars, define),
        engine,
    }));
}
