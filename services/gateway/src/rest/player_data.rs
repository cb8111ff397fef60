//! What every service holds about the signed-in player: their stats, and the export.

use std::collections::BTreeMap;

use axum::http::header::CONTENT_DISPOSITION;
use axum::response::IntoResponse;
use wordhall_proto::MAX_DUELS_A_PLAYER;
use wordhall_proto::doantu_game::v1::{ListGuessesRequest, PlayedRound, ScoredWord, Variant};
use wordhall_proto::players::v1::Profile;
use wordhall_proto::{chain_game, daily, define_game, doantu_game, duel_game, leaderboard};
use wordhall_rules::doantu::MAX_GUESSES;
use wordhall_runtime::ServiceName;

use super::prelude::*;
use super::profile::{self, seat};
use crate::games::{self, Calendar, Game};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(stats))
        .routes(routes!(withheld))
        .routes(routes!(export))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Stats {
    define: define_game::v1::GetStatsResponse,
    record: leaderboard::v1::GetRecordResponse,
    doantu: doantu_game::v1::GetStatsResponse,
    semantle: doantu_game::v1::GetStatsResponse,
    doantu_daily: doantu_game::v1::GetDailyStatsResponse,
    semantle_daily: doantu_game::v1::GetDailyStatsResponse,
    /// By game and language, such as `letters.en`.
    puzzle_games: BTreeMap<&'static str, daily::v1::GetRecordResponse>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Export {
    profile: Profile,
    stats: Stats,
    define_games: Vec<define_game::v1::Game>,
    results: Vec<leaderboard::v1::StoredResult>,
    /// Challenges that are under way.
    unsubmitted: Vec<leaderboard::v1::StoredResult>,
    leagues: Vec<leaderboard::v1::League>,
    duels: Vec<duel_game::v1::Duel>,
    doantu_guesses: Vec<ScoredWord>,
    semantle_guesses: Vec<ScoredWord>,
    /// Daily rounds, and guesses in rooms.
    doantu_rounds: Vec<PlayedRound>,
    semantle_rounds: Vec<PlayedRound>,
    /// By game and language, such as `letters.en`.
    puzzle_games: BTreeMap<&'static str, daily::v1::ExportPlayerResponse>,
    noitu: chain_game::v1::ExportPlayerResponse,
    /// The chats whose daily posts count the player.
    chat_ids: Vec<i64>,
}

/// Your totals, streaks and badges in every game
#[utoipa::path(get, path = "/api/players/me/stats", responses((status = 200, body = Stats)))]
async fn stats(State(app): State<App>, SignedIn(player): SignedIn) -> Reply<Stats> {
    let clients = &app.clients;
    let player_id = || player.id.clone();
    let rounds = async |variant| {
        clients
            .doantu()
            .get_stats(doantu_game::v1::GetStatsRequest {
                seat: seat(&player, variant),
            })
            .await
    };
    let daily = async |variant| {
        let request = doantu_game::v1::GetDailyStatsRequest {
            seat: seat(&player, variant),
        };
        clients.doantu().get_daily_stats(request).await
    };
    let puzzle_record = async |calendar: Calendar| {
        let request = daily::v1::GetRecordRequest {
            game: calendar.id.into(),
            player_id: player_id(),
        };
        let response = calendar.client(&app).get_record(request).await;
        response.map(|response| (calendar.id, response.into_inner()))
    };
    let puzzle_records = Vec::from_iter(puzzle_calendars(&app).into_iter().map(puzzle_record));
    let (define, record, doantu, semantle, doantu_daily, semantle_daily, puzzle_games) = tokio::try_join!(
        async {
            clients
                .define()
                .get_stats(define_game::v1::GetStatsRequest {
                    player_id: player_id(),
                })
                .await
        },
        async {
            clients
                .leaderboard()
                .get_record(leaderboard::v1::GetRecordRequest {
                    player_id: player_id(),
                })
                .await
        },
        rounds(Variant::Doantu),
        rounds(Variant::Semantle),
        daily(Variant::Doantu),
        daily(Variant::Semantle),
        futures::future::try_join_all(puzzle_records),
    )?;
    Ok(Json(Stats {
        define: define.into_inner(),
        record: record.into_inner(),
        doantu: doantu.into_inner(),
        semantle: semantle.into_inner(),
        doantu_daily: doantu_daily.into_inner(),
        semantle_daily: semantle_daily.into_inner(),
        puzzle_games: puzzle_games.into_iter().collect(),
    }))
}

