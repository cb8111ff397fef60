//! The daily word, its schedule and its bonus round.

mod draft;
mod player_changes;
mod report;
mod rpc;
mod schedule;
mod store;
mod view;
mod words;

use wordhall_proto::define_game::v1::define_game_service_server::{
    DefineGameService, DefineGameServiceServer,
};
use wordhall_proto::define_game::v1::*;
use wordhall_runtime::rpc::Router;
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, ServiceName, implement_rpcs, retention};

struct DefineGame {
    context: Context,
    words: words::Words,
    schedule: schedule::Schedule,
    games: store::games::Games,
    corrections: store::corrections::Corrections,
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
    schedule_puzzle(SchedulePuzzleRequest) -> SchedulePuzzleResponse;
    list_puzzles(ListPuzzlesRequest) -> ListPuzzlesResponse;
    get_day(GetDayRequest) -> GetDayResponse;
    correct_day(CorrectDayRequest) -> CorrectDayResponse;
    preview_day(PreviewDayRequest) -> PreviewDayResponse;
    list_bonus_neighbors(ListBonusNeighborsRequest) -> ListBonusNeighborsResponse;
    get_day_stats(GetDayStatsRequest) -> GetDayStatsResponse;
});

pub async fn migrate(sql: &Sql) -> anyhow::Result<()> {
    sql.migrate("define_game", sqlx::migrate!()).await
}

pub fn start(context: &Context, router: &mut Router) {
    let words = words::Words::new(context);
    let schedule = schedule::Schedule::new(context.clone(), words.clone());
    let game = DefineGame {
        context: context.clone(),
        words,
        schedule,
        games: store::games::Games::start(context),
        corrections: store::corrections::Corrections::new(context.sql()),
    };
    router.add(DefineGameServiceServer::new(game));
}

/// Clears the words of games `kept_days` after their day. Verdicts, times and points stay.
pub fn limit_retention(context: &Context, kept_days: u16) {
    retention::start(
        context,
        ServiceName::DefineGame,
        kept_days,
        |context, day| async move { store::games::clear_words(context.sql(), day).await },
    );
}
