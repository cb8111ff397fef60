//! Moves what earlier releases kept in the key-value store into SQL.
//!
//! Keys are read a page at a time, and deleted once their rows are stored. So memory stays bounded,
//! and a start that is killed halfway loses nothing and goes on at the next.

mod daily;
mod rooms;

use serde::Deserialize;
use serde::de::IgnoredAny;
use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::Outcome;
use wordhall_proto::leaderboard::v1::RecordResultRequest;
use wordhall_runtime::kv::{Commit, Kv};
use wordhall_runtime::outbox::{self, Queue, Store};
use wordhall_runtime::{Result, ServiceName, Stores};

use crate::endless::store::StoredReceipt;
use crate::variant::GameVariant;

/// A request that made a move in a daily round or a room.
#[derive(Deserialize)]
struct OldMove {
    id: u64,
    /// Its place among the guesses, unless it gave up.
    index: Option<usize>,
}

#[derive(Deserialize)]
struct OldReceipt {
    outcome: i32,
    guess: Option<(IgnoredAny, usize)>,
    #[serde(rename = "roundId")]
    round_id: Option<String>,
}

/// What the first release's outbox holds.
#[derive(prost::Message)]
struct RecordSolve {
    #[prost(string, tag = "1")]
    solve_id: String,
    #[prost(message, optional, tag = "2")]
    player: Option<Player>,
    #[prost(string, tag = "3")]
    game: String,
    #[prost(int64, optional, tag = "4")]
    chat_id: Option<i64>,
    #[prost(int64, tag = "5")]
    solved_at: i64,
}

pub async fn convert(stores: &Stores) -> Result<()> {
    stores
        .convert_keys_once(ServiceName::DoantuGame, convert_keys(stores))
        .await
}

async fn convert_keys(stores: &Stores) -> Result<()> {
    let queue = Queue::new(
        stores,
        Store::KeyValue,
        ServiceName::DoantuGame,
        ServiceName::Leaderboard,
    );
    outbox::convert(&queue, "RecordSolve", result).await?;
    for game in GameVariant::ALL {
        daily::convert(stores, game).await?;
        rooms::convert(stores, game).await?;
        clear_words_from_receipts(&stores.kv, game).await?;
    }
    Ok(())
}

fn result(old: RecordSolve) -> RecordResultRequest {
    RecordResultRequest {
        player: old.player,
        contest_id: old.game,
        key: old.solve_id,
        score: Some(1),
        played_at: Some(old.solved_at),
        chat_id: old.chat_id,
        ..RecordResultRequest::default()
    }
}

async fn clear_words_from_receipts(kv: &Kv, game: GameVariant) -> Result<()> {
    let prefix = format!("{}:request:", game.name);
    let mut scan = kv.scan(&prefix);
    while let Some(entries) = scan.next_page().await? {
        let mut commit = Commit::default();
        for entry in entries {
            // The mark of an erasure has the same prefix.
            if let Ok(old @ OldReceipt { round_id: None, .. }) = serde_json::from_str(&entry.value)
                && (old.guess.is_some() || old.outcome == Outcome::Unspecified as i32)
            {
                let receipt = StoredReceipt {
                    outcome: old.outcome,
                    index: old.guess.map(|(_, index)| index),
                    round_id: None,
                };
                commit = commit.put(
                    &entry.key,
                    serde_json::to_string(&receipt)?,
                    entry.expires_at,
                );
            }
        }
        kv.commit(commit).await?;
    }
    Ok(())
}
