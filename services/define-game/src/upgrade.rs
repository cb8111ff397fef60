//! Moves the rows of earlier releases into the tables of daily games. The old tables stay, so that
//! the backups of those releases can be restored.
//!
//! Each transaction converts some rows and deletes them, so memory stays bounded, and a start that
//! is killed halfway loses nothing and goes on at the next.

use std::collections::BTreeMap;

use serde::Deserialize;
use wordhall_daily::store::days::{self, BegunDay};
use wordhall_daily::store::plays::{self, PlayId, PlayRow};
use wordhall_daily::store::puzzles::{self, PuzzleRow};
use wordhall_daily::{Remembered, keep_order_of_earlier_release};
use wordhall_proto::common::v1::Player;
use wordhall_proto::leaderboard::v1::RecordResultsRequest;
use wordhall_rules::define::{DEFINE, Game, Ranked};
use wordhall_rules::schedule::Slot;
use wordhall_runtime::outbox::{self, Queue, Store};
use wordhall_runtime::sql::{Sql, Tx, query};
use wordhall_runtime::{Result, ServiceName, Stores, input};

use crate::game::Setup;

const LOCK: &str = "define-upgrade";
const GAMES_A_TRANSACTION: u32 = 1000;

#[derive(Deserialize)]
struct OldDay {
    rules_version: i64,
    #[serde(flatten)]
    setup: Setup,
}

#[derive(Deserialize)]
struct OldGame {
    #[serde(flatten)]
    game: Game,
    request_ids: Vec<String>,
}

/// What the first release's outbox holds.
#[derive(prost::Message)]
struct RecordDefineResult {
    #[prost(message, optional, tag = "1")]
    player: Option<Player>,
    #[prost(string, tag = "2")]
    date: String,
    #[prost(bool, tag = "3")]
    won: bool,
    #[prost(uint32, tag = "4")]
    guesses: u32,
    #[prost(uint32, tag = "5")]
    bonus_points: u32,
    #[prost(int64, tag = "6")]
    finished_at: i64,
    #[prost(int64, tag = "7")]
    updated_at: i64,
}

pub async fn convert(stores: &Stores) -> Result<()> {
    let any_row = query(
        "SELECT day FROM define_days UNION ALL SELECT day FROM define_choices
         UNION ALL SELECT word FROM define_puzzles
         LIMIT 1",
    );
    if any_row.optional::<(String,)>(&stores.sql).await?.is_none() {
        return Ok(());
    }
    tracing::info!("converting Define's days and games");
    keep_order_of_earlier_release(stores, DEFINE).await?;
    let queue = Queue::new(
        stores,
        Store::Sql,
        ServiceName::DefineGame,
        ServiceName::Leaderboard,
    );
    outbox::convert(&queue, "RecordDefineResult", results).await?;
    let mut from_player = String::new();
    while let Some(next_player) = convert_some_games(&stores.sql, &from_player).await? {
        from_player = next_player;
    }
    let (mut tx, _) = stores.sql.begin_locked(LOCK).await?;
    convert_puzzles(&mut tx).await?;
    convert_days(&mut tx).await?;
    tx.commit().await
}

fn results(old: RecordDefineResult) -> RecordResultsRequest {
    let game = Ranked {
        won: old.won,
        guesses: old.guesses,
        bonus_points: old.bonus_points,
        finished_at: old.finished_at,
        updated_at: old.updated_at,
    };
    let player = old.player.unwrap_or_default();
    RecordResultsRequest::of_day(
        &player,
        &old.date,
        old.finished_at,
        game.contest_scores().into(),
    )
}

/// Returns the first player whose games are left.
async fn convert_some_games(sql: &Sql, from_player: &str) -> Result<Option<String>> {
    // Replicas that start together share the work.
    let (mut tx, _) = sql.begin_locked(LOCK).await?;
    let old: Vec<(String, String, String)> = query(
        "DELETE FROM define_games WHERE (player_id, day) IN (
             SELECT player_id, day FROM define_games WHERE player_id >= $1 ORDER BY player_id, day LIMIT $2
         )
         RETURNING player_id, day, game",
    )
    .bind(from_player)
    .bind(GAMES_A_TRANSACTION)
    .all(&mut tx)
    .await?;
    let mut rows = Vec::new();
    for (player_id, day, json) in old {
        let OldGame { game, request_ids } = serde_json::from_str(&json)?;
        let remembered = |id| Remembered {
            id,
            step: 0,
            is_hint: false,
        };
        let last_played_on = Some(input::date(&day)?);
        let id = PlayId {
            player_id,
            game: DEFINE.into(),
            day,
        };
        rows.push(PlayRow {
            requests: serde_json::to_string(&Vec::from_iter(
                request_ids.into_iter().map(remembered),
            ))?,
            last_played_on,
            ..PlayRow::of(id, &game)?
        });
    }
    plays::save(&mut tx, ServiceName::DefineGame, &rows).await?;
    let (next_player,) = query("SELECT MIN(player_id) FROM define_games WHERE player_id >= $1")
        .bind(from_player)
        .one(&mut tx)
        .await?;
    tx.commit().await?;
    Ok(next_player)
}

async fn convert_puzzles(tx: &mut Tx) -> Result<()> {
    let rows: Vec<PuzzleRow> = query(
        "DELETE FROM define_puzzles
         RETURNING word AS id, CAST(1 AS BIGINT) AS version, imported AS is_own, puzzle",
    )
    .all(&mut *tx)
    .await?;
    puzzles::save(tx, DEFINE, rows).await
}

async fn convert_days(tx: &mut Tx) -> Result<()> {
    let choices: Vec<(String, String)> = query("DELETE FROM define_choices RETURNING day, word")
        .all(&mut *tx)
        .await?;
    let corrections: Vec<(String, String)> =
        query("DELETE FROM define_corrections RETURNING day, puzzle")
            .all(&mut *tx)
            .await?;
    let pinned: Vec<(String, String, String, String)> =
        query("DELETE FROM define_days RETURNING day, word_id, word, pinned")
            .all(&mut *tx)
            .await?;

    let mut slots = BTreeMap::new();
    for (day, puzzle_id) in &choices {
        let slot = Slot {
            puzzle_id: puzzle_id.clone(),
            is_chosen: true,
        };
        slots.insert(input::date(day)?, slot);
    }
    let corrections = BTreeMap::from_iter(corrections);
    let mut begun = Vec::new();
    for (day, public_id, puzzle_id, json) in pinned {
        let mut old: OldDay = serde_json::from_str(&json)?;
        if let Some(corrected) = corrections.get(&day) {
            old.setup.puzzle = serde_json::from_str(corrected)?;
        }
        let slot = Slot {
            is_chosen: choices.contains(&(day.clone(), puzzle_id.clone())),
            puzzle_id: puzzle_id.clone(),
        };
        slots.insert(input::date(&day)?, slot);
        begun.push(BegunDay {
            day,
            puzzle_id,
            public_id,
            version: 1,
            rules_version: old.rules_version,
            setup: serde_json::to_string(&old.setup)?,
        });
    }
    days::save_slots(tx, DEFINE, slots).await?;
    days::save_begun(tx, DEFINE, &begun).await
}
