//! Tells another service of a lasting change, at least once.
//!
//! An entry is an RPC that is stored with the change and sent until it succeeds. Entries never
//! expire, and may arrive twice or out of order, so each request carries what identifies it.

mod ownership;
mod queue;
mod relay;

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use queue::Queue;
pub use queue::RELAY_LEASE_KEY;
use relay::Relay;
use wordhall_proto::operations::v1::OutboxEntry;

use crate::kv::{self, Item};
use crate::sql::Tx;
use crate::{Context, Result, ServiceName, Stores, telemetry};

/// The entries from one service to another, kept in the sender's own store.
#[derive(Clone)]
pub struct Outbox(Arc<Relay>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// All waiting entries at once, so that the receiver can take them in one batch.
    Together,
    /// One at a time, oldest first, and none past one that may yet succeed.
    InOrder,
}

impl Outbox {
    /// Starts the relay, which runs until the process stops.
    pub fn start(
        context: &Context,
        from: ServiceName,
        to: ServiceName,
        delivery: Delivery,
    ) -> Self {
        let relay = Arc::new(Relay::new(
            Queue::new(&context.stores, from, to),
            context.network.channel(to),
            delivery,
        ));
        tokio::spawn(relay.clone().run());
        Self(relay)
    }

    /// An entry for [`Commit::enqueue`](kv::Commit::enqueue) or [`store`](Self::store). The
    /// request's type names the RPC.
    pub fn entry<Request: prost::Name>(&self, request: &Request) -> Item {
        let method = Request::NAME.trim_end_matches("Request");
        let message = BASE64.encode(request.encode_to_vec());
        let value = format!("{method} {message} {}", telemetry::current_traceparent());
        Item {
            queue: self.0.queue.name.clone(),
            id: self.0.ownership.new_id(),
            value,
        }
    }

    pub async fn store(tx: &mut Tx, entries: Vec<Item>) -> Result<()> {
        kv::enqueue_in(tx, entries).await
    }

    /// Sends what was committed, and waits a moment for it unless the receiver is known to be down.
    pub async fn flush(&self) {
        self.0.flush().await;
    }

    /// The oldest entries that are waiting: each one's id and method.
    pub async fn list(
        stores: &Stores,
        from: ServiceName,
        to: ServiceName,
        limit: u32,
    ) -> Result<Vec<(String, String)>> {
        let items = Queue::new(stores, from, to).peek("", limit).await?;
        Ok(items
            .into_iter()
            .map(|item| {
                (
                    item.id,
                    item.value.split(' ').next().unwrap_or_default().into(),
                )
            })
            .collect())
    }
}

/// The oldest entries of each of a service's outboxes.
pub async fn waiting_in(stores: &Stores, from: ServiceName) -> Result<Vec<OutboxEntry>> {
    const LISTED_AN_OUTBOX: u32 = 1000;
    let mut entries = Vec::new();
    for &to in from.calls() {
        for (id, method) in Outbox::list(stores, from, to, LISTED_AN_OUTBOX).await? {
            entries.push(OutboxEntry {
                id,
                from: from.to_string(),
                to: to.to_string(),
                method,
            });
        }
    }
    Ok(entries)
}
