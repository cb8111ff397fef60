//! Lasting changes to players, which every service that stores their games must hear of.

use wordhall_proto::common::v1::{PlayerChange, PlayerStatus};
use wordhall_proto::leaderboard::v1::ApplyPlayerChangeRequest;
use wordhall_runtime::outbox::{Delivery, Outbox};
use wordhall_runtime::sql::{Sql, Tx, query};
use wordhall_runtime::{Context, Result, ServiceName};

use crate::store::Record;

pub struct Changes {
    sql: Sql,
    outboxes: Vec<Outbox>,
}

impl Changes {
    pub fn start(context: &Context) -> Self {
        // Out of order, a link could follow the erasure of its heir.
        let outbox = |&to| Outbox::start(context, ServiceName::Players, to, Delivery::InOrder);
        Self {
            sql: context.sql().clone(),
            outboxes: ServiceName::Players.calls().iter().map(outbox).collect(),
        }
    }

    /// Changes are rare and a link touches two players, so all of them take turns.
    pub async fn begin(&self) -> Result<Tx> {
        Ok(self.sql.begin_in_turn("players").await?.0)
    }

    pub async fn commit(&self, tx: Tx) -> Result<()> {
        tx.commit().await?;
        futures::future::join_all(self.outboxes.iter().map(Outbox::flush)).await;
        Ok(())
    }

    pub async fn update(&self, tx: &mut Tx, record: &mut Record) -> Result<()> {
        record.save(tx).await?;
        self.announce(
            tx,
            record,
            if record.banned == 0 {
                PlayerStatus::Active
            } else {
                PlayerStatus::Banned
            },
            None,
        )
        .await
    }

    pub async fn merge(&self, tx: &mut Tx, mut merged: Record, kept: &Record) -> Result<()> {
        (merged.telegram_id, merged.merged_into) = (None, Some(kept.id.clone()));
        // No service keeps this name, so that erasing the kept player leaves none behind.
        merged.name.clear();
        merged.save(tx).await?;
        query("UPDATE players SET merged_into = $2 WHERE merged_into = $1")
            .bind(&merged.id)
            .bind(&kept.id)
            .run(&mut *tx)
            .await?;
        query("DELETE FROM players_codes WHERE player_id = $1")
            .bind(&merged.id)
            .run(&mut *tx)
            .await?;
        self.announce(tx, &merged, PlayerStatus::Merged, Some(kept))
            .await
    }

    pub async fn erase(&self, tx: &mut Tx, mut record: Record, status: PlayerStatus) -> Result<()> {
        query("DELETE FROM players WHERE id = $1")
            .bind(&record.id)
            .run(&mut *tx)
            .await?;
        query("DELETE FROM players WHERE merged_into = $1")
            .bind(&record.id)
            .run(&mut *tx)
            .await?;
        query("DELETE FROM players_codes WHERE player_id = $1")
            .bind(&record.id)
            .run(&mut *tx)
            .await?;
        record.revision += 1;
        record.name.clear();
        self.announce(tx, &record, status, None).await
    }

    async fn announce(
        &self,
        tx: &mut Tx,
        record: &Record,
        status: PlayerStatus,
        kept: Option<&Record>,
    ) -> Result<()> {
        let change = PlayerChange {
            player: Some(record.player()),
            revision: record.revision,
            status: status.into(),
            merged_into: kept.map(Record::player),
        };
        // Every receiver's request has this one field, so one encoding serves them all.
        let request = ApplyPlayerChangeRequest {
            change: Some(change),
        };
        Outbox::store(
            tx,
            self.outboxes
                .iter()
                .map(|outbox| outbox.entry(&request))
                .collect(),
        )
        .await
    }
}
