//! Nối từ: rooms, games against the computer, and proposals.

use axum::response::Response;
use wordhall_proto::chain_game::v1::*;
use wordhall_proto::common::v1::Player;
use wordhall_runtime::Reason;

use super::prelude::*;
use super::streams;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(chain_word))
        .routes(routes!(create_chain))
        .routes(routes!(chain))
        .routes(routes!(chain_stream))
        .routes(routes!(play_chain_word))
        .routes(routes!(skip_chain))
        .routes(routes!(propose_chain_word))
}

fn seat(player: Player, code: String) -> Option<Seat> {
    Some(Seat {
        player: Some(player),
        code,
        ..Seat::default()
    })
}

/// Whether a word can be played, and how many could follow it
#[utoipa::path(
    get,
    path = "/api/noitu/words/{word}",
    security(()),
    params(("word" = String, Path)),
    responses((status = 200, body = GetWordResponse)),
)]
async fn chain_word(State(app): State<App>, Path(word): Path) -> Reply<GetWordResponse> {
    let response = app
        .clients
        .chains()
        .get_word(GetWordRequest { word })
        .await?;
    Ok(Json(response.into_inner()))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NewChain {
    /// Drawn when left out. An unknown word or a dead end gets `invalid_word`.
    #[schema(min_length = 1, max_length = 64)]
    word: Option<String>,
    /// To face the computer.
    level: Option<Level>,
    /// A repeat gets the same room.
    request_id: Option<String>,
}

/// Open a room, or a game against the computer
#[utoipa::path(
    post,
    path = "/api/noitu/rooms",
    request_body = Option<NewChain>,
    responses((status = 201, body = CreateRoomResponse)),
)]
async fn create_chain(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Body(body): Body<NewChain>,
) -> Result<(StatusCode, Json<CreateRoomResponse>), Failure> {
    if body.level == Some(Level::Unspecified) {
        return Err(Reason::InvalidRequest
            .because("level is easy, medium or hard")
            .into());
    }
    let request = CreateRoomRequest {
        player: Some(player),
        word: body.word,
        level: body.level.map(Into::into),
        request_id: request_id(body.request_id),
    };
    let response = app.clients.chains().create_room(request).await?;
    Ok((StatusCode::CREATED, Json(response.into_inner())))
}

/// A room's round
#[utoipa::path(
    get,
    path = "/api/noitu/rooms/{code}",
    params(("code" = String, Path)),
    responses((status = 200, body = Chain)),
)]
async fn chain(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(code): Path,
) -> Reply<Chain> {
    let request = GetChainRequest {
        seat: seat(player, code),
    };
    reply(
        app.clients
            .chains()
            .get_chain(request)
            .await?
            .into_inner()
            .chain,
    )
}

/// A room's round as server-sent events: at once, and again whenever it changes
#[utoipa::path(
    get,
    path = "/api/noitu/rooms/{code}/stream",
    params(("code" = String, Path)),
    responses((status = 200, content_type = "text/event-stream", body = String)),
)]
async fn chain_stream(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Extension(address): Extension<Address>,
    Path(code): Path,
) -> Result<Response, Failure> {
    let request = WatchChainRequest {
        seat: seat(player, code),
    };
    let pick = |update: WatchChainResponse| update.chain;
    streams::events(
        &app,
        address,
        app.clients.chains().watch_chain(request),
        pick,
    )
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ChainMove {
    #[schema(min_length = 1, max_length = 64)]
    word: String,
    /// A repeat counts once.
    request_id: Option<String>,
}

/// Offer the next word; a refusal costs nothing
#[utoipa::path(
    post,
    path = "/api/noitu/rooms/{code}/play",
    params(("code" = String, Path)),
    request_body = ChainMove,
    responses((status = 200, body = PlayWordResponse)),
)]
async fn play_chain_word(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(code): Path,
    Body(body): Body<ChainMove>,
) -> Reply<PlayWordResponse> {
    let request = PlayWordRequest {
        seat: seat(player, code),
        word: body.word,
        request_id: request_id(body.request_id),
    };
    Ok(Json(
        app.clients.chains().play_word(request).await?.into_inner(),
    ))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ChainSkip {
    /// The round that you saw. Any other gets `stale_move`.
    round: Option<u32>,
    /// A repeat counts once.
    request_id: Option<String>,
}

/// End a stuck round; against the computer it costs a life
#[utoipa::path(
    post,
    path = "/api/noitu/rooms/{code}/skip",
    params(("code" = String, Path)),
    request_body = Option<ChainSkip>,
    responses((status = 200, body = SkipRoundResponse)),
)]
async fn skip_chain(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(code): Path,
    Body(body): Body<ChainSkip>,
) -> Reply<SkipRoundResponse> {
    let request = SkipRoundRequest {
        seat: seat(player, code),
        round: body.round,
        request_id: request_id(body.request_id),
    };
    Ok(Json(
        app.clients.chains().skip_round(request).await?.into_inner(),
    ))
}

#[derive(Deserialize, ToSchema)]
pub struct ProposedWord {
    #[schema(min_length = 1, max_length = 64)]
    pub word: String,
}

/// Ask for a refused word to be added
#[utoipa::path(
    post,
    path = "/api/noitu/proposals",
    request_body = ProposedWord,
    responses((status = 200, body = ProposeWordResponse)),
)]
async fn propose_chain_word(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Body(ProposedWord { word }): Body<ProposedWord>,
) -> Reply<ProposeWordResponse> {
    let request = ProposeWordRequest {
        player_id: player.id,
        word,
    };
    Ok(Json(
        app.clients
            .chains()
            .propose_word(request)
            .await?
            .into_inner(),
    ))
}
