//! Puzzles without a day: editors make them, and moderators remove them.

use std::cmp::Reverse;
use std::collections::HashMap;

use wordhall_proto::daily::v1::*;
use wordhall_runtime::Reason;

use super::prelude::*;
use crate::games::{self, Game};

const PUZZLES_LISTED: usize = 100;

pub fn editing_routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_editors_puzzles, create_custom_puzzle))
}

pub fn moderating_routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_custom_puzzles))
        .routes(routes!(remove_custom_puzzle))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NewCustomPuzzle {
    /// A copy of this day's puzzle, which may be a coming one.
    date: Option<String>,
    /// Or a new one, by column, as in the game's sheet.
    cells: Option<HashMap<String, String>>,
    /// It is gone after tomorrow, and is in no list.
    preview: Option<bool>,
    /// A puzzle that is sent again with the same id is made once.
    request_id: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ByCode {
    /// Only the one that has this code.
    code: Option<String>,
}

/// Make a puzzle without a day, which is played at /{game}?code=
#[utoipa::path(
    post,
    path = "/games/{game}/custom",
    params(("game" = String, Path)),
    request_body = NewCustomPuzzle,
    responses((status = 201, body = CreateCustomPuzzleResponse)),
)]
async fn create_custom_puzzle(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(game): Path,
    Body(body): Body<NewCustomPuzzle>,
) -> Result<(StatusCode, Json<CreateCustomPuzzleResponse>), Failure> {
    let calendar = games::calendar(&app, &game, None)?;
    if !calendar.game.has_custom_puzzles() {
        return Err(Reason::NotFound
            .because(format_args!("{game} has no puzzles without a day"))
            .into());
    }
    let request = CreateCustomPuzzleRequest {
        game: calendar.id.into(),
        request_id: request_id(body.request_id),
        date: body.date,
        cells: body.cells.unwrap_or_default(),
        is_preview: body.preview.unwrap_or_default(),
    };
    let action = if request.is_preview {
        "preview a puzzle"
    } else {
        "make a puzzle without a day"
    };
    let created = signed_in
        .change(
            action,
            calendar.id,
            calendar.client(&app).create_custom_puzzle(request),
        )
        .await?;
    Ok((StatusCode::CREATED, Json(created)))
}

/// The latest 100 puzzles without a day that editors made for a game
#[utoipa::path(
    get,
    path = "/games/{game}/custom",
    params(("game" = String, Path)),
    responses((status = 200, body = ListCustomPuzzlesResponse)),
)]
async fn list_editors_puzzles(
    State(app): State<App>,
    Path(game): Path,
) -> Reply<ListCustomPuzzlesResponse> {
    let calendar = games::calendar(&app, &game, None)?;
    let request = ListCustomPuzzlesRequest {
        game: calendar.id.into(),
        code: None,
        only_editors: true,
    };
    Ok(Json(
        calendar
            .client(&app)
            .list_custom_puzzles(request)
            .await?
            .into_inner(),
    ))
}

/// The latest 100 puzzles without a day, that players made in any game
#[utoipa::path(get, path = "/custom-puzzles", params(ByCode), responses((status = 200, body = ListCustomPuzzlesResponse)))]
async fn list_custom_puzzles(
    State(app): State<App>,
    Query(ByCode { code }): Query<ByCode>,
) -> Reply<ListCustomPuzzlesResponse> {
    let mut puzzles = Vec::new();
    for calendar in Vec::from_iter(games::running(&app).flat_map(Game::calendars)) {
        let request = ListCustomPuzzlesRequest {
            game: calendar.id.into(),
            code: code.clone(),
            only_editors: false,
        };
        puzzles.extend(
            calendar
                .client(&app)
                .list_custom_puzzles(request)
                .await?
                .into_inner()
                .puzzles,
        );
    }
    puzzles.sort_by_key(|puzzle| Reverse(puzzle.created_at));
    puzzles.truncate(PUZZLES_LISTED);
    Ok(Json(ListCustomPuzzlesResponse { puzzles }))
}

/// Remove a puzzle without a day, and its plays
#[utoipa::path(
    delete,
    path = "/custom-puzzles/{game}/{code}",
    params(("game" = String, Path), ("code" = String, Path)),
    responses((status = 200, body = Done)),
)]
async fn remove_custom_puzzle(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path((game, code)): Path<(String, String)>,
) -> Reply<Done> {
    let calendar = games::calendar(&app, &game, None)?;
    let subject = format!("{} {code}", calendar.id);
    let request = RemoveCustomPuzzleRequest {
        game: calendar.id.into(),
        code,
    };
    signed_in
        .change(
            "remove a puzzle",
            &subject,
            calendar.client(&app).remove_custom_puzzle(request),
        )
        .await?;
    Ok(Json(Done {}))
}
