//! The stored rows that a batch's submissions are checked against.

use std::collections::{HashMap, HashSet};

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Tx, query};

use super::players::{self, PlayerRow, Players};
use super::progress::ProgressColumns;
use crate::progress::Progress;
use crate::result::ContestResult;

pub struct RelatedRows {
    pub players: Players,
    /// The hashes of those of their histories that somebody submitted before.
    pub known_histories: HashSet<i64>,
    /// By the submission's index in its batch.
    pub progress: HashMap<usize, Progress>,
}

/// Each outer join leaves NULL where it found nothing.
#[derive(sqlx::FromRow)]
struct JoinedRow {
    submission: i64,
    #[sqlx(flatten)]
    player: PlayerRow,
    known_history: Option<i64>,
    #[sqlx(flatten)]
    progress: ProgressColumns,
}

/// Takes each result with its history's hash. One query reads everything, since a query costs far
/// more than a join and the contest's lock is held meanwhile.
pub async fn load_related(
    tx: &mut Tx,
    contest_id: &str,
    submissions: Vec<(&ContestResult, Option<i64>)>,
) -> Result<RelatedRows> {
    let wanted = (0_i64..).zip(submissions).map(|(index, (result, hash))| {
        [
            index.into(),
            (&result.player_id).into(),
            result.day.into(),
            hash.into(),
        ]
    });
    let rows: Vec<JoinedRow> = query(
        "SELECT batch.submission, player.*, submitted.hash AS known_history,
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
    .rows(Rows::new(
        ["submission", "player_id", "day", "hash"],
        wanted,
    ))
    .all(&mut *tx)
    .await?;

    let mut player_rows = Vec::new();
    let mut known_histories = HashSet::new();
    let mut progress = HashMap::new();
    for row in rows {
        player_rows.push(row.player);
        known_histories.extend(row.known_history);
        if let Some(recorded) = row.progress.parse()? {
            progress.insert(row.submission as usize, recorded);
        }
    }
    Ok(RelatedRows {
        players: players::follow_links(tx, player_rows).await?,
        known_histories,
        progress,
    })
}
