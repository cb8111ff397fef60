//! Verified entries, ranks, streaks and leagues.

mod around;
mod books;
mod challenge;
mod counts;
pub mod cursor;
mod entry;
mod feat;
mod intake;
mod leagues;
mod ledger;
mod moderation;
mod pages;
mod ranks;
mod record;
mod reports;
mod standings;
mod views;

use wordhall_proto::leaderboard::v1::leaderboard_service_server::{
    LeaderboardService, LeaderboardServiceServer,
};
use wordhall_proto::leaderboard::v1::*;
use wordhall_proto::replay_validator::v1::replay_validator_service_client::ReplayValidatorServiceClient;
use wordhall_runtime::rpc::{Channel, Router};
use wordhall_runtime::sql::{Sql, Turns};
use wordhall_runtime::{Context, ServiceName, implement_rpcs};

#[derive(Clone)]
struct Leaderboard {
    context: Context,
    replays: ReplayValidatorServiceClient<Channel>,
    ranks: ranks::Ranks,
    windows: around::Windows,
    intake: intake::Intake,
    turns: Turns,
}

implement_rpcs!(LeaderboardService for Leaderboard {
    submit_challenge(SubmitChallengeRequest) -> SubmitChallengeResponse;
    get_challenge_entry(GetChallengeEntryRequest) -> GetChallengeEntryResponse;
    get_recap(GetRecapRequest) -> GetRecapResponse;
    get_board(GetBoardRequest) -> GetBoardResponse;
    get_record(GetRecordRequest) -> GetRecordResponse;
    create_league(CreateLeagueRequest) -> CreateLeagueResponse;
    join_league(JoinLeagueRequest) -> JoinLeagueResponse;
    leave_league(LeaveLeagueRequest) -> LeaveLeagueResponse;
    list_leagues(ListLeaguesRequest) -> ListLeaguesResponse;
    export_player(ExportPlayerRequest) -> ExportPlayerResponse;
    record_define_result(RecordDefineResultRequest) -> RecordDefineResultResponse;
    record_solve(RecordSolveRequest) -> RecordSolveResponse;
    move_chat(MoveChatRequest) -> MoveChatResponse;
    apply_player_change(ApplyPlayerChangeRequest) -> ApplyPlayerChangeResponse;
    list_entries(ListEntriesRequest) -> ListEntriesResponse;
    remove_entry(RemoveEntryRequest) -> RemoveEntryResponse;
    list_disagreements(ListDisagreementsRequest) -> ListDisagreementsResponse;
    => watch_board(WatchBoardRequest) -> WatchBoardResponse as WatchBoardStream;
});

pub async fn migrate(sql: &Sql) -> anyhow::Result<()> {
    sql.migrate("leaderboard", sqlx::migrate!()).await
}

pub fn start(context: &Context, router: &mut Router) {
    let ranks = ranks::Ranks::new(context.sql().clone());
    let turns = Turns::new(context.sql().clone(), "leaderboard");
    router.add(LeaderboardServiceServer::new(Leaderboard {
        context: context.clone(),
        replays: ReplayValidatorServiceClient::new(
            context.network.channel(ServiceName::ReplayValidator),
        ),
        intake: intake::Intake::new(turns.clone(), ranks.clone()),
        windows: around::Windows::new(context.sql().clone()),
        ranks,
        turns,
    }));
}
