use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Target, Tx, query};

#[derive(Clone, sqlx::FromRow)]
pub struct Webhook {
    pub id: String,
    pub url: String,
    /// With spaces between.
    pub events: String,
    pub created_at: i64,
    pub opened_day: String,
    pub closed_day: String,
    pub is_disabled: i64,
    pub paused_until: i64,
}

impl Webhook {
    pub fn wants(&self, event_type: &str) -> bool {
        self.is_disabled == 0 && self.events.split(' ').any(|wanted| wanted == event_type)
    }
}

/// Their number is limited, and a day is announced once, so all changes share one lock.
pub async fn begin(sql: &Sql) -> Result<Tx> {
    let (tx, _) = sql.begin_locked("webhooks").await?;
    Ok(tx)
}

pub async fn all(target: impl Into<Target<'_>>) -> Result<Vec<Webhook>> {
    query("SELECT * FROM leaderboard_webhooks ORDER BY created_at, id")
        .all(target)
        .await
}

pub async fn insert(tx: &mut Tx, webhook: &Webhook) -> Result<()> {
    query(
        "INSERT INTO leaderboard_webhooks (id, url, events, created_at, opened_day, closed_day)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT DO NOTHING",
    )
    .bind(&webhook.id)
    .bind(&webhook.url)
    .bind(&webhook.events)
    .bind(webhook.created_at)
    .bind(&webhook.opened_day)
    .bind(&webhook.closed_day)
    .run(tx)
    .await?;
    Ok(())
}

pub async fn set_state(sql: &Sql, id: &str, is_disabled: bool, paused_until: i64) -> Result<()> {
    query("UPDATE leaderboard_webhooks SET is_disabled = $2, paused_until = $3 WHERE id = $1")
        .bind(id)
        .bind(is_disabled)
        .bind(paused_until)
        .run(sql)
        .await?;
    Ok(())
}

pub async fn delete(sql: &Sql, id: &str) -> Result<()> {
    query("DELETE FROM leaderboard_webhooks WHERE id = $1")
        .bind(id)
        .run(sql)
        .await?;
    Ok(())
}

/// Takes back what a clock that was ahead announced, so that the real days are announced too.
pub async fn rewind(tx: &mut Tx, today: Date) -> Result<()> {
    query("UPDATE leaderboard_webhooks SET opened_day = $1, closed_day = $2 WHERE opened_day > $3")
        .bind(today)
        .bind(today.saturating_sub(1.day()))
        .bind(today.saturating_add(1.day()))
        .run(tx)
        .await?;
    Ok(())
}

/// Returns those that had not heard of this day's opening.
pub async fn mark_opened(tx: &mut Tx, day: Date) -> Result<Vec<Webhook>> {
    query("UPDATE leaderboard_webhooks SET opened_day = $1 WHERE opened_day < $1 RETURNING *")
        .bind(day)
        .all(tx)
        .await
}

/// Returns those that had not heard of this day's closing.
pub async fn mark_closed(tx: &mut Tx, day: Date) -> Result<Vec<Webhook>> {
    query("UPDATE leaderboard_webhooks SET closed_day = $1 WHERE closed_day < $1 RETURNING *")
        .bind(day)
        .all(tx)
        .await
}
