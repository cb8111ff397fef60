//! Sheets of puzzles, and their links to the dictionary.

use axum::extract::Request;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use wordhall_proto::define_game::v1::*;
use wordhall_proto::dictionary::v1::{Edition, SearchEntriesRequest, SearchEntriesResponse};
use wordhall_runtime::{Error, Reason, Result};
use wordhall_sheets::DateOrder;
use wordhall_sheets::puzzles::{self, Encoding, MAX_FILE_MIB, PuzzleSheet};

use super::prelude::*;
use crate::body::read_body;

pub const UPLOAD: &str = "/api/admin/puzzles/import";
const PUZZLES_FOUND: u32 = 50;
const PUZZLES_AN_EXPORT_CALL: u32 = 500;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(import_puzzles))
        .routes(routes!(export_puzzles))
        .routes(routes!(list_puzzles))
        .routes(routes!(link_puzzle))
        .routes(routes!(search_entries))
        .routes(routes!(list_bonus_neighbors))
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct ImportOptions {
    /// Check the file, and store nothing.
    dry_run: Option<bool>,
    /// `false` makes a fault of a word that the dictionary lacks. Otherwise it is allowed from its day.
    allow_unknown: Option<bool>,
    /// How to read a date such as 01/02/2031.
    #[param(pattern = "^(dmy|mdy)$")]
    date_order: Option<String>,
    /// Of a text file. UTF-8 when left out.
    encoding: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Search {
    search: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct EntryQuery {
    entry: String,
}

#[derive(Deserialize, ToSchema)]
struct Link {
    /// Leave it out to remove the link.
    entry: Option<String>,
}

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only describes a body")]
struct File(Vec<u8>);

/// With any fault the status is 400, and nothing has changed.
#[derive(Serialize)]
struct SheetFailure {
    error: &'static str,
    message: String,
    #[serde(flatten)]
    report: ImportPuzzlesResponse,
}

/// Add, replace and schedule puzzles from CSV, JSON or xlsx: all of them, or with any fault, none
#[utoipa::path(
    post,
    path = "/puzzles/import",
    params(ImportOptions),
    request_body(content = inline(File), content_type = "application/octet-stream"),
    responses((status = 200, body = ImportPuzzlesResponse)),
)]
async fn import_puzzles(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Query(options): Query<ImportOptions>,
    request: Request,
) -> Result<Response, Failure> {
    let report = match read_sheet(request, &options).await? {
        Ok(sheet) => import(&app, &signed_in, sheet, &options).await?,
        Err(fault) => ImportPuzzlesResponse {
            faults: vec![format!("cannot use the file: {fault:#}")],
            ..Default::default()
        },
    };
    let Some(first_fault) = report.faults.first() else {
        return Ok(Json(report).into_response());
    };
    let failure = SheetFailure {
        error: Reason::InvalidSheet.name(),
        message: format!("nothing was imported: {first_fault}"),
        report: ImportPuzzlesResponse {
            imported: 0,
            ..report
        },
    };
    Ok((StatusCode::BAD_REQUEST, Json(failure)).into_response())
}

async fn read_sheet(
    request: Request,
    options: &ImportOptions,
) -> Result<anyhow::Result<PuzzleSheet>> {
    let label = options.encoding.as_deref().unwrap_or("utf-8");
    let encoding = Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        Reason::InvalidRequest.because("encoding is a label such as utf-8 or windows-1252")
    })?;
    let order = match options.date_order.as_deref() {
        None => None,
        Some("dmy") => Some(DateOrder::Dmy),
        Some("mdy") => Some(DateOrder::Mdy),
        Some(_) => return Err(Reason::InvalidRequest.because("dateOrder is dmy or mdy")),
    };
    let bytes = read_body(request.into_body(), (MAX_FILE_MIB as usize) << 20).await?;
    let read = tokio::task::spawn_blocking(move || puzzles::read(&bytes, encoding, order));
    Ok(read
        .await
        .unwrap_or_else(|_| Err(anyhow::anyhow!("it is damaged; save it again"))))
}

