//! Endless rounds of Doantu and semantle.

use wordhall_proto::doantu_game::v1::*;

use super::prelude::*;
use super::profile::seat;

const DEFAULT_PAGE: u32 = 100;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(round))
        .routes(routes!(latest))
        .routes(routes!(guess))
        .routes(routes!(hint))
        .routes(routes!(give_up))
        .routes(routes!(stats))
        .routes(routes!(guesses))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct WordGuess {
    /// Letters of any script. A digit, or a symbol among them, gets `invalid_guess`.
    #[schema(min_length = 1, max_length = 64)]
    pub word: String,
    /// Up to 64 letters, digits, dots, dashes and underscores. A move sent again with the same id
    /// counts once.
    #[schema(pattern = "^[A-Za-z0-9._-]{1,64}$")]
    pub request_id: Option<String>,
    /// The round that the move is meant for. If that is over, you get `stale_move`.
    pub round_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MoveId {
    /// As for a guess.
    #[schema(pattern = "^[A-Za-z0-9._-]{1,64}$")]
    pub request_id: Option<String>,
    /// The round that the move is meant for. If that is over, you get `stale_move`.
    pub round_id: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Slice {
    #[param(format = Int64, maximum = 4294967295_u32)]
    offset: Option<u32>,
    /// 100 when left out.
    #[param(minimum = 1, maximum = 5000)]
    limit: Option<u32>,
}

/// Your round, which starts if you have none
#[utoipa::path(get, path = "", responses((status = 200, body = Round)))]
async fn round(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
) -> Reply<Round> {
    let request = GetRoundRequest {
        seat: seat(&player, variant),
    };
    let response = app.clients.doantu().get_round(request).await?;
    reply(response.into_inner().round)
}

/// Your latest round, with its ending if it is over
#[utoipa::path(get, path = "/latest", responses((status = 200, body = GetLatestRoundResponse)))]
async fn latest(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
) -> Reply<GetLatestRoundResponse> {
    let request = GetLatestRoundRequest {
        seat: seat(&player, variant),
    };
    let response = app.clients.doantu().get_latest_round(request).await?;
    Ok(Json(response.into_inner()))
}

/// Guess a word; an unknown word and a repeat cost nothing
#[utoipa::path(
    post,
    path = "/guess",
    request_body = WordGuess,
    responses((status = 200, body = GuessResponse)),
)]
async fn guess(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Body(body): Body<WordGuess>,
) -> Reply<GuessResponse> {
    let request = GuessRequest {
        seat: seat(&player, variant),
        word: body.word,
        request_id: request_id(body.request_id),
        round_id: body.round_id,
    };
    let response = app.clients.doantu().guess(request).await?;
    Ok(Json(response.into_inner()))
}

/// Get a word at about half your best rank; the round then counts for no board
#[utoipa::path(
    post,
    path = "/hint",
    request_body = Option<MoveId>,
    responses((status = 200, body = TakeHintResponse)),
)]
async fn hint(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Body(body): Body<MoveId>,
) -> Reply<TakeHintResponse> {
    let request = TakeHintRequest {
        seat: seat(&player, variant),
        request_id: request_id(body.request_id),
        round_id: body.round_id,
    };
    let response = app.clients.doantu().take_hint(request).await?;
    Ok(Json(response.into_inner()))
}

/// End the round and see its target
#[utoipa::path(
    post,
    path = "/giveup",
    request_body = Option<MoveId>,
    responses((status = 200, body = Ending)),
)]
async fn give_up(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Body(body): Body<MoveId>,
) -> Reply<Ending> {
    let request = GiveUpRequest {
        seat: seat(&player, variant),
        request_id: request_id(body.request_id),
        round_id: body.round_id,
    };
    let response = app.clients.doantu().give_up(request).await?;
    reply(response.into_inner().ending)
}

/// Your totals over finished rounds
#[utoipa::path(get, path = "/stats", responses((status = 200, body = GetStatsResponse)))]
async fn stats(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
) -> Reply<GetStatsResponse> {
    let request = GetStatsRequest {
        seat: seat(&player, variant),
    };
    let response = app.clients.doantu().get_stats(request).await?;
    Ok(Json(response.into_inner()))
}

/// A page of your round's guesses, warmest first
#[utoipa::path(
    get,
    path = "/guesses",
    params(Slice),
    responses((status = 200, body = ListGuessesResponse)),
)]
async fn guesses(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Query(Slice { offset, limit }): Query<Slice>,
) -> Reply<ListGuessesResponse> {
    let request = ListGuessesRequest {
        seat: seat(&player, variant),
        offset: offset.unwrap_or(0),
        limit: limit.unwrap_or(DEFAULT_PAGE),
    };
    let response = app.clients.doantu().list_guesses(request).await?;
    Ok(Json(response.into_inner()))
}
