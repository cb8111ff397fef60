//! Contests, their results and boards, streaks and leagues.

mod boards;
mod challenge;
mod contests;
mod groups;
mod options;
mod players;
mod points;
mod results;
mod statistics;
mod store;
mod upgrade;
mod webhooks;

use wordhall_proto::leaderboard::v1::leaderboard_service_server::{
    LeaderboardService, LeaderboardServiceServer,
};
use wordhall_proto::leaderboard::v1::*;
use wordhall_proto::replay_validator::v1::replay_validator_service_client::ReplayValidatorServiceClient;
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::departures::Departures;
use wordhall_runtime::rpc::{Channel, Router};
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, ServiceName, implement_rpcs, retention};

use boards::cache::BoardCache;
pub use boards::cursor;
use boards::reader::BoardReader;
use boards::rpc::BoardStreams;
use challenge::progress::Progress;
pub use options::Options;
use results::fair_play::FairPlay;
use results::recorder::Recorder;
use store::progress::ProgressId;

use crate::results::result::{ContestResult, ResultId};

struct Leaderboard {
    context: Context,
    departures: Departures,
    replays: ReplayValidatorServiceClient<Channel>,
    recorder: Recorder,
    fair_play: FairPlay,
    progress: Batcher<ProgressId, Option<Progress>>,
    /// By contest.
    results: Batcher<(String, ResultId), Option<ContestResult>>,
    sender: webhooks::Sender,
    boards: BoardReader,
    streams: BoardStreams,
}

implement_rpcs!(LeaderboardService for Leaderboard {
    list_contests(ListContestsRequest) -> ListContestsResponse;
    put_contest(PutContestRequest) -> PutContestResponse;
    record_result(RecordResultRequest) -> RecordResultResponse;
    record_results(RecordResultsRequest) -> RecordResultsResponse;
    get_streak(GetStreakRequest) -> GetStreakResponse;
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
    list_challenge_games(ListChallengeGamesRequest) -> ListChallengeGamesResponse;
    list_challenge_days(ListChallengeDaysRequest) -> ListChallengeDaysResponse;
    note_challenge_share(NoteChallengeShareRequest) -> NoteChallengeShareResponse;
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

pub fn start(context: &Context, router: &mut Router, options: Options) {
    statistics::activity::start(context);
    points::start(context);
    boards::compaction::start(context);
    boards::new_periods::start(context);
    retention::day_by_day(
        context,
        ServiceName::Leaderboard,
        challenge::old_histories::clear,
    );
    let sql = context.sql().clone();
    let results = {
        let sql = sql.clone();
        Batcher::new(move |ids| store::results::find_all(sql.clone(), ids))
    };
    let cache = BoardCache::start(context);
    let boards = BoardReader::new(context.sql(), &cache);
    let replays = context.network.channel(ServiceName::ReplayValidator);
    router.add(LeaderboardServiceServer::new(Leaderboard {
        context: context.clone(),
        departures: Departures::new(context.sql(), ServiceName::Leaderboard),
        replays: ReplayValidatorServiceClient::new(replays),
        recorder: Recorder::new(context, &cache, options),
        fair_play: FairPlay::start(context),
        progress: Batcher::new(move |ids| store::progress::load_all(sql.clone(), ids)),
        results,
        sender: webhooks::Sender::start(context, options.allows_private_webhooks),
        streams: BoardStreams::new(context, &boards),
        boards,
    }));
}
