//! Tells another service of a lasting change, at least once.
//!
//! An entry is an RPC that is stored with the change and sent until it succeeds. Entries never
//! expire, and may arrive twice or out of order, so each request carries what identifies it.

mod ids;
mod queue;
mod relay;

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
pub use queue::{Queue, Store};
use relay::Relay;
use wordhall_proto::operations::v1::OutboxEntry;

use crate::kv::{self, Item};
use crate::sql::Tx;
use crate::{Context, Error, Result, ServiceName, Stores, telemetry};

const ENTRIES_A_PAGE: u32 = 1000;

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
    pub fn start(context: &Context, queue: Queue, delivery: Delivery) -> Self {
        let relay = Arc::new(Relay::new(context, queue, delivery));
        tokio::spawn(relay.clone().run());
        Self(relay)
    }

    /// An entry for [`Commit::enqueue`](kv::Commit::enqueue) or [`store`](Self::store). The
    /// request's type names the RPC.
    pub fn entry(&self, request: &impl prost::Name) -> Item {
        Item {
            queue: self.0.queue.name.clone(),
            id: self.0.tag.new_id(),
            value: encode(request),
        }
    }

    pub async fn store(tx: &mut Tx, entries: Vec<Item>) -> Result<()> {
        kv::enqueue_in(tx, entries).await
    }

    /// Sends what was committed, and waits a moment for it unless the receiver is known to be down.
    pub async fn flush(&self) {
        self.0.flush().await;
    }

    /// Sends what was committed, and does not wait for it.
    pub fn wake(&self) {
        self.0.wake.notify_one();
    }

    pub async fn is_empty(&self) -> Result<bool> {
        Ok(self.0.queue.peek("", 1).await?.is_empty())
    }
}

/// The oldest entries of each of a service's outboxes.
pub async fn waiting_in(stores: &Stores, from: ServiceName) -> Result<Vec<OutboxEntry>> {
    let mut items = Vec::new();
    for to in from.all_called() {
        let mut waiting = Queue::new(stores, Store::Sql, from, to)
            .peek("", ENTRIES_A_PAGE)
            .await?;
        if from.uses_kv() {
            let queue = Queue::new(stores, Store::KeyValue, from, to);
            waiting.extend(queue.peek("", ENTRIES_A_PAGE).await?);
        }
        items.extend(waiting.into_iter().map(|item| OutboxEntry {
            method: Call::of(&item).method.into(),
            id: item.id,
            from: from.to_string(),
            to: to.to_string(),
        }));
    }
    Ok(items)
}

/// Rewrites the entries that an earlier release left for an RPC that is gone.
pub async fn convert<Old: prost::Message + Default, New: prost::Name>(
    queue: &Queue,
    old_method: &str,
    convert: impl Fn(Old) -> New,
) -> Result<()> {
    let mut page = queue.peek("", ENTRIES_A_PAGE).await?;
    while let Some(last) = page.last() {
        let mut converted = Vec::new();
        for item in &page {
            let call = Call::of(item);
            if call.method == old_method {
                let old = Old::decode(&*call.message()?).map_err(Error::internal)?;
                converted.push(Item {
                    value: encode(&convert(old)),
                    ..item.clone()
                });
            }
        }
        queue.replace(converted).await?;
        page = queue.peek(&last.id, ENTRIES_A_PAGE).await?;
    }
    Ok(())
}

/// An entry's value: these three, with spaces between.
struct Call<'a> {
    method: &'a str,
    base64: &'a str,
    traceparent: &'a str,
}

impl<'a> Call<'a> {
    fn of(item: &'a Item) -> Self {
        let mut parts = item.value.split(' ');
        Self {
            method: parts.next().unwrap_or_default(),
            base64: parts.next().unwrap_or_default(),
            traceparent: parts.next().unwrap_or_default(),
        }
    }

    fn message(&self) -> Result<Vec<u8>> {
        BASE64.decode(self.base64).map_err(Error::internal)
    }
}

fn encode<Request: prost::Name>(request: &Request) -> String {
    let method = Request::NAME.trim_end_matches("Request");
    let message = BASE64.encode(request.encode_to_vec());
    format!("{method} {message} {}", telemetry::current_traceparent())
}
