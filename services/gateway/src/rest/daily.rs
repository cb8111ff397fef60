//! The daily word of Doantu and semantle.

use wordhall_proto::doantu_game::v1::*;

use super::prelude::*;
use super::profile::seat;
use crate::links::add_daily_link;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(daily_round))
        .routes(routes!(daily_guess))
        .routes(routes!(daily_hint))
        .routes(routes!(daily_give_up))
        .routes(routes!(daily_stats))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Day {
    /// Today when left out.
    #[param(format = Date)]
    date: Option<String>,
    /// List the colder guesses too.
    all: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DailyGuess {
    /// Letters of any script. A digit, or a symbol among them, gets `invalid_guess`.
    #[schema(min_length = 1, max_length = 64)]
    word: String,
    /// Today when left out.
    #[schema(format = Date)]
    date: Option<String>,
    /// As for a guess in an endless round.
    #[schema(pattern = "^[A-Za-z0-9._-]{1,64}$")]
    request_id: Option<String>,
    /// The round that the move is meant for. If it is another day's, you get `stale_move`.
    round_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DailyMove {
    /// Today when left out.
    #[schema(format = Date)]
    date: Option<String>,
    /// As for a guess.
    #[schema(pattern = "^[A-Za-z0-9._-]{1,64}$")]
    request_id: Option<String>,
    /// The round that the move is meant for. If that is over, you get `stale_move`.
    round_id: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct DailyRoundWithEnding {
    #[serde(flatten)]
    round: DailyRound,
    /// Once the round is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ending: Option<Ending>,
}

/// Your round of today's word, or of a past day's, which is unranked
#[utoipa::path(
    get,
    path = "/daily",
    params(Day),
    responses((status = 200, body = DailyRoundWithEnding)),
)]
async fn daily_round(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Query(Day { date, all }): Query<Day>,
) -> Reply<DailyRoundWithEnding> {
    let request = GetDailyRoundRequest {
        all_guesses: all.unwrap_or(false),
        request_id: None,
        seat: seat(&player, variant),
        date: date.unwrap_or_default(),
    };
    let response = app.clients.doantu().get_daily_round(request).await?;
    let GetDailyRoundResponse {
        round, mut ending, ..
    } = response.into_inner();
    let round = round.unwrap_or_default();
    add_daily_link(&app.options, variant, &mut ending);
    Ok(Json(DailyRoundWithEnding { round, ending }))
}

/// Guess the daily word; once your round is over, a guess is scored and not counted
#[utoipa::path(
    post,
    path = "/daily/guess",
    request_body = DailyGuess,
    responses((status = 200, body = GuessDailyResponse)),
)]
async fn daily_guess(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    Moving(player, origin): Moving,
    Body(body): Body<DailyGuess>,
) -> Reply<GuessDailyResponse> {
    let request = GuessDailyRequest {
        origin,
        seat: seat(&player, variant),
        date: body.date.unwrap_or_default(),
        word: body.word,
        request_id: request_id(body.request_id),
        round_id: body.round_id,
    };
    let response = app.clients.doantu().guess_daily(request).await?;
    let mut reply = response.into_inner();
    add_daily_link(&app.options, variant, &mut reply.ending);
    Ok(Json(reply))
}

/// Get a nearer word; the day's board lists fewer hints first
#[utoipa::path(
    post,
    path = "/daily/hint",
    request_body = Option<DailyMove>,
    responses((status = 200, body = TakeDailyHintResponse)),
)]
async fn daily_hint(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
    Body(body): Body<DailyMove>,
) -> Reply<TakeDailyHintResponse> {
    let request = TakeDailyHintRequest {
        seat: seat(&player, variant),
        date: body.date.unwrap_or_default(),
        request_id: request_id(body.request_id),
        round_id: body.round_id,
    };
    let response = app.clients.doantu().take_daily_hint(request).await?;
    Ok(Json(response.into_inner()))
}

/// End your daily round, and your streak, and see the word
#[utoipa::path(
    post,
    path = "/daily/giveup",
    request_body = Option<DailyMove>,
    responses((status = 200, body = Ending)),
)]
async fn daily_give_up(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    Moving(player, origin): Moving,
    Body(body): Body<DailyMove>,
) -> Reply<Ending> {
    let request = GiveUpDailyRequest {
        origin,
        seat: seat(&player, variant),
        date: body.date.unwrap_or_default(),
        request_id: request_id(body.request_id),
        round_id: body.round_id,
    };
    let response = app.clients.doantu().give_up_daily(request).await?;
    let mut ending = response.into_inner().ending;
    add_daily_link(&app.options, variant, &mut ending);
    reply(ending)
}

/// Your daily streak, and how each of your days went
#[utoipa::path(
    get,
    path = "/daily/stats",
    responses((status = 200, body = GetDailyStatsResponse)),
)]
async fn daily_stats(
    State(app): State<App>,
    Extension(variant): Extension<Variant>,
    SignedIn(player): SignedIn,
) -> Reply<GetDailyStatsResponse> {
    let request = GetDailyStatsRequest {
        seat: seat(&player, variant),
    };
    let response = app.clients.doantu().get_daily_stats(request).await?;
    Ok(Json(response.into_inner()))
}
