use wordhall_proto::leaderboard::v1::*;

use super::prelude::*;
use super::profile::Name;
use super::sessions::Code;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list, create))
        .routes(routes!(invitation))
        .routes(routes!(join))
        .routes(routes!(members))
        .routes(routes!(leave))
}

/// Your leagues
#[utoipa::path(get, path = "/api/leagues", responses((status = 200, body = ListLeaguesResponse)))]
async fn list(State(app): State<App>, SignedIn(player): SignedIn) -> Reply<ListLeaguesResponse> {
    let request = ListLeaguesRequest {
        player_id: player.id,
    };
    let response = app.clients.leaderboard().list_leagues(request).await?;
    Ok(Json(response.into_inner()))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NewLeague {
    #[serde(flatten)]
    name: Name,
    /// A repeat gets the same league.
    request_id: Option<String>,
}

/// Start a private league
#[utoipa::path(
    post,
    path = "/api/leagues",
    request_body = NewLeague,
    responses((status = 201, body = League)),
)]
async fn create(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Body(body): Body<NewLeague>,
) -> Result<(StatusCode, Json<League>), Failure> {
    let created = app
        .clients
        .leaderboard()
        .create_league(CreateLeagueRequest {
            player_id: player.id,
            player_name: player.name,
            name: body.name.name,
            request_id: Some(request_id(body.request_id)),
        })
        .await?;
    Ok((StatusCode::CREATED, reply(created.into_inner().league)?))
}

/// What an invitation leads to, without joining
#[utoipa::path(
    get,
    path = "/api/leagues/invitations/{code}",
    security((), ("token" = [])),
    params(("code" = String, Path)),
    responses((status = 200, body = GetLeagueInvitationResponse)),
)]
async fn invitation(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    visitor: Visitor,
    Path(code): Path,
) -> Reply<GetLeagueInvitationResponse> {
    let request = GetLeagueInvitationRequest {
        code,
        viewer_id: visitor.id(),
    };
    let mut leaderboard = app.clients.leaderboard();
    let response = app
        .limits
        .try_code(address, leaderboard.get_league_invitation(request))
        .await?;
    Ok(Json(response.into_inner()))
}

/// The members of one of your leagues
#[utoipa::path(
    get,
    path = "/api/leagues/{leagueId}/members",
    params(("leagueId" = String, Path)),
    responses((status = 200, body = ListLeagueMembersResponse)),
)]
async fn members(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(league_id): Path,
) -> Reply<ListLeagueMembersResponse> {
    let request = ListLeagueMembersRequest {
        league_id,
        viewer_id: player.id,
    };
    let response = app
        .clients
        .leaderboard()
        .list_league_members(request)
        .await?;
    Ok(Json(response.into_inner()))
}

/// Join a league by its invitation code
#[utoipa::path(
    post,
    path = "/api/leagues/join",
    request_body = Code,
    responses((status = 200, body = League)),
)]
async fn join(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    SignedIn(player): SignedIn,
    Body(Code { code }): Body<Code>,
) -> Reply<League> {
    let request = JoinLeagueRequest {
        player_id: player.id,
        player_name: player.name,
        code,
    };
    reply(
        app.limits
            .try_code(address, app.clients.leaderboard().join_league(request))
            .await?
            .into_inner()
            .league,
    )
}

/// Leave a league, which ends with its last member
#[utoipa::path(
    delete,
    path = "/api/leagues/{leagueId}/membership",
    params(("leagueId" = String, Path)),
    responses((status = 204)),
)]
async fn leave(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(league_id): Path,
) -> Result<StatusCode, Failure> {
    app.clients
        .leaderboard()
        .leave_league(LeaveLeagueRequest {
            player_id: player.id,
            league_id,
        })
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
