//! The webhooks' outbox.

use wordhall_proto::leaderboard::v1::DeliveryFailure;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};

use super::webhooks::Webhook;
use crate::webhooks::event::Event;

#[derive(sqlx::FromRow)]
pub struct Delivery {
    pub webhook_id: String,
    pub event_id: String,
    pub body: String,
    /// This one included.
    pub attempts: i64,
}

/// Stores each event for each of the webhooks that wants it.
pub async fn insert(tx: &mut Tx, webhooks: &[Webhook], events: &[Event]) -> Result<()> {
    let mut rows = Vec::new();
    for webhook in webhooks {
        for event in events.iter().filter(|event| webhook.wants(event.kind)) {
            rows.push([
                (&webhook.id).into(),
                (&event.id).into(),
                event.kind.into(),
                (&event.body).into(),
                event.player_id.clone().into(),
                event.listed_ids.clone().into(),
            ]);
        }
    }
    query(
        "INSERT INTO leaderboard_deliveries (
             webhook_id, event_id, event_type, body, player_id, listed_ids, attempts, due_at
         )
         SELECT webhook_id, event_id, event_type, body, player_id, listed_ids, 0, 0 FROM {rows}
         WHERE EXISTS (SELECT 1 FROM leaderboard_webhooks WHERE id = batch.webhook_id)",
    )
    .rows(Rows::new(
        [
            "webhook_id",
            "event_id",
            "event_type",
            "body",
            "player_id",
            "listed_ids",
        ],
        rows,
    ))
    .run(tx)
    .await?;
    Ok(())
}

/// Takes deliveries that are due. They are due again at `lease_end`, should this replica die.
pub async fn claim(
    sql: &Sql,
    webhook_id: &str,
    now: i64,
    lease_end: i64,
    limit: u32,
) -> Result<Vec<Delivery>> {
    // A read first, so that an idle webhook never waits for SQLite's one writer.
    let due: Vec<(String,)> = query(
        "SELECT event_id FROM leaderboard_deliveries
         WHERE webhook_id = $1 AND due_at <= $2
         ORDER BY due_at
         LIMIT $3",
    )
    .bind(webhook_id)
    .bind(now)
    .bind(limit)
    .all(sql)
    .await?;
    if due.is_empty() {
        return Ok(Vec::new());
    }
    let mut tx = super::webhooks::begin(sql).await?;
    let claimed = query(
        "UPDATE leaderboard_deliveries SET due_at = $3, attempts = attempts + 1
         WHERE webhook_id = $1 AND due_at <= $2 AND event_id IN (SELECT id FROM {rows})
         RETURNING webhook_id, event_id, body, attempts",
    )
    .bind(webhook_id)
    .bind(now)
    .bind(lease_end)
    .rows(Rows::new(["id"], due.into_iter().map(|(id,)| [id.into()])))
    .all(&mut tx)
    .await?;
    tx.commit().await?;
    Ok(claimed)
}

pub async fn delete(tx: &mut Tx, delivery: &Delivery) -> Result<()> {
    query("DELETE FROM leaderboard_deliveries WHERE webhook_id = $1 AND event_id = $2")
        .bind(&delivery.webhook_id)
        .bind(&delivery.event_id)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn postpone(
    tx: &mut Tx,
    delivery: &Delivery,
    error: &str,
    now: i64,
    due_at: i64,
) -> Result<()> {
    query(
        "UPDATE leaderboard_deliveries SET error = $3, failed_at = $4, due_at = $5
         WHERE webhook_id = $1 AND event_id = $2",
    )
    .bind(&delivery.webhook_id)
    .bind(&delivery.event_id)
    .bind(error)
    .bind(now)
    .bind(due_at)
    .run(tx)
    .await?;
    Ok(())
}

pub async fn make_due(sql: &Sql, webhook_id: &str) -> Result<()> {
    query(
        "UPDATE leaderboard_deliveries SET due_at = 0 WHERE webhook_id = $1 AND error IS NOT NULL",
    )
    .bind(webhook_id)
    .run(sql)
    .await?;
    Ok(())
}

pub async fn count(sql: &Sql, webhook_id: &str) -> Result<i64> {
    let (count,) = query("SELECT COUNT(*) FROM leaderboard_deliveries WHERE webhook_id = $1")
        .bind(webhook_id)
        .one(sql)
        .await?;
    Ok(count)
}

pub async fn oldest_failures(sql: &Sql, webhook_id: &str) -> Result<Vec<DeliveryFailure>> {
    let rows = query(
        "SELECT event_id, event_type, attempts, error, failed_at, due_at FROM leaderboard_deliveries
         WHERE webhook_id = $1 AND error IS NOT NULL
         ORDER BY event_id
         LIMIT 20",
    )
    .bind(webhook_id)
    .all::<(_, _, i64, _, _, i64)>(sql)
    .await?;
    let failure = |(event_id, r#type, attempts, error, at, due_at)| DeliveryFailure {
        event_id,
        r#type,
        attempts: attempts as u32,
        error,
        at,
        next_attempt_at: (due_at > at).then_some(due_at),
    };
    Ok(rows.into_iter().map(failure).collect())
}

pub async fn delete_of_webhook(sql: &Sql, webhook_id: &str) -> Result<()> {
    query("DELETE FROM leaderboard_deliveries WHERE webhook_id = $1")
        .bind(webhook_id)
        .run(sql)
        .await?;
    Ok(())
}

/// An event's id starts with its time.
pub async fn delete_before(sql: &Sql, webhook_id: &str, time: i64) -> Result<u64> {
    query("DELETE FROM leaderboard_deliveries WHERE webhook_id = $1 AND event_id < $2")
        .bind(webhook_id)
        .bind(format!("msg_{time:012x}"))
        .run(sql)
        .await
}

pub async fn transfer(sql: &Sql, from: &str, to: &str) -> Result<()> {
    query(
        "UPDATE leaderboard_deliveries
         SET player_id = REPLACE(player_id, $1, $2), listed_ids = REPLACE(listed_ids, $1, $2)
         WHERE player_id = $1 OR listed_ids LIKE '%' || $1 || '%'",
    )
    .bind(from)
    .bind(to)
    .run(sql)
    .await?;
    Ok(())
}

pub async fn delete_of_player(tx: &mut Tx, player_id: &str) -> Result<()> {
    query("DELETE FROM leaderboard_deliveries WHERE player_id = $1")
        .bind(player_id)
        .run(tx)
        .await?;
    Ok(())
}

/// The id, the body and the listed players of each waiting event that may list this one.
pub async fn listing(tx: &mut Tx, player_id: &str) -> Result<Vec<(String, String, String)>> {
    query(
        "SELECT DISTINCT event_id, body, listed_ids FROM leaderboard_deliveries
         WHERE listed_ids LIKE '%' || $1 || '%'",
    )
    .bind(player_id)
    .all(tx)
    .await
}

pub async fn set_body(tx: &mut Tx, event_id: &str, body: &str) -> Result<()> {
    query("UPDATE leaderboard_deliveries SET body = $2 WHERE event_id = $1")
        .bind(event_id)
        .bind(body)
        .run(tx)
        .await?;
    Ok(())
}
