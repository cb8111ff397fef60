//! The coming days of Define and of the daily words.

use wordhall_proto::define_game::v1::*;
use wordhall_proto::doantu_game::v1::{
    ChooseDailyWordRequest, ListDailyScheduleRequest, ListDailyScheduleResponse,
    PreviewDailyWordRequest, PreviewDailyWordResponse,
};
use wordhall_runtime::Reason;

use super::prelude::*;
use crate::site::ROUND_GAMES;

const DEFAULT_DAYS: u32 = 42;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(define_calendar))
        .routes(routes!(choose_puzzle))
        .routes(routes!(word_calendar))
        .routes(routes!(choose_word))
        .routes(routes!(preview_word))
        .routes(routes!(get_day))
        .routes(routes!(correct_day))
        .routes(routes!(preview_day))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Span {
    /// From today on. 42 when left out.
    #[param(minimum = 1, maximum = 366)]
    days: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
struct Choice {
    /// Leave it out to hand the day back to the automatic order.
    word: Option<String>,
}

/// A clue that is left out stays as it is. The answer is not among them.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Wording {
    definition: Option<String>,
    equivalents: Option<ListOrText>,
    sentence: Option<String>,
    etymology: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(untagged)]
enum ListOrText {
    List(Vec<String>),
    /// With commas between.
    Text(String),
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TrialMoves {
    /// Every move so far. In Define, an empty one is a pass.
    #[serde(default)]
    guesses: Vec<String>,
    #[serde(default)]
    bonus_guesses: Vec<String>,
}

/// Define's words of today and the coming days
#[utoipa::path(
    get,
    path = "/calendar/define",
    params(Span),
    responses((status = 200, body = ListScheduleResponse)),
)]
async fn define_calendar(
    State(app): State<App>,
    Query(query): Query<Span>,
) -> Reply<ListScheduleResponse> {
    let request = ListScheduleRequest {
        days: query.days.unwrap_or(DEFAULT_DAYS),
    };
    let response = app.clients.define().list_schedule(request).await?;
    Ok(Json(response.into_inner()))
}

/// Choose Define's word of a day that has not begun
#[utoipa::path(
    put,
    path = "/calendar/define/{date}",
    params(("date" = String, Path)),
    request_body = Choice,
    responses((status = 200, body = Done)),
)]
async fn choose_puzzle(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(date): Path,
    Body(body): Body<Choice>,
) -> Reply<Done> {
    let subject = body.describe("define", &date);
    let request = SchedulePuzzleRequest {
        date,
        word: body.word,
    };
    signed_in
        .change(
            "schedule a word",
            &subject,
            app.clients.define().schedule_puzzle(request),
        )
        .await?;
    Ok(Json(Done {}))
}

/// The daily words of `doantu` or `semantle`, of today and the coming days
#[utoipa::path(
    get,
    path = "/calendar/{game}",
    params(("game" = String, Path), Span),
    responses((status = 200, body = ListDailyScheduleResponse)),
)]
async fn word_calendar(
    State(app): State<App>,
    Path(game): Path,
    Query(query): Query<Span>,
) -> Reply<ListDailyScheduleResponse> {
    let request = ListDailyScheduleRequest {
        variant: variant(&game)?,
        days: query.days.unwrap_or(DEFAULT_DAYS),
    };
    let response = app.clients.doantu().list_daily_schedule(request).await?;
    Ok(Json(response.into_inner()))
}

/// Choose the daily word of a day that has not begun
#[utoipa::path(
    put,
    path = "/calendar/{game}/{date}",
    params(("game" = String, Path), ("date" = String, Path)),
    request_body = Choice,
    responses((status = 200, body = Done)),
)]
async fn choose_word(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path((game, date)): Path<(String, String)>,
    Body(body): Body<Choice>,
) -> Reply<Done> {
    let subject = body.describe(&game, &date);
    let request = ChooseDailyWordRequest {
        variant: variant(&game)?,
        date,
        word: body.word,
    };
    signed_in
        .change(
            "schedule a word",
            &subject,
            app.clients.doantu().choose_daily_word(request),
        )
        .await?;
    Ok(Json(Done {}))
}

/// Play guesses at a day's word, storing nothing
#[utoipa::path(
    post,
    path = "/calendar/{game}/{date}/preview",
    params(("game" = String, Path), ("date" = String, Path)),
    request_body = TrialMoves,
    responses((status = 200, body = PreviewDailyWordResponse)),
)]
async fn preview_word(
    State(app): State<App>,
    Path((game, date)): Path<(String, String)>,
    Body(body): Body<TrialMoves>,
) -> Reply<PreviewDailyWordResponse> {
    let request = PreviewDailyWordRequest {
        variant: variant(&game)?,
        date,
        guesses: body.guesses,
    };
    let response = app.clients.doantu().preview_daily_word(request).await?;
    Ok(Json(response.into_inner()))
}

/// A day's word and clues; a future day is not pinned by it
#[utoipa::path(
    get,
    path = "/define/days/{date}",
    params(("date" = String, Path)),
    responses((status = 200, body = EditorsDay)),
)]
async fn get_day(State(app): State<App>, Path(date): Path) -> Reply<EditorsDay> {
    let request = GetDayRequest { date };
    let response = app.clients.define().get_day(request).await?;
    reply(response.into_inner().day)
}

/// Correct the wording of a day's clues, also once it has begun
#[utoipa::path(
    patch,
    path = "/define/days/{date}",
    params(("date" = String, Path)),
    request_body = Wording,
    responses((status = 200, body = EditorsDay)),
)]
async fn correct_day(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(date): Path,
    Body(body): Body<Wording>,
) -> Reply<EditorsDay> {
    let equivalents = body.equivalents.map(|given| Equivalents {
        words: match given {
            ListOrText::List(words) => words,
            ListOrText::Text(text) => text.split(',').map(Into::into).collect(),
        },
    });
    let subject = date.clone();
    let request = CorrectDayRequest {
        date,
        definition: body.definition,
        equivalents,
        sentence: body.sentence,
        etymology: body.etymology,
    };
    let response = signed_in
        .change(
            "correct a day",
            &subject,
            app.clients.define().correct_day(request),
        )
        .await?;
    reply(response.day)
}

/// Play moves on any day, storing nothing
#[utoipa::path(
    post,
    path = "/define/days/{date}/preview",
    params(("date" = String, Path)),
    request_body = TrialMoves,
    responses((status = 200, body = PreviewDayResponse)),
)]
async fn preview_day(
    State(app): State<App>,
    Path(date): Path,
    Body(body): Body<TrialMoves>,
) -> Reply<PreviewDayResponse> {
    let request = PreviewDayRequest {
        date,
        guesses: body.guesses,
        bonus_guesses: body.bonus_guesses,
    };
    let response = app.clients.define().preview_day(request).await?;
    Ok(Json(response.into_inner()))
}

impl Choice {
    fn describe(&self, game: &str, date: &str) -> String {
        format!(
            "{game} {date}: {}",
            self.word.as_deref().unwrap_or("the automatic order")
        )
    }
}

fn variant(game: &str) -> Result<i32, Failure> {
    match ROUND_GAMES.into_iter().find(|(name, _)| *name == game) {
        Some((_, variant)) => Ok(variant.into()),
        None => Err(Failure(Reason::NotFound.because(
            "the games with a calendar are define, doantu and semantle",
        ))),
    }
}
