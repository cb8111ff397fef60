//! Webhooks: subscriptions, what they are told, where they may be, and sending to them.

mod addresses;
pub mod event;
mod rpc;
mod sender;

pub use sender::Sender;
use wordhall_runtime::Result;
use wordhall_runtime::sql::Sql;

use crate::store::{deliveries, webhooks};

/// Deletes the waiting events about a player, and takes their name out of the others.
pub async fn erase_player(sql: &Sql, player_id: &str) -> Result<()> {
    let mut tx = webhooks::begin(sql).await?;
    deliveries::delete_of_player(&mut tx, player_id).await?;
    for (event_id, body, listed_ids) in deliveries::listing(&mut tx, player_id).await? {
        let body = event::without_name(&body, &listed_ids, player_id)?;
        deliveries::set_body(&mut tx, &event_id, &body).await?;
    }
    tx.commit().await
}
