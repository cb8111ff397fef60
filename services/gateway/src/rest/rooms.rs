//! Rooms of Doantu and semantle: one round that friends share by a link.

use axum::response::Response;
use wordhall_proto::doantu_game::v1::*;

use super::doantu::{MoveId, WordGuess};
use super::prelude::*;
use super::profile::seat;
use super::streams;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_room))
        .routes(routes!(room))
        .routes(routes!(room_stream))
        .routes(routes!(room_guess))
        .routes(routes!(room_hint))
        .routes(routes!(room_give_up))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NewRoom {
    /// Drawn at random when left out. An unknown or offensive one gets `invalid_word`.
    #[schema(min_length = 1, max_length = 64)]
    word: Option<String>,
    /// A repeat gets the same room.
    request_id: Option<String>,
    /// A room that has ended. It gets this one as its `nextCode`, and all who ask get the same.
    after_code: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct RoomWithEnding {
    #[serde(flatten)]
    room: Room,
    /// Once the round is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ending: Option<Ending>,
}

impl RoomWithEnding {
    fn new(room: Option<Room>, ending: Option<Ending>) -> Self {
        Self {
            room: room.unwrap_or_default(),
            ending,
        }
    }
}

/// Open a room; if you choose its word, you watch
#[utoipa::path(
    post,
    path = "/rooms",
    request_body = Option<NewRoom>,
    responses((status = 201, body = CreateRoomResponse)),
)]
async fn create_room(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Body(body): Body<NewRoom>,
) -> Result<(StatusCode, Json<CreateRoomResponse>), Failure> {
    let request = CreateRoomRequest {
        seat: seat(&player, variant),
        word: body.word,
        request_id: Some(request_id(body.request_id)),
        after_code: body.after_code,
    };
    let response = app.clients.doantu().create_room(request).await?;
    Ok((StatusCode::CREATED, Json(response.into_inner())))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Listing {
    /// List the colder guesses too.
    all: Option<bool>,
}

/// A room; looking does not join it
#[utoipa::path(
    get,
    path = "/rooms/{code}",
    params(("code" = String, Path), Listing),
    responses((status = 200, body = RoomWithEnding)),
)]
async fn room(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Path(code): Path,
    Query(Listing { all }): Query<Listing>,
) -> Reply<RoomWithEnding> {
    let request = GetRoomRequest {
        all_guesses: all.unwrap_or(false),
        seat: seat(&player, variant),
        code,
    };
    let response = app.clients.doantu().get_room(request).await?;
    let GetRoomResponse { round, ending } = response.into_inner();
    Ok(Json(RoomWithEnding::new(round, ending)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Updates {
    /// Lets an event that has `isPartial` list only the new guesses, and the players who changed.
    changes: Option<bool>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RoomEvent {
    #[serde(flatten)]
    room: RoomWithEnding,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_partial: bool,
}

/// A room as server-sent events: at once, and again whenever it changes
#[utoipa::path(
    get,
    path = "/rooms/{code}/stream",
    params(("code" = String, Path), Updates),
    responses((status = 200, content_type = "text/event-stream", body = String)),
)]
async fn room_stream(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Extension(address): Extension<Address>,
    Path(code): Path,
    Query(Updates { changes }): Query<Updates>,
) -> Result<Response, Failure> {
    let request = WatchRoomRequest {
        seat: seat(&player, variant),
        code,
        only_changes: changes.unwrap_or(false),
    };
    let pick = |update: WatchRoomResponse| RoomEvent {
        room: RoomWithEnding::new(update.round, update.ending),
        is_partial: update.is_partial,
    };
    streams::events(
        &app,
        address,
        app.clients.doantu().watch_room(request),
        pick,
    )
    .await
}

/// Guess in a room, which joins it
#[utoipa::path(
    post,
    path = "/rooms/{code}/guess",
    params(("code" = String, Path)),
    request_body = WordGuess,
    responses((status = 200, body = GuessInRoomResponse)),
)]
async fn room_guess(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Path(code): Path,
    Body(body): Body<WordGuess>,
) -> Reply<GuessInRoomResponse> {
    let request = GuessInRoomRequest {
        seat: seat(&player, variant),
        code,
        word: body.word,
        request_id: request_id(body.request_id),
        round_id: body.round_id,
    };
    let response = app.clients.doantu().guess_in_room(request).await?;
    Ok(Json(response.into_inner()))
}

/// Add a hint to a room, under your name
#[utoipa::path(
    post,
    path = "/rooms/{code}/hint",
    params(("code" = String, Path)),
    request_body = Option<MoveId>,
    responses((status = 200, body = TakeRoomHintResponse)),
)]
async fn room_hint(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Path(code): Path,
    Body(body): Body<MoveId>,
) -> Reply<TakeRoomHintResponse> {
    let request = TakeRoomHintRequest {
        seat: seat(&player, variant),
        code,
        request_id: request_id(body.request_id),
        round_id: body.round_id,
    };
    let response = app.clients.doantu().take_room_hint(request).await?;
    Ok(Json(response.into_inner()))
}

/// End a room that you made, and show everybody its word
#[utoipa::path(
    post,
    path = "/rooms/{code}/giveup",
    params(("code" = String, Path)),
    request_body = Option<MoveId>,
    responses((status = 200, body = Ending)),
)]
async fn room_give_up(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Path(code): Path,
    Body(body): Body<MoveId>,
) -> Reply<Ending> {
    let request = GiveUpRoomRequest {
        seat: seat(&player, variant),
        code,
        request_id: request_id(body.request_id),
        round_id: body.round_id,
    };
    let response = app.clients.doantu().give_up_room(request).await?;
    reply(response.into_inner().ending)
}
