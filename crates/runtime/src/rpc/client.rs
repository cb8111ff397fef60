//! The one stack behind every generated client.

use std::collections::HashMap;
use std::sync::Arc;

use http_body_util::{BodyExt, Full};
use tokio::sync::SetOnce;
use tonic::Status;
use tonic::body::Body;
use tower::ServiceExt;
use tracing::Instrument;

use super::{Channel, Replicas, Request, Response, Router, deadline, method_at};
use crate::{Error, Reason, Result, ServiceName, telemetry};

/// Knows where each service runs.
#[derive(Clone)]
pub struct Network {
    /// Services hold clients of one another, so this is filled once they all exist.
    pub(super) local: Arc<SetOnce<Router>>,
    here: Arc<[ServiceName]>,
    remote: Arc<HashMap<ServiceName, Replicas>>,
}

impl Network {
    /// Any service that is not in `remote` is called in this process.
    pub fn new(here: &[ServiceName], remote: HashMap<ServiceName, Replicas>) -> Self {
        Self {
            local: Arc::default(),
            here: here.into(),
            remote: Arc::new(remote),
        }
    }

    /// Whether a service runs in this process, or this process knows where it does.
    pub fn reaches(&self, service: ServiceName) -> bool {
        self.here.contains(&service) || self.remote.contains_key(&service)
    }

    /// The services that `caller` calls on this instance.
    pub fn called_by(&self, caller: ServiceName) -> impl Iterator<Item = ServiceName> {
        caller.all_called().filter(|&service| self.reaches(service))
    }

    pub fn channel(&self, service: ServiceName) -> Channel {
        let network = self.clone();
        Channel::new(tower::service_fn(move |request| {
            network.clone().call(service, request)
        }))
    }

    /// From the outside in: span, deadline, retry, balancing. The deadline covers all tries
    /// together, and each try picks a replica afresh. A call in this process skips them: the
    /// server's stack has a span and the deadline.
    async fn call(self, service: ServiceName, request: Request) -> Result<Response, Status> {
        let Some(replicas) = self.remote.get(&service) else {
            return Ok(self.local.wait().await.handle(request).await);
        };
        let method = method_at(request.uri().path());
        let span = tracing::info_span!(
            "rpc",
            otel.name = &method.path[1..],
            otel.kind = "client",
            rpc.system.name = "grpc",
            rpc.method = &method.path[1..],
        );
        let send = async {
            let (mut head, body) = request.into_parts();
            telemetry::propagate_trace(&mut head.headers);
            let body = body.collect().await?.to_bytes();
            Box::pin(replicas.send(service, head, body, method.idempotent)).await
        };
        Ok(deadline::within(deadline::remaining(), send)
            .instrument(span)
            .await?)
    }
}

/// Calls a unary RPC by its bare name with a message that is already encoded, and drops the reply.
pub(crate) async fn call_encoded(
    channel: Channel,
    service: ServiceName,
    method: &str,
    message: &[u8],
) -> Result<()> {
    let package = format!("/{}", package_of(service));
    let is_it = |path: &&str| path.starts_with(&package) && path.rsplit('/').next() == Some(method);
    let path = wordhall_proto::METHODS
        .iter()
        .map(|method| method.path)
        .find(is_it);
    let path = path.ok_or_else(|| {
        Reason::InvalidRequest.because(format_args!("{service} has no RPC {method}"))
    })?;
    let frame = [&[0][..], &(message.len() as u32).to_be_bytes(), message].concat();
    let request = http::Request::post(path)
        .header("content-type", "application/grpc")
        .header("te", "trailers");
    let request = request
        .body(Body::new(Full::from(frame)))
        .map_err(Error::internal)?;
    let (head, body) = channel.oneshot(request).await?.into_parts();
    let trailers = body.collect().await?.trailers().cloned();
    match Status::from_header_map(trailers.as_ref().unwrap_or(&head.headers)) {
        Some(status) if status.code() == tonic::Code::Ok => Ok(()),
        Some(status) => Err(status.into()),
        None => Err(Error::unavailable(
            service.as_str(),
            "its reply had no status",
        )),
    }
}

fn package_of(service: ServiceName) -> String {
    format!("wordhall.{}.v1.", service.as_str().replace('-', "_"))
}
