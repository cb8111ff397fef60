//! Players, their results, and the flags on those.

use wordhall_proto::leaderboard::v1::{
    ListFlagsRequest, ListFlagsResponse, ListPlayerResultsRequest, PlayerResult,
    ReviewResultRequest,
};
use wordhall_proto::players::v1::*;

use super::prelude::*;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(find_players))
        .routes(routes!(get_player))
        .routes(routes!(rename_player))
        .routes(routes!(unlock_name))
        .routes(routes!(ban_player))
        .routes(routes!(unban_player))
        .routes(routes!(strike_result))
        .routes(routes!(restore_result))
        .routes(routes!(list_flags))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PlayerSearch {
    /// An id, or part of a name in any letter case.
    search: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct ImposedName {
    name: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ResultKey {
    contest_id: String,
    key: String,
}

#[derive(Serialize, ToSchema)]
struct PlayerWithResults {
    profile: Profile,
    /// The latest 200.
    results: Vec<PlayerResult>,
}

/// Up to 100 players
#[utoipa::path(
    get,
    path = "/players",
    params(PlayerSearch),
    responses((status = 200, body = FindPlayersResponse)),
)]
async fn find_players(
    State(app): State<App>,
    Query(query): Query<PlayerSearch>,
) -> Reply<FindPlayersResponse> {
    let request = FindPlayersRequest {
        text: query.search.unwrap_or_default(),
    };
    let response = app.clients.players().find_players(request).await?;
    Ok(Json(response.into_inner()))
}

/// A player, and their results
#[utoipa::path(
    get,
    path = "/players/{playerId}",
    params(("playerId" = String, Path)),
    responses((status = 200, body = PlayerWithResults)),
)]
async fn get_player(State(app): State<App>, Path(player_id): Path) -> Reply<PlayerWithResults> {
    let request = GetProfileRequest {
        player_id: player_id.clone(),
    };
    let profile = app
        .clients
        .players()
        .get_profile(request)
        .await?
        .into_inner()
        .profile;
    let request = ListPlayerResultsRequest {
        leaderboard_id: None,
        player_id,
    };
    let response = app
        .clients
        .leaderboard()
        .list_player_results(request)
        .await?;
    Ok(Json(PlayerWithResults {
        profile: profile.unwrap_or_default(),
        results: response.into_inner().results,
    }))
}

/// Rename a player, initials included, until it is lifted
#[utoipa::path(
    put,
    path = "/players/{playerId}/name",
    params(("playerId" = String, Path)),
    request_body = ImposedName,
    responses((status = 200, body = Profile)),
)]
async fn rename_player(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(player_id): Path,
    Body(body): Body<ImposedName>,
) -> Reply<Profile> {
    let subject = format!("{player_id} to {}", body.name);
    let request = RenamePlayerRequest {
        player_id,
        name: body.name,
        by_moderator: true,
    };
    let response = signed_in
        .change(
            "rename a player",
            &subject,
            app.clients.players().rename_player(request),
        )
        .await?;
    reply(response.profile)
}

/// Lift a rename, so that the player may choose their name again
#[utoipa::path(
    delete,
    path = "/players/{playerId}/name",
    params(("playerId" = String, Path)),
    responses((status = 200, body = Profile)),
)]
async fn unlock_name(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(player_id): Path,
) -> Reply<Profile> {
    let subject = player_id.clone();
    let request = UnlockNameRequest { player_id };
    let response = signed_in
        .change(
            "lift a rename",
            &subject,
            app.clients.players().unlock_name(request),
        )
        .await?;
    reply(response.profile)
}

/// Ban a player
#[utoipa::path(
    put,
    path = "/players/{playerId}/ban",
    params(("playerId" = String, Path)),
    responses((status = 200, body = Profile)),
)]
async fn ban_player(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(player_id): Path,
) -> Reply<Profile> {
    let subject = player_id.clone();
    let request = SetBannedRequest {
        player_id,
        banned: true,
    };
    let response = signed_in
        .change(
            "ban a player",
            &subject,
            app.clients.players().set_banned(request),
        )
        .await?;
    reply(response.profile)
}

/// Lift a ban
#[utoipa::path(
    delete,
    path = "/players/{playerId}/ban",
    params(("playerId" = String, Path)),
    responses((status = 200, body = Profile)),
)]
async fn unban_player(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(player_id): Path,
) -> Reply<Profile> {
    let subject = player_id.clone();
    let request = SetBannedRequest {
        player_id,
        banned: false,
    };
    let response = signed_in
        .change(
            "lift a ban",
            &subject,
            app.clients.players().set_banned(request),
        )
        .await?;
    reply(response.profile)
}

/// Strike a result from every board
#[utoipa::path(
    post,
    path = "/players/{playerId}/results/strike",
    params(("playerId" = String, Path)),
    request_body = ResultKey,
    responses((status = 200, body = Done)),
)]
async fn strike_result(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(player_id): Path,
    Body(body): Body<ResultKey>,
) -> Reply<Done> {
    review(&app, &signed_in, player_id, body, true).await
}

/// Put a struck or flagged result on the boards, and clear its flags
#[utoipa::path(
    post,
    path = "/players/{playerId}/results/restore",
    params(("playerId" = String, Path)),
    request_body = ResultKey,
    responses((status = 200, body = Done)),
)]
async fn restore_result(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(player_id): Path,
    Body(body): Body<ResultKey>,
) -> Reply<Done> {
    review(&app, &signed_in, player_id, body, false).await
}

/// Flagged results that no moderator has reviewed, newest first
#[utoipa::path(get, path = "/flags", responses((status = 200, body = ListFlagsResponse)))]
async fn list_flags(State(app): State<App>) -> Reply<ListFlagsResponse> {
    let request = ListFlagsRequest {};
    let response = app.clients.leaderboard().list_flags(request).await?;
    Ok(Json(response.into_inner()))
}

async fn review(
    app: &App,
    signed_in: &SignedInOperator,
    player_id: String,
    result: ResultKey,
    strike: bool,
) -> Reply<Done> {
    let action = if strike {
        "strike a result"
    } else {
        "restore a result"
    };
    let subject = format!("{} {} of {player_id}", result.contest_id, result.key);
    let request = ReviewResultRequest {
        player_id,
        contest_id: result.contest_id,
        key: result.key,
        strike,
    };
    signed_in
        .change(
            action,
            &subject,
            app.clients.leaderboard().review_result(request),
        )
        .await?;
    Ok(Json(Done {}))
}
