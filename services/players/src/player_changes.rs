//! Lasting changes to players, which every service that stores their games must hear of.

use std::sync::atomic::{AtomicBool, Ordering};

use wordhall_proto::common::v1::{PlayerChange, PlayerStatus};
use wordhall_proto::leaderboard::v1::ApplyPlayerChangeRequest;
use wordhall_runtime::outbox::{Delivery, Outbox, Queue, Store};
use wordhall_runtime::sql::Tx;
use wordhall_runtime::{Context, Result, ServiceName};

use crate::account::Account;
use crate::store::{accounts, codes, erased};
use crate::view;

/// Browsers drop a cookie after 400 days, and without a recovery code or an identity there is no other
/// way back.
const ABANDONED_AFTER_MS: i64 = 410 * 24 * 3_600_000;

pub struct Changes {
    context: Context,
    outboxes: Vec<Outbox>,
    /// SQLite's log may still hold an erased player's rows.
    has_traces: AtomicBool,
}

impl Changes {
    pub fn start(context: &Context) -> Self {
        // Out of order, a link could follow the erasure of the player who was kept.
        let outbox = |to| {
            let queue = Queue::new(&context.stores, Store::Sql, ServiceName::Players, to);
            Outbox::start(context, queue, Delivery::InOrder)
        };
        Self {
            context: context.clone(),
            has_traces: AtomicBool::new(true),
            outboxes: context
                .network
                .called_by(ServiceName::Players)
                .map(outbox)
                .collect(),
        }
    }

    /// Changes are rare and a link touches two players, so all of them share one lock.
    pub async fn begin(&self) -> Result<Tx> {
        let (tx, _) = self.context.sql().begin_locked("players").await?;
        Ok(tx)
    }

    pub async fn commit(&self, tx: Tx) -> Result<()> {
        tx.commit().await?;
        futures::future::join_all(self.outboxes.iter().map(Outbox::flush)).await;
        Ok(())
    }

    pub async fn update(&self, tx: &mut Tx, account: &mut Account) -> Result<()> {
        accounts::save(tx, account).await?;
        let status = match account.banned {
            0 => PlayerStatus::Active,
            _ => PlayerStatus::Banned,
        };
        self.announce(tx, account, status, None).await
    }

    pub async fn merge(&self, tx: &mut Tx, mut merged: Account, kept: &mut Account) -> Result<()> {
        // A moderator's rename follows the results that it covers.
        if merged.name_is_locked == 1 {
            kept.name.clone_from(&merged.name);
            kept.name_is_locked = 1;
        }
        merged.telegram_id = None;
        merged.discord_id = None;
        merged.merged_into = Some(kept.id.clone());
        // No service keeps this name, so that erasing the kept player leaves none behind.
        merged.name.clear();
        accounts::save(tx, &mut merged).await?;
        accounts::redirect_merged(tx, &merged.id, &kept.id).await?;
        codes::delete_of_player(tx, &merged.id).await?;
        self.announce(tx, &merged, PlayerStatus::Merged, Some(kept))
            .await?;
        self.update(tx, kept).await
    }

    pub async fn erase(
        &self,
        tx: &mut Tx,
        mut account: Account,
        status: PlayerStatus,
    ) -> Result<()> {
        accounts::delete(tx, &account.id).await?;
        codes::delete_of_player(tx, &account.id).await?;
        erased::remember(tx, &self.context.secret, &account, self.context.today()).await?;
        account.revision += 1;
        account.name.clear();
        self.announce(tx, &account, status, None).await
    }

    /// Follows the commit of an erasure.
    pub async fn note_erasure(&self) {
        self.has_traces.store(true, Ordering::SeqCst);
        // It is tried again in the background.
        let _ = self.clear_traces().await;
    }

    /// Empties SQLite's log, once every service has deleted what it had of an erased player.
    pub async fn clear_traces(&self) -> Result<()> {
        if !self.has_traces.swap(false, Ordering::SeqCst) {
            return Ok(());
        }
        let clear = async {
            for outbox in &self.outboxes {
                if !outbox.is_empty().await? {
                    return Ok(false);
                }
            }
            self.context.sql().discard_deleted_rows().await
        };
        let is_clear = clear.await;
        self.has_traces
            .fetch_or(is_clear != Ok(true), Ordering::SeqCst);
        is_clear.map(drop)
    }

    pub async fn erase_abandoned(&self, now: i64) -> Result<()> {
        let last_visit = now - ABANDONED_AFTER_MS;
        while !accounts::absent_since(self.context.sql(), last_visit)
            .await?
            .is_empty()
        {
            // Read again under the lock, since one of them may have been linked meanwhile.
            let mut tx = self.begin().await?;
            let absent = accounts::absent_since(&mut tx, last_visit).await?;
            tracing::info!(
                guests = absent.len(),
                "erasing guests who have been away for 410 days"
            );
            for account in absent {
                self.erase(&mut tx, account, PlayerStatus::Abandoned)
                    .await?;
            }
            self.commit(tx).await?;
            self.note_erasure().await;
        }
        Ok(())
    }

    async fn announce(
        &self,
        tx: &mut Tx,
        account: &Account,
        status: PlayerStatus,
        kept: Option<&Account>,
    ) -> Result<()> {
        let change = PlayerChange {
            player: Some(view::player(account)),
            revision: account.revision,
            status: status.into(),
            merged_into: kept.map(view::player),
            name_is_locked: account.name_is_locked == 1,
            is_member: account.is_member(),
            unranked_through: erased::last_day(&mut *tx, &self.context.secret, account).await?,
        };
        // Every receiver's request has this one field, so one encoding serves them all.
        let request = ApplyPlayerChangeRequest {
            change: Some(change),
        };
        let entries = self.outboxes.iter().map(|outbox| outbox.entry(&request));
        Outbox::store(tx, entries.collect()).await
    }
}
