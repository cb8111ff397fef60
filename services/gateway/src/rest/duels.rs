use axum::response::Response;
use wordhall_proto::duel_game::v1::*;

use super::challenge::DEFAULT_LANGUAGE;
use super::prelude::*;
use super::streams;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list, create))
        .routes(routes!(invitation))
        .routes(routes!(join))
        .routes(routes!(get))
        .routes(routes!(stream))
        .routes(routes!(play))
        .routes(routes!(resign))
        .routes(routes!(rematch))
        .routes(routes!(accept))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum AiLevel {
    Easy,
    Normal,
    Hard,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NewDuel {
    /// `en` when left out.
    language: Option<String>,
    /// Against a friend when left out.
    level: Option<AiLevel>,
    /// Between players; 90 when left out.
    #[schema(minimum = 15, maximum = 86400)]
    turn_seconds: Option<u32>,
    /// A repeat gets the same duel.
    request_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Invitation {
    invite_code: String,
}

#[derive(Deserialize, ToSchema)]
struct DuelMove {
    /// The duel's `turn` as you saw it.
    turn: u32,
    #[schema(min_length = 1, max_length = 64)]
    word: String,
}

#[derive(IntoParams)]
#[into_params(names("duelId"), parameter_in = Path)]
struct DuelId(#[expect(dead_code, reason = "it only describes the parameter")] String);

/// Up to 20 of your duels, with those that wait for you first
#[utoipa::path(get, path = "/api/duels", responses((status = 200, body = ListDuelsResponse)))]
async fn list(State(app): State<App>, SignedIn(player): SignedIn) -> Reply<ListDuelsResponse> {
    let request = ListDuelsRequest {
        player_id: player.id,
        limit: 0,
    };
    let response = app.clients.duels().list_duels(request).await?;
    Ok(Json(response.into_inner()))
}

/// Start a duel against the AI, or invite a friend
#[utoipa::path(
    post,
    path = "/api/duels",
    request_body = Option<NewDuel>,
    responses((status = 201, body = Duel)),
)]
async fn create(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Body(new): Body<NewDuel>,
) -> Result<(StatusCode, Json<Duel>), Failure> {
    let level = new.level.map(|level| match level {
        AiLevel::Easy => Level::Easy.into(),
        AiLevel::Normal => Level::Normal.into(),
        AiLevel::Hard => Level::Hard.into(),
    });
    let language = new.language.unwrap_or_else(|| DEFAULT_LANGUAGE.into());
    let request = CreateDuelRequest {
        player: Some(player),
        language,
        level,
        turn_seconds: new.turn_seconds,
        request_id: Some(request_id(new.request_id)),
    };
    Ok((
        StatusCode::CREATED,
        reply(
            app.clients
                .duels()
                .create_duel(request)
                .await?
                .into_inner()
                .duel,
        )?,
    ))
}

/// What an invitation leads to, without accepting it
#[utoipa::path(
    get,
    path = "/api/duels/invitations/{code}",
    security((), ("token" = [])),
    params(("code" = String, Path)),
    responses((status = 200, body = GetInvitationResponse)),
)]
async fn invitation(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    visitor: Visitor,
    Path(invite_code): Path,
) -> Reply<GetInvitationResponse> {
    let request = GetInvitationRequest {
        invite_code,
        viewer_id: visitor.id(),
    };
    let mut duels = app.clients.duels();
    let response = app
        .limits
        .try_code(address, duels.get_invitation(request))
        .await?;
    Ok(Json(response.into_inner()))
}

/// Take the second seat of a friend's duel
#[utoipa::path(
    post,
    path = "/api/duels/join",
    request_body = Invitation,
    responses((status = 200, body = Duel)),
)]
async fn join(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    SignedIn(player): SignedIn,
    Body(Invitation { invite_code }): Body<Invitation>,
) -> Reply<Duel> {
    let request = JoinDuelRequest {
        player: Some(player),
        invite_code,
    };
    reply(
        app.limits
            .try_code(address, app.clients.duels().join_duel(request))
            .await?
            .into_inner()
            .duel,
    )
}

/// One of your duels
#[utoipa::path(
    get,
    path = "/api/duels/{duelId}",
    params(DuelId),
    responses((status = 200, body = Duel)),
)]
async fn get(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(duel_id): Path,
) -> Reply<Duel> {
    let request = GetDuelRequest {
        player_id: player.id,
        duel_id,
    };
    let response = app.clients.duels().get_duel(request).await?;
    reply(response.into_inner().duel)
}

/// A duel as server-sent events: at once, and whenever it changes
#[utoipa::path(
    get,
    path = "/api/duels/{duelId}/stream",
    params(DuelId),
    responses((status = 200, content_type = "text/event-stream", body = String)),
)]
async fn stream(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    SignedIn(player): SignedIn,
    Path(duel_id): Path,
) -> Result<Response, Failure> {
    let request = WatchDuelRequest {
        player_id: player.id,
        duel_id,
    };
    streams::events(
        &app,
        address,
        app.clients.duels().watch_duel(request),
        |update| update.duel,
    )
    .await
}

/// Play a word; the same turn and word again change nothing
#[utoipa::path(
    post,
    path = "/api/duels/{duelId}/words",
    params(DuelId),
    request_body = DuelMove,
    responses((status = 200, body = Duel)),
)]
async fn play(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(duel_id): Path,
    Body(body): Body<DuelMove>,
) -> Reply<Duel> {
    let request = PlayWordRequest {
        player_id: player.id,
        duel_id,
        turn: body.turn,
        word: body.word,
    };
    let response = app.clients.duels().play_word(request).await?;
    reply(response.into_inner().duel)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Resignation {
    /// Only withdraw or decline: a duel that has begun meanwhile is left as it is.
    only_if_waiting: Option<bool>,
}

/// Concede, or withdraw an invitation
#[utoipa::path(
    post,
    path = "/api/duels/{duelId}/resign",
    params(DuelId),
    request_body = Option<Resignation>,
    responses((status = 200, body = Duel)),
)]
async fn resign(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(duel_id): Path,
    Body(body): Body<Resignation>,
) -> Reply<Duel> {
    let request = ResignRequest {
        only_if_waiting: body.only_if_waiting.unwrap_or(false),
        player_id: player.id,
        duel_id,
    };
    let response = app.clients.duels().resign(request).await?;
    reply(response.into_inner().duel)
}

/// Offer or accept a rematch, and get the new duel
#[utoipa::path(
    post,
    path = "/api/duels/{duelId}/rematch",
    params(DuelId),
    responses((status = 200, body = Duel)),
)]
async fn rematch(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(duel_id): Path,
) -> Reply<Duel> {
    let request = RematchRequest {
        player_id: player.id,
        duel_id,
    };
    let response = app.clients.duels().rematch(request).await?;
    reply(response.into_inner().duel)
}

/// Start a rematch that the other player offered, by the rematch's own id
#[utoipa::path(
    post,
    path = "/api/duels/{duelId}/accept",
    params(DuelId),
    responses((status = 200, body = Duel)),
)]
async fn accept(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(duel_id): Path,
) -> Reply<Duel> {
    let request = AcceptRematchRequest {
        player_id: player.id,
        duel_id,
    };
    let response = app.clients.duels().accept_rematch(request).await?;
    reply(response.into_inner().duel)
}
