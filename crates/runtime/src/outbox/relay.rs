use std::sync::Arc;
use std::time::Duration;

use futures::future::join_all;
use opentelemetry::KeyValue;
use tokio::sync::{Notify, watch};
use tracing::Instrument;

use super::ids::{ReplicaTag, is_fresh};
use super::{Call, Delivery, Queue};
use crate::kv::Item;
use crate::{Context, Error, Lease, Reason, Result, rpc, telemetry};

const PAGE: u32 = 128;
/// How soon a failed delivery is tried again, and another replica's entries are noticed.
const POLL: Duration = Duration::from_secs(1);
/// How long a reply waits for its entries to arrive, so that a player finds their result on the
/// next page, even of a busy server.
const FLUSH_WAIT: Duration = Duration::from_secs(2);

/// Sends an outbox's entries, pass after pass.
pub struct Relay {
    pub queue: Queue,
    pub tag: ReplicaTag,
    lease: Lease,
    channel: rpc::Channel,
    delivery: Delivery,
    pub wake: Notify,
    passes: watch::Sender<Passes>,
}

#[derive(Default)]
struct Passes {
    started: u64,
    finished: u64,
    halted: bool,
}

impl Relay {
    pub fn new(context: &Context, queue: Queue, delivery: Delivery) -> Self {
        Self {
            tag: ReplicaTag::random(),
            lease: Lease::new(context.sql(), &queue.name),
            channel: context.network.channel(queue.to),
            queue,
            delivery,
            wake: Notify::new(),
            passes: watch::Sender::default(),
        }
    }

    pub async fn run(self: Arc<Self>) {
        let route = [
            KeyValue::new("from", self.queue.from.as_str()),
            KeyValue::new("to", self.queue.to.as_str()),
            KeyValue::new("store", self.queue.store.name()),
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
        // The move is stored already, so its reply must not miss the caller's deadline.
        let wait = FLUSH_WAIT.min(rpc::deadline::remaining() / 2);
        let _ = tokio::time::timeout(wait, delivered).await;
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

    /// While an entry is fresh, the replica that stored it sends it, and after that the one that holds
    /// the lease. Two may overlap for a moment, and the receiver drops the repeat.
    async fn share_of<'a>(&self, page: &'a [Item]) -> Result<Vec<&'a Item>> {
        let fresh: Vec<bool> = page.iter().map(|item| is_fresh(&item.id)).collect();
        let holds_lease = fresh.contains(&false) && self.lease.hold().await?;
        let mut share = Vec::new();
        for (item, is_fresh) in page.iter().zip(fresh) {
            if (is_fresh && self.tag.is_on(&item.id)) || (!is_fresh && holds_lease) {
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
        let call = Call::of(item);
        let span = tracing::info_span!("outbox", otel.name = call.method, otel.kind = "consumer");
        telemetry::continue_traceparent(&span, call.traceparent);
        let message = call.message()?;
        rpc::call_encoded(self.channel.clone(), self.queue.to, call.method, &message)
            .instrument(span)
            .await
    }
}
