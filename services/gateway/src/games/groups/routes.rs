//! The routes of Groups.

use wordhall_proto::common::v1::Origin;
use wordhall_proto::daily::v1::Seat;
use wordhall_proto::groups::v1::groups_service_client::GroupsServiceClient;
use wordhall_proto::groups::v1::*;
use wordhall_rules::puzzles::groups::KIND;

use crate::games::puzzle::{self, Creation, PuzzleDay, PuzzleMove, channel, seat_at_code};
use crate::rest::prelude::*;

pub fn routes() -> OpenApiRouter<App> {
    let routes = OpenApiRouter::new()
        .routes(routes!(daily_play))
        .routes(routes!(daily_guess))
        .routes(routes!(create_puzzle))
        .routes(routes!(custom_play))
        .routes(routes!(custom_guess));
    puzzle::nest(KIND, routes)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct GroupsGuess {
    /// Four of the words that are left.
    #[schema(min_items = 4, max_items = 4)]
    words: Vec<String>,
    #[serde(flatten)]
    about: PuzzleMove,
    /// Only for a day's puzzle.
    #[serde(flatten)]
    day: PuzzleDay,
}

#[derive(Deserialize, ToSchema)]
struct NewGroupsPuzzle {
    /// Four, from plain to hard.
    groups: Vec<NewGroup>,
    #[serde(flatten)]
    creation: Creation,
}

#[derive(Deserialize, ToSchema)]
struct NewGroup {
    /// Up to 60 characters.
    title: String,
    /// Four, of up to 20 characters each.
    words: Vec<String>,
}

impl From<NewGroup> for Group {
    fn from(NewGroup { title, words }: NewGroup) -> Self {
        Self {
            title,
            words,
            level: 0,
        }
    }
}

/// Your play of today's puzzle, or of a past day's, which is unranked
#[utoipa::path(get, path = "/daily", params(PuzzleDay), responses((status = 200, body = Play)))]
async fn daily_play(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Query(day): Query<PuzzleDay>,
) -> Reply<Play> {
    play(&app, day.seat(player)).await
}

/// Your play of a puzzle without a day; its maker also sees how friends did
#[utoipa::path(get, path = "/puzzles/{code}", params(("code" = String, Path)), responses((status = 200, body = Play)))]
async fn custom_play(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(code): Path,
) -> Reply<Play> {
    play(&app, seat_at_code(player, code)).await
}

/// Guess at a day's puzzle
#[utoipa::path(post, path = "/daily/guess", request_body = GroupsGuess, responses((status = 200, body = GuessResponse)))]
async fn daily_guess(
    State(app): State<App>,
    Moving(player, origin): Moving,
    Body(body): Body<GroupsGuess>,
) -> Reply<GuessResponse> {
    guess(&app, body.day.clone().seat(player), origin, body).await
}

/// Guess at a puzzle without a day
#[utoipa::path(
    post,
    path = "/puzzles/{code}/guess",
    params(("code" = String, Path)),
    request_body = GroupsGuess,
    responses((status = 200, body = GuessResponse)),
)]
async fn custom_guess(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Path(code): Path,
    Body(body): Body<GroupsGuess>,
) -> Reply<GuessResponse> {
    guess(&app, seat_at_code(player, code), None, body).await
}

/// Make a puzzle for your friends
#[utoipa::path(post, path = "/puzzles", request_body = NewGroupsPuzzle, responses((status = 201, body = CreatePuzzleResponse)))]
async fn create_puzzle(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Body(body): Body<NewGroupsPuzzle>,
) -> Result<(StatusCode, Json<CreatePuzzleResponse>), Failure> {
    let request = CreatePuzzleRequest {
        player: Some(player),
        language: body.creation.language.unwrap_or_default(),
        request_id: request_id(body.creation.request_id),
        groups: body.groups.into_iter().map(Group::from).collect(),
    };
    let response = GroupsServiceClient::new(channel(&app))
        .create_puzzle(request)
        .await?;
    Ok((StatusCode::CREATED, Json(response.into_inner())))
}

async fn play(app: &App, seat: Option<Seat>) -> Reply<Play> {
    let request = GetPlayRequest {
        seat,
        request_id: None,
    };
    let response = GroupsServiceClient::new(channel(app))
        .get_play(request)
        .await?;
    reply(response.into_inner().play)
}

async fn guess(
    app: &App,
    seat: Option<Seat>,
    origin: Option<Origin>,
    body: GroupsGuess,
) -> Reply<GuessResponse> {
    let request = GuessRequest {
        seat,
        r#move: body.about.with(origin),
        words: body.words,
    };
    let response = GroupsServiceClient::new(channel(app))
        .guess(request)
        .await?;
    Ok(Json(response.into_inner()))
}
