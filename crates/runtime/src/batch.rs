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
/// Room for several gateways' streams, which all read at the same moment.
const MAX_WAITING: usize = 32_768;
/// A connection that went silent must not hold up every later batch.
const BATCH_TIMEOUT: Duration = Duration::from_secs(8);

type Job<In, Out> = (In, (oneshot::Sender<Result<Out>>, Span));

pub struct Batcher<In, Out>(mpsc::Sender<Job<In, Out>>);

impl<In, Out> Clone for Batcher<In, Out> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<In: Send + 'static, Out: Send + 'static> Batcher<In, Out> {
    /// `handle` returns an output for each input, in order. Its error goes to every caller of the batch.
    pub fn new<Work>(handle: impl Fn(Vec<In>) -> Work + Send + 'static) -> Self
    where
        Work: Future<Output = Result<Vec<Out>>> + Send,
    {
        let (sender, mut receiver) = mpsc::channel::<Job<In, Out>>(MAX_WAITING);
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while let Some(first) = receiver.recv().await {
                // Requests that are already under way on this thread get to join, which saves them a round trip.
                tokio::task::yield_now().await;
                jobs.extend(
                    [first]
                        .into_iter()
                        .chain(std::iter::from_fn(|| receiver.try_recv().ok()))
                        .take(MAX_BATCH),
                );
                let wanted = jobs.drain(..).filter(|(_, (reply, _))| !reply.is_closed());
                let (inputs, callers): (Vec<_>, Vec<_>) = wanted.unzip();
                // The store's spans can have one parent, so they join the first caller's trace.
                let Some(span) = callers.first().map(|(_, span)| span.clone()) else {
                    continue;
                };
                let work = AssertUnwindSafe(handle(inputs).instrument(span)).catch_unwind();
                let outputs = match tokio::time::timeout(BATCH_TIMEOUT, work).await {
                    Ok(outputs) => {
                        outputs.unwrap_or_else(|_| Err(Error::internal("a batch panicked")))
                    }
                    Err(elapsed) => Err(Error::unavailable("the store", elapsed)),
                };
                let replies = callers.into_iter().map(|(reply, _)| reply);
                match outputs {
                    Ok(outputs) => replies
                        .zip(outputs)
                        .for_each(|(reply, output)| drop(reply.send(Ok(output)))),
                    Err(error) => replies.for_each(|reply| drop(reply.send(Err(error.clone())))),
                }
            }
        });
        Self(sender)
    }

    pub async fn call(&self, input: In) -> Result<Out> {
        let (reply, output) = oneshot::channel();
        self.0
            .try_send((input, (reply, Span::current())))
            .map_err(|_| Error::overloaded())?;
        output
            .await
            .map_err(|_| Error::internal("a batch gave too few outputs"))?
    }
}
