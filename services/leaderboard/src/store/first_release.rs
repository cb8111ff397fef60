//! The tables of the first release, in which a result was JSON that named its game.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;
use serde::Deserialize;
use wordhall_rules::contests::challenge_contest_id;
use wordhall_rules::define::Ranked;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Tx, query};

use super::entries::id_rows;
use crate::boards::cursor::Position;
use crate::boards::entry::EntryId;
use crate::results::result::ContestResult;

#[derive(Deserialize)]
pub struct OldResult {
    pub player_id: String,
    pub name: String,
    day: Date,
    at: i64,
    kind: Game,
    #[serde(default)]
    removed: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Game {
    Challenge {
        language: String,
        score: i64,
        initials: String,
        history: Vec<String>,
        rank: i64,
    },
    Define {
        won: bool,
        guesses: u32,
        bonus_points: u32,
        updated_at: i64,
    },
    Solve {
        game: String,
        id: String,
        chat: Option<i64>,
    },
}

impl OldResult {
    pub fn convert(self) -> Vec<ContestResult> {
        let base = ContestResult {
            player_id: self.player_id,
            key: self.day.to_string(),
            day: self.day,
            played_at: self.at,
            reached_at: self.at,
            is_removed: self.removed,
            ..ContestResult::default()
        };
        match self.kind {
            Game::Challenge {
                language,
                score,
                initials,
                history,
                rank,
            } => vec![ContestResult {
                contest_id: challenge_contest_id(&language),
                score: Some(score),
                initials: Some(initials),
                history,
                first_rank: Some(rank),
                ..base
            }],
            Game::Define {
                won,
                guesses,
                bonus_points,
                updated_at,
            } => {
                let game = Ranked {
                    won,
                    guesses,
                    bonus_points,
                    finished_at: self.at,
                    updated_at,
                };
                let results = game.contest_scores().map(|part| ContestResult {
                    contest_id: part.contest_id.into(),
                    score: part.score,
                    revision: part.revision,
                    reached_at: part.reached_at,
                    ..base.clone()
                });
                results.into()
            }
            Game::Solve { game, id, chat } => vec![ContestResult {
                contest_id: game,
                key: id,
                score: Some(1),
                chat_id: chat,
                ..base
            }],
        }
    }
}

pub async fn has_rows(sql: &Sql) -> Result<bool> {
    let row = query(
        "SELECT player_id FROM leaderboard_results_v1
         UNION ALL SELECT board FROM leaderboard_counts_v1
         LIMIT 1",
    )
    .optional::<(String,)>(sql)
    .await?;
    Ok(row.is_some())
}

/// Deletes the next results, and returns them in the order of their players.
pub async fn take_results(tx: &mut Tx, from_player: &str, limit: u32) -> Result<Vec<OldResult>> {
    let rows: Vec<(String, String, String, String)> = query(
        "SELECT player_id, game, key, result FROM leaderboard_results_v1
         WHERE player_id >= $1
         ORDER BY player_id, game, key
         LIMIT $2",
    )
    .bind(from_player)
    .bind(limit)
    .all(&mut *tx)
    .await?;
    if let Some((player_id, game, key, _)) = rows.last() {
        query(
            "DELETE FROM leaderboard_results_v1
             WHERE player_id >= $1 AND player_id <= $2 AND (player_id, game, key) <= ($2, $3, $4)",
        )
        .bind(from_player)
        .bind(player_id)
        .bind(game)
        .bind(key)
        .run(tx)
        .await?;
    }
    rows.iter()
        .map(|(.., json)| Ok(serde_json::from_str(json)?))
        .collect()
}

pub async fn positions(tx: &mut Tx, ids: &BTreeSet<EntryId>) -> Result<HashMap<EntryId, Position>> {
    #[derive(sqlx::FromRow)]
    struct Row {
        #[sqlx(flatten)]
        id: EntryId,
        #[sqlx(flatten)]
        position: Position,
    }
    let rows: Vec<Row> = query(
        "SELECT entry.player_id, entry.board, sort, reached_at, seq
         FROM {rows} CROSS JOIN leaderboard_entries_v1 entry
         WHERE entry.player_id = batch.player_id AND entry.board = batch.board",
    )
    .rows(id_rows(ids))
    .all(tx)
    .await?;
    Ok(rows.into_iter().map(|row| (row.id, row.position)).collect())
}

/// A contest's versions go on from those of the one lock that all games shared, so that new
/// entries are numbered after the old ones.
pub async fn lock_contest(tx: &mut Tx, contest_id: &str) -> Result<i64> {
    let (version,) = query(
        "INSERT INTO leaderboard_locks (name, version)
         VALUES ($1, 1 + COALESCE((SELECT turn FROM runtime_locks WHERE name = 'leaderboard'), 0))
         ON CONFLICT (name) DO UPDATE SET version = leaderboard_locks.version + 1
         RETURNING version",
    )
    .bind(contest_id)
    .one(tx)
    .await?;
    Ok(version)
}

pub async fn delete_derived_rows(tx: &mut Tx) -> Result<()> {
    query("DELETE FROM leaderboard_entries_v1")
        .run(&mut *tx)
        .await?;
    query("DELETE FROM leaderboard_counts_v1").run(tx).await?;
    Ok(())
}
