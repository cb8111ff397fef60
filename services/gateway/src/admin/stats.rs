//! Statistics. None of them names a player.

use wordhall_proto::daily::v1 as daily;
use wordhall_proto::define_game::v1::{GetDayStatsRequest, GetDayStatsResponse};
use wordhall_proto::dictionary::v1::{ListUnknownWordsRequest, ListUnknownWordsResponse};
use wordhall_proto::leaderboard::v1::{GetActivityRequest, GetActivityResponse};

use super::prelude::*;
use super::words::DictionaryLanguage;
use crate::games;

const DEFAULT_DAYS: u32 = 90;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(activity))
        .routes(routes!(puzzle_stats))
        .routes(routes!(day_stats))
        .routes(routes!(unknown_words))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PastDays {
    /// Up to today. 90 when left out.
    #[param(minimum = 1, maximum = 366)]
    days: Option<u32>,
}

/// Players, returning players and streaks, day by day
#[utoipa::path(
    get,
    path = "/stats/activity",
    params(PastDays),
    responses((status = 200, body = GetActivityResponse)),
)]
async fn activity(
    State(app): State<App>,
    Query(query): Query<PastDays>,
) -> Reply<GetActivityResponse> {
    let request = GetActivityRequest {
        days: query.days.unwrap_or(DEFAULT_DAYS),
    };
    let response = app.clients.leaderboard().get_activity(request).await?;
    Ok(Json(response.into_inner()))
}

/// How a day's puzzle went
#[utoipa::path(
    get,
    path = "/stats/define/{date}",
    params(("date" = String, Path)),
    responses((status = 200, body = GetDayStatsResponse)),
)]
async fn puzzle_stats(State(app): State<App>, Path(date): Path) -> Reply<GetDayStatsResponse> {
    let request = GetDayStatsRequest { date };
    let response = app.clients.define().get_day_stats(request).await?;
    Ok(Json(response.into_inner()))
}

/// How a day of any daily game went
#[utoipa::path(
    get,
    path = "/stats/days/{game}/{date}",
    params(("game" = String, Path), ("date" = String, Path)),
    responses((status = 200, body = daily::GetDayStatsResponse)),
)]
async fn day_stats(
    State(app): State<App>,
    Path((game, date)): Path<(String, String)>,
) -> Reply<daily::GetDayStatsResponse> {
    let calendar = games::calendar(&app, &game, None)?;
    let request = daily::GetDayStatsRequest {
        game: calendar.id.into(),
        date,
    };
    Ok(Json(
        calendar
            .client(&app)
            .get_day_stats(request)
            .await?
            .into_inner(),
    ))
}

/// The words most often refused as unknown
#[utoipa::path(
    get,
    path = "/stats/unknown-words",
    params(DictionaryLanguage),
    responses((status = 200, body = ListUnknownWordsResponse)),
)]
async fn unknown_words(
    State(app): State<App>,
    Query(query): Query<DictionaryLanguage>,
) -> Reply<ListUnknownWordsResponse> {
    let request = ListUnknownWordsRequest {
        language: query.language.unwrap_or("en".into()),
    };
    let response = app.clients.dictionary().list_unknown_words(request).await?;
    Ok(Json(response.into_inner()))
}
