//! Players who have been erased or linked to another, whose requests may still be on their way.
//!
//! A write for a player looks here in its own transaction. A departure waits for such transactions
//! to end, and those that follow see it. So whatever a service then moves or deletes stays so.

use wordhall_proto::common::v1::{Player, PlayerStatus};

use crate::input::Change;
use crate::sql::{Sql, Tx, query};
use crate::{Error, Reason, Result, ServiceName};

#[derive(Clone)]
pub struct Departures {
    sql: Sql,
    pub service: ServiceName,
}

/// A row of `runtime_departures`.
#[derive(Clone, sqlx::FromRow)]
pub struct Departure {
    successor_id: Option<String>,
    successor_name: Option<String>,
}

impl Departure {
    /// The player who was kept in a link. It fails for a player who was erased.
    pub fn successor(self) -> Result<Player> {
        Ok(Player {
            id: self.successor_id.ok_or_else(erased)?,
            name: self.successor_name.unwrap_or_default(),
            telegram_id: None,
        })
    }
}

impl Departures {
    pub fn new(sql: &Sql, service: ServiceName) -> Self {
        Self {
            sql: sql.clone(),
            service,
        }
    }

    /// Starts a transaction that holds what a change means for departures. If the player has left,
    /// no write for any player runs beside it.
    pub async fn begin_change(&self, change: &Change) -> Result<Tx> {
        let mut tx = self.sql.begin().await?;
        let successor = match change.status {
            PlayerStatus::Deleted | PlayerStatus::Abandoned => None,
            _ => change.merged_into.as_ref().or(Some(&change.player)),
        };
        let record = |text| {
            query(text)
                .bind(self.service.as_str())
                .bind(&change.player.id)
                .bind(successor.map(|player| player.id.as_str()))
                .bind(successor.map(|player| player.name.as_str()))
        };
        if change.is_departure() {
            tx.lock_exclusively(self.service.as_str()).await?;
            record(
                "INSERT INTO runtime_departures (service, player_id, successor_id, successor_name)
                 VALUES ($1, $2, $3, $4)
                 ON CONFLICT DO NOTHING",
            )
            .run(&mut tx)
            .await?;
        }
        // Those who were linked to this player follow them.
        record(
            "UPDATE runtime_departures SET successor_id = $3, successor_name = $4
             WHERE service = $1 AND successor_id = $2",
        )
        .run(&mut tx)
        .await?;
        Ok(tx)
    }

    /// Starts a transaction during which nobody departs.
    pub async fn begin_write(&self) -> Result<Tx> {
        let mut tx = self.sql.begin().await?;
        tx.lock_shared(self.service.as_str()).await?;
        Ok(tx)
    }

    /// As [`begin_write`](Self::begin_write), with the player whom the write is for by now.
    pub async fn begin_write_for(&self, player: &Player) -> Result<(Tx, Player)> {
        let mut tx = self.begin_write().await?;
        let current = match self.find(&mut tx, &player.id).await? {
            Some(departure) => departure.successor()?,
            None => player.clone(),
        };
        Ok((tx, current))
    }

    /// As [`begin_write_for`](Self::begin_write_for), where no name is stored.
    pub async fn begin_write_for_id(&self, player_id: &str) -> Result<(Tx, String)> {
        let player = Player {
            id: player_id.into(),
            ..Player::default()
        };
        let (tx, current) = self.begin_write_for(&player).await?;
        Ok((tx, current.id))
    }

    pub async fn find(&self, tx: &mut Tx, player_id: &str) -> Result<Option<Departure>> {
        query(
            "SELECT successor_id, successor_name FROM runtime_departures
             WHERE player_id = $1 AND service = $2",
        )
        .bind(player_id)
        .bind(self.service.as_str())
        .optional(tx)
        .await
    }
}

pub fn erased() -> Error {
    Reason::Unauthenticated.because("this player has been erased")
}
