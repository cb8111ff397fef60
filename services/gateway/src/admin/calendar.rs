//! The coming days of every daily game.

use wordhall_proto::daily::v1 as daily;
use wordhall_proto::define_game::v1::*;
use wordhall_proto::doantu_game::v1::{PreviewDailyWordRequest, PreviewDailyWordResponse};
use wordhall_runtime::Reason;

use super::prelude::*;
use super::sheets::describe_edit;
use crate::games;

const DEFAULT_DAYS: u32 = 42;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(define_calendar))
        .routes(routes!(choose_puzzle))
        .routes(routes!(word_calendar))
        .routes(routes!(choose_word))
        .routes(routes!(preview_word))
        .routes(routes!(swap_days))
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
#[serde(rename_all = "camelCase")]
struct Choice {
    /// Leave it out to hand the day back to the automatic order.
    word: Option<String>,
    /// The word that you saw on that day. If it has another by now, you get `stale_move`.
    expected_word: Option<String>,
}

/// A clue that is left out stays as it is. The answer is not among them.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Wording {
    definition: Option<String>,
    equivalents: Option<ListOrText>,
    sentence: Option<String>,
    etymology: Option<String>,
    /// The word that you opened. If the day has another by now, you get `stale_move`.
    expected_word: Option<String>,
    /// Likewise, for the `version` that you opened.
    expected_version: Option<i64>,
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
    let path = Path(("define".into(), date));
    choose_word(State(app), Extension(signed_in), path, Body(body)).await
}

/// A daily game's words of today and the coming days
#[utoipa::path(
    get,
    path = "/calendar/{game}",
    params(("game" = String, Path), Span),
    responses((status = 200, body = daily::ListDaysResponse)),
)]
async fn word_calendar(
    State(app): State<App>,
    Path(game): Path,
    Query(query): Query<Span>,
) -> Reply<daily::ListDaysResponse> {
    let calendar = games::calendar(&app, &game, None)?;
    let request = daily::ListDaysRequest {
        game: calendar.id.into(),
        days: query.days.unwrap_or(DEFAULT_DAYS),
    };
    let response = calendar.client(&app).list_days(request).await?;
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
    let calendar = games::calendar(&app, &game, None)?;
    let choice = body.word.as_deref().unwrap_or("the automatic order");
    let subject = format!("{game} {date}: {choice}");
    let request = daily::ChoosePuzzleRequest {
        game: calendar.id.into(),
        date,
        word: body.word,
        expected_word: body.expected_word,
    };
    signed_in
        .change(
            "schedule a word",
            &subject,
            calendar.client(&app).choose_puzzle(request),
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
    let variant = games::named(&game).and_then(|game| game.variant());
    let unknown = || Reason::NotFound.because(format_args!("{game:?} has no daily word"));
    let request = PreviewDailyWordRequest {
        variant: variant.ok_or_else(unknown)?.into(),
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
    let before = app
        .clients
        .define()
        .get_day(GetDayRequest { date: date.clone() })
        .await?;
    let before = before
        .into_inner()
        .day
        .and_then(|day| day.puzzle)
        .unwrap_or_default();
    let request = CorrectDayRequest {
        date,
        definition: body.definition,
        equivalents,
        sentence: body.sentence,
        etymology: body.etymology,
        expected_word: body.expected_word,
        expected_version: body.expected_version,
    };
    let subject = format!(
        "{} {}",
        request.date,
        describe_edit(&before.word, &differences(&before, &request))
    );
    let response = signed_in
        .change(
            "correct a day",
            &subject,
            app.clients.define().correct_day(request),
        )
        .await?;
    reply(response.day)
}

fn differences(before: &Puzzle, request: &CorrectDayRequest) -> Vec<daily::Difference> {
    let equivalents = request.equivalents.as_ref().map(|it| it.words.join(", "));
    let clues = [
        ("definition", before.definition.clone(), &request.definition),
        ("equivalents", before.equivalents.join(", "), &equivalents),
        ("sentence", before.sentence.clone(), &request.sentence),
        ("etymology", before.etymology.clone(), &request.etymology),
    ];
    let difference = |(column, before, after): (&str, String, &Option<String>)| {
        daily::Difference::of(column, &before, after.as_ref()?)
    };
    clues.into_iter().filter_map(difference).collect()
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Swap {
    from_date: String,
    to_date: String,
    /// The words that you saw on those days. If either has another by now, you get `stale_move`.
    from_word: String,
    to_word: String,
}

/// Exchange the puzzles of two days that have not begun
#[utoipa::path(
    post,
    path = "/games/{game}/swap",
    params(("game" = String, Path)),
    request_body = Swap,
    responses((status = 200, body = Done)),
)]
async fn swap_days(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(game): Path,
    Body(body): Body<Swap>,
) -> Reply<Done> {
    let calendar = games::calendar(&app, &game, None)?;
    let Swap {
        from_date,
        to_date,
        from_word,
        to_word,
    } = body;
    let subject = format!("{game} {to_date}: {from_word}, and {from_date}: {to_word}");
    let request = daily::SwapDaysRequest {
        game: calendar.id.into(),
        from_date,
        to_date,
        from_word,
        to_word,
    };
    signed_in
        .change(
            "swap two days",
            &subject,
            calendar.client(&app).swap_days(request),
        )
        .await?;
    Ok(Json(Done {}))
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
