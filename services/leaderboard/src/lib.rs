//! Contests, their results and boards, streaks and leagues.

mod activity;
mod board_cache;
mod board_reader;
mod board_writer;
mod brief_cache;
mod counts;
pub mod cursor;
mod entry;
mod event;
mod fair_play;
mod names;
mod old_histories;
mod options;
mod player_changes;
mod progress;
mod rebuild;
mod recorder;
mod result;
mod result_batch;
mod rpc;
mod store;
mod upgrade;
mod view;
mod webhooks;

use wordhall_proto::leaderboard::v1::leaderboard_service_server::{
    LeaderboardService, LeaderboardServiceServer,
};
use wordhall_proto::leaderboard::v1::*;
use wordhall_proto::replay_validator::v1::replay_validator_service_client::ReplayValidatorServiceClient;
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::rpc::{Channel, Router};
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, ServiceName, implement_rpcs, retention};

use board_cache::BoardCache;
use board_reader::BoardReader;
pub use options::Options;
use progress::Progress;
use recorder::Recorder;
use result::{ContestResult, ResultId};
use store::progress::ProgressId;

struct Leaderboard {
    context: Context,
    replays: ReplayValidatorServiceClient<Channel>,
    recorder: Recorder,
    fair_play: fair_play::FairPlay,
    progress: Batcher<ProgressId, Option<Progress>>,
    /// By contest and id.
    results: Batcher<(String, ResultId), Option<ContestResult>>,
    sender: webhooks::Sender,
    boards: BoardReader,
    streams: rpc::BoardStreams,
}

implement_rpcs!(LeaderboardService for Leaderboard {
    list_contests(ListContestsRequest) -> ListContestsResponse;
    put_contest(PutContestRequest) -> PutContestResponse;
    record_result(RecordResultRequest) -> RecordResultResponse;
    record_results(RecordResultsRequest) -> RecordResultsResponse;
    record_define_result(RecordDefineResultRequest) -> RecordDefineResultResponse;
    record_solve(RecordSolveRequest) -> RecordSolveResponse;
    submit_challenge(SubmitChallengeRequest) -> SubmitChallengeResponse;
    get_challenge_entry(GetChallengeEntryRequest) -> GetChallengeEntryResponse;
    get_recap(GetRecapRequest) -> GetRecapResponse;
    get_board(GetBoardRequest) -> GetBoardResponse;
    get_top(GetTopRequest) -> GetTopResponse;
    list_entries(ListEntriesRequest) -> ListEntriesResponse;
    get_spread(GetSpreadRequest) -> GetSpreadResponse;
    join_chat(JoinChatRequest) -> JoinChatResponse;
    get_chat_day(GetChatDayRequest) -> GetChatDayResponse;
    get_record(GetRecordRequest) -> GetRecordResponse;
    export_player(ExportPlayerRequest) -> ExportPlayerResponse;
    create_league(CreateLeagueRequest) -> CreateLeagueResponse;
    get_league_invitation(GetLeagueInvitationRequest) -> GetLeagueInvitationResponse;
    join_league(JoinLeagueRequest) -> JoinLeagueResponse;
    leave_league(LeaveLeagueRequest) -> LeaveLeagueResponse;
    list_leagues(ListLeaguesRequest) -> ListLeaguesResponse;
    list_league_members(ListLeagueMembersRequest) -> ListLeagueMembersResponse;
    move_chat(MoveChatRequest) -> MoveChatResponse;
    apply_player_change(ApplyPlayerChangeRequest) -> ApplyPlayerChangeResponse;
    remove_entry(RemoveEntryRequest) -> RemoveEntryResponse;
    list_disagreements(ListDisagreementsRequest) -> ListDisagreementsResponse;
    rebuild_boards(RebuildBoardsRequest) -> RebuildBoardsResponse;
    record_progress(RecordProgressRequest) -> RecordProgressResponse;
    list_withheld(ListWithheldRequest) -> ListWithheldResponse;
    list_player_results(ListPlayerResultsRequest) -> ListPlayerResultsResponse;
    review_result(ReviewResultRequest) -> ReviewResultResponse;
    list_flags(ListFlagsRequest) -> ListFlagsResponse;
    get_activity(GetActivityRequest) -> GetActivityResponse;
    create_webhook(CreateWebhookRequest) -> CreateWebhookResponse;
    list_webhooks(ListWebhooksRequest) -> ListWebhooksResponse;
    delete_webhook(DeleteWebhookRequest) -> DeleteWebhookResponse;
    retry_webhook(RetryWebhookRequest) -> RetryWebhookResponse;
    get_unannounced_day(GetUnannouncedDayRequest) -> GetUnannouncedDayResponse;
    announce_closed_day(AnnounceClosedDayRequest) -> AnnounceClosedDayResponse;
    => watch_board(WatchBoardRequest) -> WatchBoardResponse as WatchBoardStream;
});

pub async fn migrate(sql: &Sql) -> anyhow::Result<()> {
    sql.migrate("leaderboard", sqlx::migrate!()).await?;
    Ok(upgrade::convert_first_release(sql).await?)
}

pub fn start(context: &Context, router: &mut Router) {
    start_with(context, router, Options::default());
}

pub fn start_with(context: &Context, router: &mut Router, options: Options) {
    activity::start(context);
    let progress = {
        let sql = context.sql().clone();
        Batcher::new(move |ids| store::progress::load_all(sql.clone(), ids))
    };
    let results = {
        let sql = context.sql().clone();
        Batcher::new(move |ids| store::results::find_all(sql.clone(), ids))
    };
    let cache = BoardCache::default();
    let boards = BoardReader::new(context.sql(), &cache);
    let replays = context.network.channel(ServiceName::ReplayValidator);
    router.add(LeaderboardServiceServer::new(Leaderboard {
        context: context.clone(),
        replays: ReplayValidatorServiceClient::new(replays),
        recorder: Recorder::new(context, &cache, options),
        fair_play: fair_play::FairPlay::start(context),
        progress,
        results,
        sender: webhooks::Sender::start(context, options.allows_private_webhooks),
        streams: rpc::BoardStreams::new(context, &boards),
        boards,
    }));
}

/// Clears the words of challenges `kept_days` after their day. Scores and boards stay.
pub fn limit_retention(context: &Context, kept_days: u16) {
    retention::start(
        context,
        ServiceName::Leaderboard,
        kept_days,
        old_histories::clear,
    );
}
