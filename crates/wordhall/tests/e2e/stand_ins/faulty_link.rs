//! A gRPC proxy that is cut off for a moment after it has passed on a certain call.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tonic::Status;
use tonic::body::Body;
use tonic::transport::server::TcpIncoming;
use tonic::transport::{Endpoint, Server};
use tower::ServiceExt;

/// Outlasts a client's own quick retries.
const OUTAGE: Duration = Duration::from_millis(300);

pub struct FaultyLink {
    pub url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    cut_at: Option<Instant>,
    refused_calls: usize,
}

impl FaultyLink {
    /// It is cut after the first call of `method`.
    pub async fn start(target: &str, method: &'static str) -> Self {
        let channel = Endpoint::from_shared(target.to_owned())
            .unwrap()
            .connect_lazy();
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        let forward = tower::service_fn(move |request: axum::http::Request<Body>| {
            let channel = channel.clone();
            let state = shared.clone();
            async move {
                let refusal = Status::unavailable("the link is down").into_http();
                if state.lock().refuses() {
                    return Ok::<_, Infallible>(refusal);
                }
                let cuts = request.uri().path().ends_with(method);
                let response = channel.oneshot(request).await;
                if cuts {
                    state.lock().cut_at.get_or_insert_with(Instant::now);
                }
                Ok(response.unwrap_or(refusal))
            }
        });
        let incoming = TcpIncoming::bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let url = format!("http://{}", incoming.local_addr().unwrap());
        tokio::spawn(Server::builder().serve_with_incoming(forward, incoming));
        Self { url, state }
    }

    pub fn refused_calls(&self) -> usize {
        self.state.lock().refused_calls
    }
}

impl State {
    fn refuses(&mut self) -> bool {
        let Some(cut_at) = &mut self.cut_at else {
            return false;
        };
        // The outage is timed from the first call that meets it, so that a slow machine meets it too.
        if self.refused_calls == 0 {
            *cut_at = Instant::now();
        }
        let is_down = cut_at.elapsed() < OUTAGE;
        self.refused_calls += usize::from(is_down);
        is_down
    }
}
