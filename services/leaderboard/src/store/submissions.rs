//! What is known of a batch's submissions before any of them is accepted.

use std::collections::{HashMap, HashSet};

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Tx, query};

use super::players::{self, PlayerRow, Players};
use crate::progress::Progress;
use crate::result::ContestResult;

pub struct Background {
    pub players: Players,
    /// The hashes of those of their histories that somebody submitted before.
    pub known_histories: HashSet<i64>,
    /// By the submission's place in its batch.
    pub progress: HashMap<usize, Progress>,
}

/// Each outer join leaves NULL where it found nothing.
#[derive(sqlx::FromRow)]
struct BackgroundRow {
    place: i64,
    #[sqlx(flatten)]
    player: PlayerRow,
    known_history: Option<i64>,
    history: Option<String>,
    started_at: Option<i64>,
    words_at_start: Option<i64>,
}

/// Takes each result with its history's hash. One query reads everything, since a query costs far
/// more than a join and the contest's lock is held meanwhile.
pub async fn background(
    tx: &mut Tx,
    contest_id: &str,
    submissions: Vec<(&ContestResult, Option<i64>)>,
) -> Result<Background> {
    let wanted = (0_i64..).zip(submissions).map(|(place, (result, hash))| {
        [
            place.into(),
            (&result.player_id).into(),
            result.day.into(),
            hash.into(),
        ]
    });
    let rows: Vec<BackgroundRow> = query(
        "SELECT batch.place, player.*, submitted.hash AS known_history,
                progress.history, progress.started_at, progress.words_at_start
         FROM {rows}
         LEFT JOIN leaderboard_players player ON player.id = batch.player_id
         LEFT JOIN leaderboard_histories submitted
             ON submitted.day = batch.day AND submitted.hash = batch.hash
         LEFT JOIN leaderboard_progress progress
             ON progress.player_id = batch.player_id
             AND progress.contest_id = $1
             AND progress.day = batch.day",
    )
    .bind(contest_id)
    .rows(Rows::new(["place", "player_id", "day", "hash"], wanted))
    .all(&mut *tx)
    .await?;

    let mut player_rows = Vec::new();
    let mut known_histories = HashSet::new();
    let mut progress = HashMap::new();
    for row in rows {
        player_rows.push(row.player);
        known_histories.extend(row.known_history);
        if let Some(history) = row.history {
            let recorded = Progress {
                history: serde_json::from_str(&history)?,
                started_at: row.started_at.unwrap_or_default(),
                words_at_start: row.words_at_start.unwrap_or_default() as usize,
            };
            progress.insert(row.place as usize, recorded);
        }
    }
    Ok(Background {
        players: players::follow_links(tx, player_rows).await?,
        known_histories,
        progress,
    })
}
