//! What is known of a batch's submissions before any of them is accepted.

use std::collections::HashSet;

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Tx, query};

use super::players::{self, PlayerRow, Players};
use crate::result::ContestResult;

pub struct PlayersAndHistories {
    pub players: Players,
    /// The hashes of those of their histories that somebody submitted before.
    pub known_histories: HashSet<i64>,
}

#[derive(sqlx::FromRow)]
struct PlayerAndHistoryRow {
    #[sqlx(flatten)]
    player: PlayerRow,
    known_history: Option<i64>,
}

/// Takes each result with its history's hash. Both are read in one query, to hold the contest's
/// lock for less time.
pub async fn players_and_histories(
    tx: &mut Tx,
    submissions: Vec<(&ContestResult, Option<i64>)>,
) -> Result<PlayersAndHistories> {
    let wanted = submissions
        .into_iter()
        .map(|(result, hash)| [(&result.player_id).into(), result.day.into(), hash.into()]);
    let rows: Vec<PlayerAndHistoryRow> = query(
        "SELECT player.*, history.hash AS known_history
         FROM {rows}
         LEFT JOIN leaderboard_players player ON player.id = batch.player_id
         LEFT JOIN leaderboard_histories history
             ON history.day = batch.day AND history.hash = batch.hash",
    )
    .rows(Rows::new(["player_id", "day", "hash"], wanted))
    .all(&mut *tx)
    .await?;
    let known_histories = rows.iter().filter_map(|row| row.known_history).collect();
    let player_rows = rows.into_iter().map(|row| row.player).collect();
    Ok(PlayersAndHistories {
        players: players::follow_links(tx, player_rows).await?,
        known_histories,
    })
}
