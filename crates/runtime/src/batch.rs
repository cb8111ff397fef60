//! Serves the requests that arrive during one round trip with the next.
//!
//! For writes this is group commit. For reads it is a cache that cannot be stale, because every
//! caller's batch starts after its call did. Nothing waits for a batch to fill.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures::FutureExt;
use tokio::sync::{mpsc, oneshot};
use tracing::{Instrument, Span};

use crate::{Error, Result};

const MAX_BATCH: usize = 256;
/// When this many are waiting, a prompt start gains more than a larger batch would.
const WORTH_A_ROUND_TRIP: usize = 8;
/// Room for the readers of several gateways' streams, which all read at the same moment.
const MAX_WAITING: usize = 32_768;
/// A connection that went silent must not hold up every later batch.
const BATCH_TIMEOUT: Duration = Duration::from_secs(8);

struct Job<In, Out> {
    input: In,
    reply: oneshot::Sender<Result<Out>>,
    span: Span,
}

pub struct Batcher<In, Out>(mpsc::Sender<Job<In, Out>>);

impl<In, Out> Clone for Batcher<In, Out> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<In: Send + 'static, Out: Send + 'static> Batcher<In, Out> {
    /// `handle` returns an output for each input, in order. Its error goes to every caller of the
    /// batch.
    pub fn new<Work>(handle: impl Fn(Vec<In>) -> Work + Send + 'static) -> Self
    where
        Work: Future<Output = Result<Vec<Out>>> + Send,
    {
        let (sender, mut receiver) = mpsc::channel::<Job<In, Out>>(MAX_WAITING);
        tokio::spawn(async move {
            while let Some(first) = receiver.recv().await {
                if receiver.len() < WORTH_A_ROUND_TRIP {
                    // Requests that are under way on this thread get to join.
                    tokio::task::yield_now().await;
                }
                let others = std::iter::from_fn(|| receiver.try_recv().ok());
                let mut jobs: Vec<_> = [first].into_iter().chain(others).take(MAX_BATCH).collect();
                jobs.retain(|job| !job.reply.is_closed());
                // The store's spans can have one parent, so they join the first caller's trace.
                let Some(span) = jobs.first().map(|job| job.span.clone()) else {
                    continue;
                };
                let (inputs, replies) = jobs.into_iter().map(|job| (job.input, job.reply)).unzip();
                answer(replies, handle(inputs).instrument(span)).await;
            }
        });
        Self(sender)
    }

    pub async fn call(&self, input: In) -> Result<Out> {
        let (reply, output) = oneshot::channel();
        let span = Span::current();
        self.0
            .try_send(Job { input, reply, span })
            .map_err(|_| Error::overloaded())?;
        output
            .await
            .map_err(|_| Error::internal("a batch gave too few outputs"))?
    }
}

async fn answer<Out>(
    replies: Vec<oneshot::Sender<Result<Out>>>,
    work: impl Future<Output = Result<Vec<Out>>>,
) {
    let work = AssertUnwindSafe(work).catch_unwind();
    let outputs = match tokio::time::timeout(BATCH_TIMEOUT, work).await {
        Ok(Ok(outputs)) => outputs,
        Ok(Err(_)) => Err(Error::internal("a batch panicked")),
        Err(elapsed) => Err(Error::unavailable("the store", elapsed)),
    };
    match outputs {
        Ok(outputs) => {
            for (reply, output) in replies.into_iter().zip(outputs) {
                let _ = reply.send(Ok(output));
            }
        }
        Err(error) => {
            for reply in replies {
                let _ = reply.send(Err(error.clone()));
            }
        }
    }
}
