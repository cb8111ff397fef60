//! Sheets of any game's puzzles, in and out.

use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use wordhall_proto::daily::v1::*;
use wordhall_proto::define_game::v1 as define;
use wordhall_rules::contests::DEFINE;
use wordhall_runtime::{Error, Reason, Result};
use wordhall_sheets::DateOrder;
use wordhall_sheets::dated::{self, DatedSheet, Encoding, MAX_FILE_MIB};
use wordhall_sheets::puzzles::PuzzleSheet;

use super::prelude::*;
use crate::body::read_body;
use crate::games::{self, Calendar};

const PUZZLES_AN_EXPORT_CALL: u32 = 500;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(import_puzzles))
        .routes(routes!(export_puzzles))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct WhichGame {
    /// `define` when left out.
    game: Option<String>,
    /// For a game that has several; `en` when left out.
    language: Option<String>,
}

impl WhichGame {
    fn calendar(&self, app: &App) -> Result<Calendar> {
        games::calendar(
            app,
            self.game.as_deref().unwrap_or(DEFINE),
            self.language.as_deref(),
        )
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct ImportOptions {
    /// Check the file, and store nothing.
    dry_run: Option<bool>,
    /// In Define, `false` makes a fault of a word that the dictionary lacks. Otherwise it is allowed from its day.
    allow_unknown: Option<bool>,
    /// Consent to the rows that replace an edit made since the last import.
    replace: Option<bool>,
    /// How to read a date such as 01/02/2031.
    #[param(pattern = "^(dmy|mdy)$")]
    date_order: Option<String>,
    /// Of a text file. UTF-8 when left out.
    encoding: Option<String>,
}

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only describes a body")]
struct File(Vec<u8>);

/// With any fault the status is 400, and nothing has changed.
#[derive(Serialize)]
struct SheetFailure<Report> {
    error: &'static str,
    message: String,
    #[serde(flatten)]
    report: Report,
}

/// Add, replace and schedule puzzles from CSV, JSON, xlsx or ods: all of them, or with any fault, none
///
/// For a game other than Define, each of `rows` is a `daily.RowReport`.
#[utoipa::path(
    post,
    path = "/puzzles/import",
    params(WhichGame, ImportOptions),
    request_body(content = inline(File), content_type = "application/octet-stream"),
    responses((status = 200, body = define::ImportPuzzlesResponse)),
)]
async fn import_puzzles(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Query(game): Query<WhichGame>,
    Query(options): Query<ImportOptions>,
    request: Request,
) -> Result<Response, Failure> {
    let calendar = game.calendar(&app)?;
    let sheet = match read_sheet(request, calendar, &options).await? {
        Ok(sheet) => sheet,
        Err(fault) => {
            let faults = vec![format!("cannot use the file: {fault:#}")];
            return Ok(answer(
                faults.first().cloned(),
                ImportPuzzlesResponse {
                    faults,
                    ..Default::default()
                },
            ));
        }
    };
    if calendar.id == DEFINE {
        let mut report = import_define(&app, &signed_in, sheet.into(), &options).await?;
        if !report.faults.is_empty() {
            report.imported = 0;
        }
        return Ok(answer(report.faults.first().cloned(), report));
    }
    let report = import(&app, &signed_in, calendar, sheet, &options).await?;
    Ok(answer(report.faults.first().cloned(), report))
}

pub fn answer(first_fault: Option<String>, report: impl Serialize) -> Response {
    let Some(first_fault) = first_fault else {
        return Json(report).into_response();
    };
    let failure = SheetFailure {
        error: Reason::InvalidSheet.name(),
        message: format!("nothing was imported: {first_fault}"),
        report,
    };
    (StatusCode::BAD_REQUEST, Json(failure)).into_response()
}

/// For the audit log.
pub fn describe_edit(id: &str, differences: &[Difference]) -> String {
    if differences.is_empty() {
        return id.into();
    }
    let describe = |it: &Difference| format!("{}: {:?} → {:?}", it.column, it.before, it.after);
    format!(
        "{id} ({})",
        Vec::from_iter(differences.iter().map(describe)).join(", ")
    )
}