fn puzzle_calendars(app: &App) -> Vec<Calendar> {
    let games = games::running(app).filter(|game| game.puzzle().is_some());
    games.flat_map(Game::calendars).collect()
}

/// Your latest results that are off the boards, and why
#[utoipa::path(
    get,
    path = "/api/players/me/withheld",
    responses((status = 200, body = leaderboard::v1::ListWithheldResponse)),
)]
async fn withheld(
    State(app): State<App>,
    SignedIn(player): SignedIn,
) -> Reply<leaderboard::v1::ListWithheldResponse> {
    let request = leaderboard::v1::ListWithheldRequest {
        player_id: player.id,
    };
    let response = app.clients.leaderboard().list_withheld(request).await?;
    Ok(Json(response.into_inner()))
}

/// Download all that is stored about you
#[utoipa::path(get, path = "/api/players/me/export", responses((status = 200, body = Export)))]
async fn export(
    State(app): State<App>,
    SignedIn(player): SignedIn,
) -> Result<impl IntoResponse, Failure> {
    let clients = &app.clients;
    let player_id = || player.id.clone();
    let guesses = async |variant| {
        let request = ListGuessesRequest {
            seat: seat(&player, variant),
            offset: 0,
            limit: MAX_GUESSES as u32,
        };
        clients
            .doantu()
            .list_guesses(request)
            .await
            .map(|reply| reply.into_inner().guesses)
    };
    let rounds = async |variant| {
        let request = doantu_game::v1::ExportPlayerRequest {
            seat: seat(&player, variant),
        };
        let response = clients.doantu().export_player(request).await;
        response.map(|reply| reply.into_inner().rounds)
    };
    let boards = clients
        .leaderboard()
        .export_player(leaderboard::v1::ExportPlayerRequest {
            player_id: player_id(),
        })
        .await?
        .into_inner();
    let duels = duel_game::v1::ListDuelsRequest {
        player_id: player_id(),
        limit: MAX_DUELS_A_PLAYER,
    };
    let mut puzzle_games = BTreeMap::new();
    for calendar in puzzle_calendars(&app) {
        let request = daily::v1::ExportPlayerRequest {
            game: calendar.id.into(),
            player_id: player_id(),
        };
        let response = calendar.client(&app).export_player(request).await?;
        puzzle_games.insert(calendar.id, response.into_inner());
    }
    let mut noitu = chain_game::v1::ExportPlayerResponse::default();
    if app.context.network.reaches(ServiceName::ChainGame) {
        let request = chain_game::v1::ExportPlayerRequest {
            player_id: player_id(),
        };
        noitu = clients.chains().export_player(request).await?.into_inner();
    }
    let export = Export {
        noitu,
        puzzle_games,
        profile: profile::get(State(app.clone()), SignedIn(player.clone()))
            .await?
            .0,
        stats: stats(State(app.clone()), SignedIn(player.clone())).await?.0,
        define_games: clients
            .define()
            .export_player(define_game::v1::ExportPlayerRequest {
                player_id: player_id(),
            })
            .await?
            .into_inner()
            .games,
        results: boards.results,
        unsubmitted: boards.unsubmitted,
        leagues: boards.leagues,
        duels: clients.duels().list_duels(duels).await?.into_inner().duels,
        doantu_guesses: guesses(Variant::Doantu).await?,
        semantle_guesses: guesses(Variant::Semantle).await?,
        doantu_rounds: rounds(Variant::Doantu).await?,
        semantle_rounds: rounds(Variant::Semantle).await?,
        chat_ids: boards.chat_ids,
    };
    Ok((
        [(
            CONTENT_DISPOSITION,
            "attachment; filename=\"wordhall.json\"",
        )],
        Json(export),
    ))
}