/// Checks even a sheet that is known to be faulty, so that one upload names every fault.
async fn import(
    app: &App,
    signed_in: &SignedInOperator,
    sheet: PuzzleSheet,
    options: &ImportOptions,
) -> Result<ImportPuzzlesResponse> {
    let mut request = ImportPuzzlesRequest {
        puzzles: sheet.puzzles(),
        dry_run: true,
        allow_unknown: options.allow_unknown.unwrap_or(true),
    };
    let mut report = match app
        .clients
        .define()
        .import_puzzles(request.clone())
        .await
        .map_err(Error::from)
    {
        Ok(response) => response.into_inner(),
        Err(error) if error.reason == Reason::InvalidRequest => ImportPuzzlesResponse {
            faults: vec![error.message],
            ..Default::default()
        },
        Err(error) => return Err(error),
    };
    report.faults.splice(..0, sheet.all_faults());
    if report.faults.is_empty() && report.imported > 0 && options.dry_run != Some(true) {
        request.dry_run = false;
        let rows = sheet.rows.iter().zip(&report.rows);
        let words: Vec<_> = rows
            .filter(|(_, checked)| !checked.unchanged)
            .map(|(row, _)| row.puzzle.word.as_str())
            .collect();
        let subject = format!("{}: {}", words.len(), words.join(", "));
        report = signed_in
            .change(
                "import puzzles",
                &subject,
                app.clients.define().import_puzzles(request),
            )
            .await?;
    }
    report.warnings.splice(..0, sheet.warnings);
    for (checked, row) in report.rows.iter_mut().zip(sheet.rows) {
        checked.puzzle = Some(row.puzzle);
        checked.faults.extend(row.date_fault);
    }
    Ok(report)
}

/// The site's own puzzles, as a sheet that imports again
#[utoipa::path(
    get,
    path = "/puzzles/export",
    responses((status = 200, content_type = "text/csv", body = String)),
)]
async fn export_puzzles(State(app): State<App>) -> Result<Response, Failure> {
    let mut all: Vec<Puzzle> = Vec::new();
    loop {
        let request = ListPuzzlesRequest {
            search: String::new(),
            only_own: true,
            offset: all.len() as u32,
            limit: PUZZLES_AN_EXPORT_CALL,
        };
        let page = app
            .clients
            .define()
            .list_puzzles(request)
            .await?
            .into_inner()
            .puzzles;
        if page.is_empty() {
            break;
        }
        all.extend(page.into_iter().filter_map(|listed| listed.puzzle));
    }
    all.sort_by_key(|puzzle| (puzzle.date.is_none(), puzzle.date.clone()));
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8"),
        (CONTENT_DISPOSITION, "attachment; filename=\"puzzles.csv\""),
    ];
    Ok((headers, puzzles::write(&all).map_err(Error::internal)?).into_response())
}

/// Up to 50 puzzles whose word holds a text, the site's own first
#[utoipa::path(
    get,
    path = "/puzzles",
    params(Search),
    responses((status = 200, body = ListPuzzlesResponse)),
)]
async fn list_puzzles(
    State(app): State<App>,
    Query(query): Query<Search>,
) -> Reply<ListPuzzlesResponse> {
    let request = ListPuzzlesRequest {
        search: query.search.unwrap_or_default(),
        limit: PUZZLES_FOUND,
        ..ListPuzzlesRequest::default()
    };
    let response = app.clients.define().list_puzzles(request).await?;
    Ok(Json(response.into_inner()))
}

/// Aim a puzzle's bonus round at a dictionary entry, on days that have not begun
#[utoipa::path(
    put,
    path = "/puzzles/{word}/entry",
    params(("word" = String, Path)),
    request_body = Link,
    responses((status = 200, body = Done)),
)]
async fn link_puzzle(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(word): Path,
    Body(body): Body<Link>,
) -> Reply<Done> {
    let subject = format!(
        "{word} to {}",
        body.entry.as_deref().unwrap_or("its own entry")
    );
    let request = LinkPuzzleRequest {
        word,
        entry: body.entry,
    };
    signed_in
        .change(
            "link a puzzle",
            &subject,
            app.clients.define().link_puzzle(request),
        )
        .await?;
    Ok(Json(Done {}))
}

/// 20 dictionary entries, from a spelling on
#[utoipa::path(
    get,
    path = "/dictionary/entries",
    params(Search),
    responses((status = 200, body = SearchEntriesResponse)),
)]
async fn search_entries(
    State(app): State<App>,
    Query(query): Query<Search>,
) -> Reply<SearchEntriesResponse> {
    let edition = Edition {
        language: "en".into(),
        date: String::new(),
        preview: true,
    };
    let request = SearchEntriesRequest {
        edition: Some(edition),
        text: query.search.unwrap_or_default(),
    };
    let response = app.clients.dictionary().search_entries(request).await?;
    Ok(Json(response.into_inner()))
}

/// The words that earn points in a bonus round that aims at an entry
#[utoipa::path(
    get,
    path = "/dictionary/neighbors",
    params(EntryQuery),
    responses((status = 200, body = ListBonusNeighborsResponse)),
)]
async fn list_bonus_neighbors(
    State(app): State<App>,
    Query(query): Query<EntryQuery>,
) -> Reply<ListBonusNeighborsResponse> {
    let request = ListBonusNeighborsRequest { entry: query.entry };
    let response = app.clients.define().list_bonus_neighbors(request).await?;
    Ok(Json(response.into_inner()))
}
