//! The daily games that editors write for, and one puzzle at a time of any of them.

use std::collections::HashMap;

use axum::response::Response;
use wordhall_proto::daily::v1::*;

use super::prelude::*;
use super::sheets::{answer, describe_edit};
use crate::games::{self, Game};

const PUZZLES_FOUND: u32 = 50;

pub fn games_route() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_games))
}

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(find_puzzles, save_puzzle))
        .routes(routes!(puzzle_versions))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct EditedGame {
    /// Such as `define` or `letters.vi`.
    id: &'static str,
    /// As in `WORDHALL_GAMES`.
    name: &'static str,
    title: &'static str,
    language: &'static str,
    /// Of its sheet, without the date, `title`, `author`, `note` and `link`.
    columns: Vec<&'static str>,
    help: &'static str,
    /// It can have puzzles without a day.
    has_custom_puzzles: bool,
}

#[derive(Serialize, ToSchema)]
struct EditedGames {
    games: Vec<EditedGame>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct PuzzleSearch {
    /// Text that one of its cells holds.
    search: Option<String>,
    only_own: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PuzzleForm {
    /// By column, as in the game's sheet.
    cells: HashMap<String, String>,
    /// A day to schedule it on.
    date: Option<String>,
    /// The `version` that you opened, or 0 for a new puzzle. If it has another by now, you get `stale_move`.
    expected_version: Option<i64>,
}

/// The daily games whose puzzles editors can write, each in each of its languages
#[utoipa::path(get, path = "/games", responses((status = 200, body = EditedGames)))]
async fn list_games(State(app): State<App>) -> Json<EditedGames> {
    let mut games = Vec::new();
    for calendar in app.site.games().flat_map(Game::calendars) {
        let mut columns = Vec::from_iter(calendar.sheet.columns.names.iter().map(|names| names[0]));
        columns.pop();
        games.push(EditedGame {
            id: calendar.id,
            name: calendar.game.name,
            title: calendar.title,
            language: calendar.language,
            columns,
            help: calendar.sheet.help,
            has_custom_puzzles: calendar.game.has_custom_puzzles(),
        });
    }
    Json(EditedGames { games })
}

/// Up to 50 of a game's puzzles, the site's own first
#[utoipa::path(
    get,
    path = "/games/{game}/puzzles",
    params(("game" = String, Path), PuzzleSearch),
    responses((status = 200, body = ListPuzzlesResponse)),
)]
async fn find_puzzles(
    State(app): State<App>,
    Path(game): Path,
    Query(query): Query<PuzzleSearch>,
) -> Reply<ListPuzzlesResponse> {
    let calendar = games::calendar(&app, &game, None)?;
    let request = ListPuzzlesRequest {
        game: calendar.id.into(),
        search: query.search.unwrap_or_default(),
        only_own: query.only_own.unwrap_or_default(),
        offset: 0,
        limit: PUZZLES_FOUND,
    };
    Ok(Json(
        calendar
            .client(&app)
            .list_puzzles(request)
            .await?
            .into_inner(),
    ))
}

/// Add or change one puzzle, as a row of a sheet would
#[utoipa::path(
    post,
    path = "/games/{game}/puzzles",
    params(("game" = String, Path)),
    request_body = PuzzleForm,
    responses((status = 200, body = ImportPuzzlesResponse)),
)]
async fn save_puzzle(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(game): Path,
    Body(body): Body<PuzzleForm>,
) -> Result<Response, Failure> {
    let calendar = games::calendar(&app, &game, None)?;
    let mut client = calendar.client(&app);
    let row = SheetRow {
        source: "the form".into(),
        cells: body.cells,
        date: body.date,
    };
    let mut request = ImportPuzzlesRequest {
        game: calendar.id.into(),
        rows: vec![row],
        dry_run: true,
        expected_version: body.expected_version,
        replace: false,
        is_form: true,
    };
    let mut report = client.import_puzzles(request.clone()).await?.into_inner();
    if let Some(row) = report.rows.first().filter(|_| report.imported > 0) {
        request.dry_run = false;
        let subject = format!(
            "{} {}",
            calendar.id,
            describe_edit(&row.id, &row.differences)
        );
        report = signed_in
            .change("save a puzzle", &subject, client.import_puzzles(request))
            .await?;
    }
    Ok(answer(report.faults.first().cloned(), report))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct WhichPuzzle {
    id: String,
}

/// What a puzzle said before each of its latest 50 edits; save one's `cells` to put it back
#[utoipa::path(
    get,
    path = "/games/{game}/versions",
    params(("game" = String, Path), WhichPuzzle),
    responses((status = 200, body = ListVersionsResponse)),
)]
async fn puzzle_versions(
    State(app): State<App>,
    Path(game): Path,
    Query(WhichPuzzle { id }): Query<WhichPuzzle>,
) -> Reply<ListVersionsResponse> {
    let calendar = games::calendar(&app, &game, None)?;
    let request = ListVersionsRequest {
        game: calendar.id.into(),
        id,
    };
    Ok(Json(
        calendar
            .client(&app)
            .list_versions(request)
            .await?
            .into_inner(),
    ))
}
