//! What the daily games of one service share: their commits, their outbox, and their players' fates.

use std::collections::HashSet;

use wordhall_proto::common::v1::PlayerStatus;
use wordhall_proto::leaderboard::v1::leaderboard_service_client::LeaderboardServiceClient;
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::departures::Departures;
use wordhall_runtime::input::Change;
use wordhall_runtime::kv::Item;
use wordhall_runtime::outbox::{Delivery, Outbox, Queue, Store};
use wordhall_runtime::rpc::Channel;
use wordhall_runtime::{Context, Result, ServiceName};

use crate::store::custom;
use crate::store::plays::{self, Found, PlayId, PlayRow};

#[derive(Clone)]
pub struct Engine {
    pub departures: Departures,
    pub(crate) context: Context,
    pub(crate) outbox: Outbox,
    pub(crate) leaderboard: LeaderboardServiceClient<Channel>,
    pub(crate) reads: Batcher<PlayId, Found>,
    pub(crate) writes: Batcher<Write, bool>,
}

/// A play's next version, and what the leaderboard is to hear of it.
pub struct Write {
    pub row: PlayRow,
    pub report: Option<Item>,
}

impl Engine {
    pub fn start(context: &Context, service: ServiceName) -> Self {
        let departures = Departures::new(context.sql(), service);
        let sql = context.sql().clone();
        let writing = departures.clone();
        let queue = Queue::new(
            &context.stores,
            Store::Sql,
            service,
            ServiceName::Leaderboard,
        );
        Self {
            departures,
            context: context.clone(),
            outbox: Outbox::start(context, queue, Delivery::Together),
            leaderboard: LeaderboardServiceClient::new(
                context.network.channel(ServiceName::Leaderboard),
            ),
            reads: Batcher::new(move |ids| plays::find_all(sql.clone(), service, ids)),
            writes: Batcher::new(move |writes| write_all(writing.clone(), writes)),
        }
    }

    /// Gives a linked player's plays and puzzles of `games` to the player who was kept, and deletes an
    /// erased player's. A repeat finds nothing left.
    pub async fn follow(&self, change: &Change, games: &[&str]) -> Result<()> {
        let mut tx = self.departures.begin_change(change).await?;
        let player = &change.player;
        for &game in games {
            if !change.is_departure() {
                custom::update_name(&mut tx, game, player, change.status == PlayerStatus::Banned)
                    .await?;
                continue;
            }
            for key in [game.into(), custom::plays_key(game)] {
                if let Some(kept) = &change.merged_into {
                    plays::copy(&mut tx, &key, &player.id, &kept.id).await?;
                }
                plays::delete_of_player(&mut tx, &key, &player.id).await?;
            }
            custom::hand_over(&mut tx, game, &player.id, change.merged_into.as_ref()).await?;
        }
        tx.commit().await
    }
}

/// False for a write that another came before, or whose player has departed.
async fn write_all(departures: Departures, writes: Vec<Write>) -> Result<Vec<bool>> {
    // Of two moves in one play only the first can hold. Sorted ids keep replicas' batches from
    // deadlocking.
    let mut firsts: Vec<&PlayRow> = writes.iter().map(|write| &write.row).collect();
    firsts.sort_by_key(|row| &row.id);
    firsts.dedup_by_key(|row| &row.id);

    let mut tx = departures.begin_write().await?;
    let mut written: HashSet<PlayId> = plays::save(&mut tx, departures.service, firsts).await?;
    let mut outcomes = Vec::new();
    let mut reports = Vec::new();
    for write in writes {
        let is_written = written.remove(&write.row.id);
        outcomes.push(is_written);
        if is_written {
            reports.extend(write.report);
        }
    }
    Outbox::store(&mut tx, reports).await?;
    tx.commit().await?;
    Ok(outcomes)
}
