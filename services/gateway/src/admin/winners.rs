//! The best of a board, with what a moderator needs to award a prize.

use axum::response::Response;
use wordhall_proto::leaderboard::v1::{GetTopRequest, ListPlayerResultsRequest, PlayerResult};
use wordhall_proto::players::v1::GetProfileRequest;
use wordhall_runtime::{Error, Reason};

use super::csv::Output;
use super::prelude::*;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(winners))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct HowMany {
    /// 10 when left out.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Winners {
    /// With its period's date.
    leaderboard_id: String,
    winners: Vec<Winner>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Winner {
    rank: i64,
    name: String,
    score: i64,
    player_id: String,
    /// Their account at the host's site, or empty.
    host_id: String,
    /// The latest 200 of the games behind the score, with their flags.
    results: Vec<PlayerResult>,
}

/// The best of any board, with their games, flags and accounts
#[utoipa::path(
    get,
    path = "/winners/{leaderboardId}",
    params(("leaderboardId" = String, Path, example = "daily.points.week"), HowMany, Output),
    responses((status = 200, content((Winners = "application/json"), (String = "text/csv")))),
)]
async fn winners(
    State(app): State<App>,
    Path(leaderboard_id): Path,
    Query(HowMany { limit }): Query<HowMany>,
    Query(output): Query<Output>,
) -> Result<Response, Failure> {
    let top = app
        .clients
        .leaderboard()
        .get_top(GetTopRequest {
            leaderboard_id,
            limit,
        })
        .await?
        .into_inner();
    let page = top.page.unwrap_or_default();
    let mut winners = Vec::new();
    for (row, player_id) in page.entries.into_iter().zip(top.player_ids) {
        let request = GetProfileRequest {
            player_id: player_id.clone(),
        };
        let profile = match app
            .clients
            .players()
            .get_profile(request)
            .await
            .map_err(Error::from)
        {
            Ok(response) => response.into_inner().profile,
            // A guest who has been away for long is gone, and their scores stay.
            Err(error) if error.reason == Reason::UnknownPlayer => None,
            Err(error) => return Err(error.into()),
        };
        let request = ListPlayerResultsRequest {
            player_id: player_id.clone(),
            leaderboard_id: Some(page.leaderboard_id.clone()),
        };
        winners.push(Winner {
            rank: row.rank,
            score: row.score,
            name: profile
                .as_ref()
                .map_or(row.name, |profile| profile.name.clone()),
            host_id: profile
                .and_then(|profile| profile.host_subject)
                .unwrap_or_default(),
            results: app
                .clients
                .leaderboard()
                .list_player_results(request)
                .await?
                .into_inner()
                .results,
            player_id,
        });
    }
    let report = Winners {
        leaderboard_id: page.leaderboard_id,
        winners,
    };
    let rows = report.winners.iter().map(|winner| {
        let flagged = winner
            .results
            .iter()
            .filter(|result| !result.flags.is_empty());
        [
            winner.rank.to_string(),
            winner.name.clone(),
            winner.score.to_string(),
            winner.player_id.clone(),
            winner.host_id.clone(),
            winner.results.len().to_string(),
            flagged.count().to_string(),
        ]
    });
    output.reply(
        &report,
        [
            "rank", "name", "score", "playerId", "hostId", "games", "flagged",
        ],
        rows,
    )
}
