use axum::extract::FromRequestParts;
use axum::http::HeaderValue;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use wordhall_proto::common::v1::{Player, Spread};
use wordhall_proto::leaderboard::v1::*;
use wordhall_runtime::Reason;

use super::prelude::*;
use super::streams;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(contests))
        .routes(routes!(page))
        .routes(routes!(stream))
        .routes(routes!(spread))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Scope {
    /// 10 when left out.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
    /// Rank only the members of one of your leagues, by its id.
    league: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Part {
    /// The `nextCursor` of the page before.
    cursor: Option<String>,
    /// `me`, for the rows around your own. Not with a cursor.
    #[param(pattern = "^me$")]
    around: Option<String>,
}

/// The id in the path, unless it is that of a game that the host has left out.
struct Board(String);

impl FromRequestParts<App> for Board {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let Path(id): Path = Path::from_request_parts(parts, app).await?;
        if !app.site.offers_contest(&id) {
            return Err(Failure(
                Reason::UnknownLeaderboard.because(format_args!("there is no leaderboard {id:?}")),
            ));
        }
        Ok(Self(id))
    }
}

/// Every contest, with the periods that it has boards for
#[utoipa::path(
    get,
    path = "/api/contests",
    security(()),
    responses((status = 200, body = ListContestsResponse)),
)]
async fn contests(State(app): State<App>) -> Reply<ListContestsResponse> {
    let request = ListContestsRequest {};
    let response = app.clients.leaderboard().list_contests(request).await?;
    let mut reply = response.into_inner();
    reply
        .contests
        .retain(|contest| app.site.offers_contest(&contest.id));
    Ok(Json(reply))
}

/// A page of a board
///
/// An id is a contest's id, a dot and a period: `today`, a date, `week`, an ISO week such as
/// `2026-W52`, `month`, a month such as `2026-12`, or `all`.
#[utoipa::path(
    get,
    path = "/api/leaderboards/{leaderboardId}",
    security((), ("token" = [])),
    params(("leaderboardId" = String, Path, example = "challenge.en.today"), Scope, Part),
    responses((status = 200, body = Page)),
)]
async fn page(
    State(app): State<App>,
    visitor: Visitor,
    Board(id): Board,
    Query(scope): Query<Scope>,
    Query(Part { cursor, around }): Query<Part>,
) -> Result<Response, Failure> {
    if around.as_ref().is_some_and(|around| around != "me") {
        return Err(Failure(
            Reason::InvalidRequest.because("around can only be `me`"),
        ));
    }
    if around.is_some() && visitor.0.is_none() {
        return Err(Failure(
            Reason::Unauthenticated.because("sign in to see the rows around your own"),
        ));
    }
    if around.is_none() && cursor.is_none() && scope.league.is_none() {
        let request = GetTopRequest {
            leaderboard_id: id.clone(),
            limit: scope.limit,
        };
        let top = app.tops.get(request).await?;
        let is_shown = |player: &Player| top.player_ids.contains(&player.id);
        if !visitor.0.as_ref().is_some_and(is_shown) {
            let content_type = [(CONTENT_TYPE, HeaderValue::from_static("application/json"))];
            return Ok((content_type, top.json.clone()).into_response());
        }
    }
    let request = GetBoardRequest {
        view: view(id, scope, visitor),
        cursor,
        around_viewer: around.is_some(),
    };
    reply(
        app.clients
            .leaderboard()
            .get_board(request)
            .await?
            .into_inner()
            .page,
    )
    .map(IntoResponse::into_response)
}

/// A board's top as server-sent events: a page at once, and another whenever it changes
#[utoipa::path(
    get,
    path = "/api/leaderboards/{leaderboardId}/stream",
    security((), ("token" = [])),
    params(("leaderboardId" = String, Path, example = "challenge.en.today"), Scope),
    responses((status = 200, content_type = "text/event-stream", body = String)),
)]
async fn stream(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    visitor: Visitor,
    Board(id): Board,
    Query(scope): Query<Scope>,
) -> Result<Response, Failure> {
    let request = WatchBoardRequest {
        view: view(id, scope, visitor),
    };
    streams::events(
        &app,
        address,
        app.clients.leaderboard().watch_board(request),
        |update| update.page,
    )
    .await
}

/// How everybody did on a day's board
#[utoipa::path(
    get,
    path = "/api/leaderboards/{leaderboardId}/spread",
    security((), ("token" = [])),
    params(("leaderboardId" = String, Path, example = "define.today")),
    responses((status = 200, body = Spread)),
)]
async fn spread(State(app): State<App>, visitor: Visitor, Board(id): Board) -> Reply<Spread> {
    let request = GetSpreadRequest {
        leaderboard_id: id,
        viewer_id: visitor.id(),
    };
    let response = app.clients.leaderboard().get_spread(request).await?;
    reply(response.into_inner().spread)
}

fn view(leaderboard_id: String, scope: Scope, visitor: Visitor) -> Option<View> {
    Some(View {
        leaderboard_id,
        limit: scope.limit,
        viewer_id: visitor.id(),
        league_id: scope.league,
        chat_id: None,
    })
}
