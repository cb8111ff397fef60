//! Statistics. None of them names a player.

use axum::response::Response;
use futures::future::try_join_all;
use jiff::ToSpan;
use wordhall_proto::daily::v1 as daily;
use wordhall_proto::define_game::v1::{GetDayStatsRequest, GetDayStatsResponse};
use wordhall_proto::dictionary::v1::{ListUnknownWordsRequest, ListUnknownWordsResponse};
use wordhall_proto::leaderboard::v1::{
    GetActivityRequest, GetActivityResponse, ListChallengeDaysRequest,
};
use wordhall_runtime::{Error, input};

use super::csv::Output;
use super::prelude::*;
use super::words::DictionaryLanguage;
use crate::games::{self, Calendar, Game};

const DEFAULT_DAYS: u32 = 90;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(activity))
        .routes(routes!(game_days))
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
    params(PastDays, Output),
    responses((status = 200, content((GetActivityResponse = "application/json"), (String = "text/csv")))),
)]
async fn activity(
    State(app): State<App>,
    Query(query): Query<PastDays>,
    Query(output): Query<Output>,
) -> Result<Response, Failure> {
    let request = GetActivityRequest {
        days: query.days.unwrap_or(DEFAULT_DAYS),
    };
    let report = app
        .clients
        .leaderboard()
        .get_activity(request)
        .await?
        .into_inner();
    let optional = |count: Option<i64>| count.map(|count| count.to_string()).unwrap_or_default();
    let header = [
        "date",
        "players",
        "returning",
        "firstInMonth",
        "backFromLastMonth",
    ];
    let rows = report.days.iter().map(|day| {
        [
            day.date.clone(),
            day.players.to_string(),
            day.returning.to_string(),
            optional(day.first_in_month),
            optional(day.back_from_last_month),
        ]
    });
    output.reply(&report, header, rows)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Between {
    /// 89 days before `to` when left out. A report has at most 366 days.
    #[param(format = Date)]
    from: Option<String>,
    /// Today when left out.
    #[param(format = Date)]
    to: Option<String>,
}

/// Starts, finishes, wins, median time and shares, for each day of each game
#[utoipa::path(
    get,
    path = "/stats/games",
    params(Between, Output),
    responses((status = 200, content((daily::ListGameDaysResponse = "application/json"), (String = "text/csv")))),
)]
async fn game_days(
    State(app): State<App>,
    Query(span): Query<Between>,
    Query(output): Query<Output>,
) -> Result<Response, Failure> {
    let last = span
        .to
        .as_deref()
        .map_or(Ok(app.context.today()), input::date)?;
    let first = last.saturating_sub((i64::from(DEFAULT_DAYS) - 1).days());
    let (from_date, to_date) = (span.from.unwrap_or(first.to_string()), last.to_string());
    let of_calendar = async |calendar: Calendar| {
        let request = daily::ListGameDaysRequest {
            game: calendar.id.into(),
            from_date: from_date.clone(),
            to_date: to_date.clone(),
        };
        Ok::<_, Error>(
            calendar
                .client(&app)
                .list_game_days(request)
                .await?
                .into_inner()
                .days,
        )
    };
    let calendars = Vec::from_iter(app.site.games().flat_map(Game::calendars));
    let mut days = try_join_all(Vec::from_iter(calendars.into_iter().map(of_calendar)))
        .await?
        .concat();
    if app.site.offers("challenge") {
        let request = ListChallengeDaysRequest { from_date, to_date };
        days.extend(
            app.clients
                .leaderboard()
                .list_challenge_days(request)
                .await?
                .into_inner()
                .days,
        );
    }
    days.sort_by(|left, right| (&left.date, &left.game).cmp(&(&right.date, &right.game)));
    let report = daily::ListGameDaysResponse { days };
    let header = [
        "date",
        "game",
        "started",
        "finished",
        "won",
        "medianSeconds",
        "shares",
        "puzzle",
    ];
    let rows = report.days.iter().map(|day| {
        let [started, finished, won, seconds, shares] = [
            day.started,
            day.finished,
            day.won,
            day.median_seconds,
            day.shares,
        ]
        .map(|count| count.to_string());
        [
            day.date.clone(),
            day.game.clone(),
            started,
            finished,
            won,
            seconds,
            shares,
            day.puzzle().into(),
        ]
    });
    output.reply(&report, header, rows)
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
