//! Server-sent events from a streaming RPC.

use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures::StreamExt;
use serde::Serialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tonic::{Status, Streaming};
use wordhall_runtime::http_server::{Address, AddressQuota, QuotaPermit};
use wordhall_runtime::{Error, Reason, Result};

use crate::App;
use crate::failure::Failure;

const MAX_STREAMS_AN_ADDRESS: usize = 200;
/// The client then connects again, which checks its token again and spreads it over new replicas.
const LIFETIME: Duration = Duration::from_secs(600);

pub struct OpenStreams {
    in_all: Arc<Semaphore>,
    by_address: AddressQuota,
}

impl OpenStreams {
    /// Streams may hold half of the connections, which leaves the rest for moves.
    pub fn new(max_connections: usize) -> Self {
        Self {
            in_all: Arc::new(Semaphore::new(max_connections / 2)),
            by_address: AddressQuota::new(MAX_STREAMS_AN_ADDRESS),
        }
    }

    fn admit(&self, address: Address) -> Result<(OwnedSemaphorePermit, QuotaPermit)> {
        let permit = self
            .in_all
            .clone()
            .try_acquire_owned()
            .map_err(|_| Error::overloaded())?;
        let too_many = || {
            Reason::RateLimited.because(format_args!(
                "an address has at most {MAX_STREAMS_AN_ADDRESS} open streams"
            ))
        };
        Ok((permit, self.by_address.take(address).ok_or_else(too_many)?))
    }
}

/// Each event's data is what `pick` takes from a message. The stream ends at the first failure.
pub async fn events<Message: Send + 'static, Data: Serialize + 'static>(
    app: &App,
    address: Address,
    watch: impl Future<Output = Result<tonic::Response<Streaming<Message>>, Status>>,
    pick: fn(Message) -> Data,
) -> Result<Response, Failure> {
    let permit = app.streams.admit(address)?;
    let events = futures::stream::unfold(
        (watch.await?.into_inner(), permit),
        move |(mut messages, permit)| async move {
            let message = messages.message().await.ok()??;
            Some((
                Event::default().json_data(pick(message)),
                (messages, permit),
            ))
        },
    );
    let events = events
        .take_until(tokio::time::sleep(LIFETIME))
        .take_until(app.context.stopping.clone().cancelled_owned());
    // The header keeps nginx from holding events back.
    Ok((
        [("x-accel-buffering", "no")],
        Sse::new(events).keep_alive(KeepAlive::default()),
    )
        .into_response())
}
