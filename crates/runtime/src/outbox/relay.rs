use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use futures::future::join_all;
use opentelemetry::KeyValue;
use tokio::sync::{Notify, watch};
use tracing::Instrument;

use super::ownership::{Ownership, is_fresh};
use super::{Delivery, Queue};
use crate::kv::Item;
use crate::{Error, Reason, Result, rpc, telemetry};

const PAGE: u32 = 128;
/// How soon a failed delivery is tried again, and another replica's entries are noticed.
const POLL: Duration = Duration::from_secs(1);
/// How long a reply waits for its entries to arrive, so that a player finds their result on the
/// next page.
const FLUSH_WAIT: Duration = Duration::from_millis(300);

/// Sends an outbox's entries, pass after pass.
pub struct Relay {
    pub queue: Queue,
    pub ownership: Ownership,
    channel: rpc::Channel,
    delivery: Delivery,
    wake: Notify,
    passes: watch::Sender<Passes>,
}

#[derive(Default)]
struct Passes {
    started: u64,
    finished: u64,
    halted: bool,
}

impl Relay {
    pub fn new(queue: Queue, channel: rpc::Channel, delivery: Delivery) -> Self {
        Self {
            queue,
            ownership: Ownership::new(),
            channel,
            delivery,
            wake: Notify::new(),
            passes: watch::Sender::default(),
        }
    }

    pub async fn run(self: Arc<Self>) {
        let route = [
            KeyValue::new("from", self.queue.from.as_str()),
            KeyValue::new("to", self.queue.to.as_str()),
        ];
        loop {
            self.passes.send_modify(|passes| passes.started += 1);
            let kept = self.pass().await;
            let halted = kept.is_err();
            self.passes.send_modify(|passes| {
                passes.finished = passes.started;
                passes.halted = halted;
            });
            if let Ok(depth) = if halted {
                self.queue.length().await
            } else {
                kept
            } {
                telemetry::metrics().outbox_depth.record(depth, &route);
            }
            tokio::select! {
                () = self.wake.notified(), if !halted => {}
                () = tokio::time::sleep(POLL) => {}
            }
        }
    }

    pub async fn flush(&self) {
        let mut passes = self.passes.subscribe();
        let started = passes.borrow().started;
        self.wake.notify_one();
        let delivered = passes.wait_for(|passes| passes.halted || passes.finished > started);
        let _ = tokio::time::timeout(FLUSH_WAIT, delivered).await;
    }

    /// Sends every entry once, and returns how many the receiver refused. Those stay, and hold up
    /// no other.
    async fn pass(&self) -> Result<u64> {
        let mut after = String::new();
        let mut refused = 0;
        loop {
            let page = self.queue.peek(&after, PAGE).await?;
            let items = self.share_of(&page).await?;
            let outcomes = self.send_all(&items).await;
            let must_wait = self.delivery == Delivery::InOrder && items.len() < page.len();
            let is_last_page = must_wait || page.len() < PAGE as usize;
            if is_last_page {
                // Replies wait for their entries to arrive, and not for them to be cleared away.
                self.passes
                    .send_modify(|passes| passes.finished = passes.started);
            }
            let delivered = items
                .iter()
                .zip(&outcomes)
                .filter(|(_, outcome)| outcome.is_ok());
            self.queue
                .remove(delivered.map(|(item, _)| item.id.clone()).collect())
                .await?;
            for error in outcomes.into_iter().filter_map(Result::err) {
                if self.halts_at(&error) {
                    return Err(error);
                }
                tracing::error!(queue = self.queue.name, %error, "an outbox entry was refused, and is kept");
                refused += 1;
            }
            match page.last().filter(|_| !is_last_page) {
                Some(last) => after.clone_from(&last.id),
                None => return Ok(refused),
            }
        }
    }

    /// The entries that this replica should send.
    async fn share_of<'a>(&self, page: &'a [Item]) -> Result<Vec<&'a Item>> {
        let fresh: Vec<bool> = page.iter().map(|item| is_fresh(&item.id)).collect();
        let holds_lease = fresh.contains(&false) && self.ownership.hold_lease(&self.queue).await?;
        let mut share = Vec::new();
        for (item, is_fresh) in page.iter().zip(fresh) {
            if (is_fresh && self.ownership.is_own(&item.id)) || (!is_fresh && holds_lease) {
                share.push(item);
            } else if self.delivery == Delivery::InOrder {
                break;
            }
        }
        Ok(share)
    }

    fn halts_at(&self, error: &Error) -> bool {
        error.reason.is_outage()
            || (self.delivery == Delivery::InOrder && error.reason == Reason::Internal)
    }

    async fn send_all(&self, items: &[&Item]) -> Vec<Result<()>> {
        if self.delivery == Delivery::Together {
            return join_all(items.iter().map(|item| self.send(item))).await;
        }
        let mut outcomes: Vec<Result<()>> = Vec::new();
        for item in items {
            outcomes.push(self.send(item).await);
            if matches!(outcomes.last(), Some(Err(error)) if self.halts_at(error)) {
                break;
            }
        }
        outcomes
    }

    async fn send(&self, item: &Item) -> Result<()> {
        let mut parts = item.value.split(' ');
        let method = parts.next().unwrap_or_default();
        let request = parts.next().unwrap_or_default();
        let span = tracing::info_span!("outbox", otel.name = method, otel.kind = "consumer");
        telemetry::continue_traceparent(&span, parts.next().unwrap_or_default());
        let request = BASE64.decode(request).map_err(Error::internal)?;
        rpc::call_encoded(self.channel.clone(), self.queue.to, method, &request)
            .instrument(span)
            .await
    }
}