async fn read_sheet(
    request: Request,
    calendar: Calendar,
    options: &ImportOptions,
) -> Result<anyhow::Result<DatedSheet>> {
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
    let read = tokio::task::spawn_blocking(move || {
        dated::read(&bytes, encoding, order, calendar.sheet.columns)
    });
    Ok(read
        .await
        .unwrap_or_else(|_| Err(anyhow::anyhow!("it is damaged; save it again"))))
}

/// Checks even a sheet that is known to be faulty, so that one upload names every fault.
async fn import(
    app: &App,
    signed_in: &SignedInOperator,
    calendar: Calendar,
    sheet: DatedSheet,
    options: &ImportOptions,
) -> Result<ImportPuzzlesResponse> {
    let mut client = calendar.client(app);
    let mut request = ImportPuzzlesRequest {
        game: calendar.id.into(),
        rows: sheet.readable_rows(),
        dry_run: true,
        expected_version: None,
        replace: options.replace.unwrap_or(false),
        is_form: false,
    };
    let mut report = ImportPuzzlesResponse::default();
    if !request.rows.is_empty() {
        report = client.import_puzzles(request.clone()).await?.into_inner();
    }
    report.faults.splice(..0, sheet.all_faults());
    if !report.faults.is_empty() {
        report.imported = 0;
    } else if report.imported > 0 && options.dry_run != Some(true) {
        request.dry_run = false;
        let mut changed = Vec::from_iter(&report.rows);
        changed.retain(|row| row.change() != Change::Unchanged);
        // An entry has limited room, which goes first to the text that was replaced.
        changed.sort_by_key(|row| row.change() == Change::Added);
        let ids = Vec::from_iter(
            changed
                .iter()
                .map(|row| describe_edit(&row.id, &row.differences)),
        );
        let subject = format!("{} {}: {}", calendar.id, ids.len(), ids.join("; "));
        report = signed_in
            .change("import puzzles", &subject, client.import_puzzles(request))
            .await?;
    }
    report.warnings.splice(..0, sheet.warnings);
    for (checked, (_, date_fault)) in report.rows.iter_mut().zip(sheet.rows) {
        checked.faults.extend(date_fault);
    }
    Ok(report)
}

/// As [`import`], with what only Define has: warnings, and words that are allowed on the way.
async fn import_define(
    app: &App,
    signed_in: &SignedInOperator,
    sheet: PuzzleSheet,
    options: &ImportOptions,
) -> Result<define::ImportPuzzlesResponse> {
    let mut request = define::ImportPuzzlesRequest {
        puzzles: sheet.puzzles(),
        dry_run: true,
        allow_unknown: options.allow_unknown.unwrap_or(true),
        replace: options.replace.unwrap_or(false),
    };
    let mut report = match app
        .clients
        .define()
        .import_puzzles(request.clone())
        .await
        .map_err(Error::from)
    {
        Ok(response) => response.into_inner(),
        // The rows that could not be read are fault enough.
        Err(_) if request.puzzles.is_empty() => Default::default(),
        Err(error) if error.reason == Reason::InvalidRequest => define::ImportPuzzlesResponse {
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
            .map(|(row, checked)| describe_edit(&row.puzzle.word, &checked.differences))
            .collect();
        let subject = format!("define {}: {}", words.len(), words.join("; "));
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
    params(WhichGame),
    responses((status = 200, content_type = "text/csv", body = String)),
)]
async fn export_puzzles(
    State(app): State<App>,
    Query(game): Query<WhichGame>,
) -> Result<Response, Failure> {
    let calendar = game.calendar(&app)?;
    let mut rows = Vec::new();
    loop {
        let request = ListPuzzlesRequest {
            game: calendar.id.into(),
            search: String::new(),
            only_own: true,
            offset: rows.len() as u32,
            limit: PUZZLES_AN_EXPORT_CALL,
        };
        let page = calendar
            .client(&app)
            .list_puzzles(request)
            .await?
            .into_inner()
            .puzzles;
        if page.is_empty() {
            break;
        }
        rows.extend(page.into_iter().map(|listed| SheetRow {
            source: listed.id,
            cells: listed.cells,
            date: listed.date,
        }));
    }
    rows.sort_by_key(|row| (row.date.is_none(), row.date.clone()));
    let csv = dated::write(&rows, calendar.sheet.columns).map_err(Error::internal)?;
    Ok(super::csv::download("puzzles.csv", csv))
}
