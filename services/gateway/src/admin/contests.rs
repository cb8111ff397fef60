//! The host's own games, over REST and over gRPC.

use tonic::{Request, Response, Status};
use wordhall_proto::access::v1::Scope;
use wordhall_proto::common::v1::Player;
use wordhall_proto::contests::v1::contests_service_server::{
    ContestsService, ContestsServiceServer,
};
use wordhall_proto::contests::v1::*;
use wordhall_proto::leaderboard::v1::{self as leaderboard, Combine, Contest, Order, Period};
use wordhall_proto::players::v1::GetProfileRequest;
use wordhall_rules::contests::{built_in, is_reserved_id};
use wordhall_runtime::{Reason, Result, input, rpc};

use super::prelude::*;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(put_contest))
        .routes(routes!(report_result))
}

#[derive(Deserialize, ToSchema)]
struct ContestRules {
    /// Up to 32 characters.
    title: String,
    order: Order,
    combine: Combine,
    periods: Vec<Period>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ReportedResult {
    player_id: String,
    /// Names the game or the round. The same key again counts once.
    #[schema(pattern = "^[A-Za-z0-9._-]{1,64}$")]
    key: String,
    #[schema(minimum = -1000000000000_i64, maximum = 1000000000000_i64)]
    score: i64,
}

/// Add a contest, or change one; once it has a result, only its title can change
#[utoipa::path(
    put,
    path = "/contests/{contestId}",
    params(("contestId" = String, Path)),
    request_body = ContestRules,
    responses((status = 200, body = Contest)),
)]
async fn put_contest(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(id): Path,
    Body(body): Body<ContestRules>,
) -> Reply<Contest> {
    let contest = Contest {
        id,
        title: body.title,
        order: body.order.into(),
        combine: body.combine.into(),
        periods: body.periods.into_iter().map(Into::into).collect(),
        ..Contest::default()
    };
    reply(save(&app, &signed_in, contest).await?)
}

/// Record a result for today
#[utoipa::path(
    post,
    path = "/contests/{contestId}/results",
    params(("contestId" = String, Path)),
    request_body = ReportedResult,
    responses((status = 200, body = ReportResultResponse)),
)]
async fn report_result(
    State(app): State<App>,
    Path(contest_id): Path,
    Body(body): Body<ReportedResult>,
) -> Reply<ReportResultResponse> {
    let request = ReportResultRequest {
        contest_id,
        player_id: body.player_id,
        key: body.key,
        score: body.score,
    };
    Ok(Json(report(&app, request).await?))
}

pub fn add_grpc(app: &App, router: &mut rpc::Router) {
    router.add(ContestsServiceServer::new(Contests(app.clone())));
}

struct Contests(App);

#[tonic::async_trait]
impl ContestsService for Contests {
    async fn put_contest(
        &self,
        request: Request<PutContestRequest>,
    ) -> Result<Response<PutContestResponse>, Status> {
        let signed_in =
            SignedInOperator::admit(&self.0, request.metadata().as_ref(), Some(Scope::Contests))
                .await?;
        let contest = input::required("contest", request.into_inner().contest)?;
        let contest = save(&self.0, &signed_in, contest).await?;
        Ok(Response::new(PutContestResponse { contest }))
    }

    async fn report_result(
        &self,
        request: Request<ReportResultRequest>,
    ) -> Result<Response<ReportResultResponse>, Status> {
        SignedInOperator::admit(&self.0, request.metadata().as_ref(), Some(Scope::Contests))
            .await?;
        Ok(Response::new(report(&self.0, request.into_inner()).await?))
    }
}

async fn save(
    app: &App,
    signed_in: &SignedInOperator,
    contest: Contest,
) -> Result<Option<Contest>> {
    refuse_built_in(&contest.id)?;
    let subject = format!("{}: {}", contest.id, contest.title);
    let request = leaderboard::PutContestRequest {
        contest: Some(contest),
    };
    let reply = signed_in
        .change(
            "save a contest",
            &subject,
            app.clients.leaderboard().put_contest(request),
        )
        .await?;
    Ok(reply.contest)
}

/// A result is its own record, so it makes no entry in the audit log.
async fn report(app: &App, result: ReportResultRequest) -> Result<ReportResultResponse> {
    refuse_built_in(&result.contest_id)?;
    let request = GetProfileRequest {
        player_id: result.player_id,
    };
    let response = app.clients.players().get_profile(request).await?;
    let profile = response.into_inner().profile.unwrap_or_default();
    if profile.banned {
        return Err(Reason::Banned.because("an operator has banned this player"));
    }
    let request = leaderboard::RecordResultRequest {
        player: Some(Player {
            id: profile.player_id,
            name: profile.name,
            telegram_id: profile.telegram_id,
        }),
        contest_id: result.contest_id,
        key: result.key,
        score: Some(result.score),
        ..Default::default()
    };
    let response = app.clients.leaderboard().record_result(request).await?;
    Ok(ReportResultResponse {
        rank: response.into_inner().rank,
    })
}

fn refuse_built_in(id: &str) -> Result<()> {
    if is_reserved_id(id) || built_in(id).is_some() {
        return Err(Reason::Forbidden.because(format_args!("{id} is a built-in contest")));
    }
    Ok(())
}
