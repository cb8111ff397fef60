use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use wordhall_runtime::Result;
use wordhall_runtime::sql::Sql;

use crate::store::webhooks::{self, Webhook};

/// A change to the webhooks waits this long before it answers, so that every replica knows of it.
pub const CACHED_FOR: Duration = Duration::from_millis(500);

/// Saves each batch of results a query.
pub struct Subscriptions {
    sql: Sql,
    cached: Mutex<Option<(Instant, Arc<[Webhook]>)>>,
}

impl Subscriptions {
    pub fn new(sql: &Sql) -> Self {
        Self {
            sql: sql.clone(),
            cached: Mutex::default(),
        }
    }

    pub async fn current(&self) -> Result<Arc<[Webhook]>> {
        let cached = self.cached.lock().clone();
        if let Some((_, webhooks)) = cached.filter(|(read_at, _)| read_at.elapsed() < CACHED_FOR) {
            return Ok(webhooks);
        }
        let read_at = Instant::now();
        let webhooks: Arc<[Webhook]> = webhooks::all(&self.sql).await?.into();
        *self.cached.lock() = Some((read_at, webhooks.clone()));
        Ok(webhooks)
    }
}
