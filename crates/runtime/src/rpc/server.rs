//! The one stack in front of every handler, whether the call came over a socket or from this
//! process.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use futures::FutureExt;
use opentelemetry::KeyValue;
use tonic::server::NamedService;
use tonic::{Code, Status};
use tower::util::BoxCloneSyncService;
use tower::{Service, ServiceExt};
use tracing::Instrument;

use super::{Request, Response, deadline, method_at};
use crate::{Error, telemetry};

type Handler = BoxCloneSyncService<Request, Response, Infallible>;

/// The gRPC services of this process.
#[derive(Default)]
pub struct Router(Vec<(&'static str, Handler)>);

impl Router {
    pub fn add<S>(&mut self, service: S)
    where
        S: Service<Request, Response = Response, Error = Infallible, Future: Send + 'static>,
        S: NamedService + Clone + Send + Sync + 'static,
    {
        self.0.push((S::NAME, BoxCloneSyncService::new(service)));
    }

    /// For a service that takes much memory and is seldom called.
    pub(super) fn add_at_first_call<S>(&mut self, build: impl FnOnce() -> S + Send + 'static)
    where
        S: Service<Request, Response = Response, Error = Infallible, Future: Send + 'static>,
        S: NamedService + Clone + Send + Sync + 'static,
    {
        let service = Arc::new(LazyLock::new(build));
        let handler = tower::service_fn(move |request| S::clone(&service).oneshot(request));
        self.0.push((S::NAME, BoxCloneSyncService::new(handler)));
    }

    pub(super) fn names(&self) -> Vec<&'static str> {
        self.0.iter().map(|&(name, _)| name).collect()
    }

    /// From the outside in: span, metrics, deadline, panic guard, handler. The span is outermost so
    /// that what the others log has a trace id, and the metrics stand outside the two that turn a
    /// failure into a status.
    pub(super) async fn handle(&self, request: Request) -> Response {
        let method = method_at(request.uri().path()).path;
        let span = tracing::info_span!(
            "rpc",
            otel.name = &method[1..],
            otel.kind = "server",
            otel.status_code = tracing::field::Empty,
            rpc.system.name = "grpc",
            rpc.method = &method[1..],
            rpc.status_code = tracing::field::Empty,
        );
        telemetry::continue_trace(&span, request.headers());
        let started = Instant::now();
        let limit = deadline::read(request.headers());
        let guarded = AssertUnwindSafe(self.route(request)).catch_unwind();
        let guarded =
            guarded.map(|outcome| outcome.map_err(|_| Error::internal("a handler panicked")));
        let outcome = deadline::within(limit, guarded)
            .instrument(span.clone())
            .await;
        let response = outcome.unwrap_or_else(|error| Status::from(error).into_http());

        // A call that fails before its first message has its status in the headers.
        let code = response
            .headers()
            .get(Status::GRPC_STATUS)
            .map_or(Code::Ok, |code| Code::from_bytes(code.as_bytes()));
        span.record("rpc.status_code", status_name(code));
        if matches!(
            code,
            Code::Internal | Code::Unavailable | Code::DeadlineExceeded | Code::Unimplemented
        ) {
            span.record("otel.status_code", "ERROR");
        }
        let labels = [
            KeyValue::new("rpc.system.name", "grpc"),
            KeyValue::new("rpc.method", &method[1..]),
            KeyValue::new("rpc.status_code", status_name(code)),
        ];
        telemetry::metrics()
            .rpc_duration
            .record(started.elapsed().as_secs_f64(), &labels);
        response
    }

    async fn route(&self, request: Request) -> Response {
        let name = request.uri().path().split('/').nth(1);
        match self.0.iter().find(|(listed, _)| Some(*listed) == name) {
            Some((_, handler)) => handler
                .clone()
                .oneshot(request)
                .await
                .unwrap_or_else(|never| match never {}),
            None => Status::unimplemented("this process does not run that service").into_http(),
        }
    }
}

/// As OpenTelemetry's conventions spell it.
fn status_name(code: Code) -> &'static str {
    match code {
        Code::Ok => "OK",
        Code::Cancelled => "CANCELLED",
        Code::Unknown => "UNKNOWN",
        Code::InvalidArgument => "INVALID_ARGUMENT",
        Code::DeadlineExceeded => "DEADLINE_EXCEEDED",
        Code::NotFound => "NOT_FOUND",
        Code::AlreadyExists => "ALREADY_EXISTS",
        Code::PermissionDenied => "PERMISSION_DENIED",
        Code::ResourceExhausted => "RESOURCE_EXHAUSTED",
        Code::FailedPrecondition => "FAILED_PRECONDITION",
        Code::Aborted => "ABORTED",
        Code::OutOfRange => "OUT_OF_RANGE",
        Code::Unimplemented => "UNIMPLEMENTED",
        Code::Internal => "INTERNAL",
        Code::Unavailable => "UNAVAILABLE",
        Code::DataLoss => "DATA_LOSS",
        Code::Unauthenticated => "UNAUTHENTICATED",
    }
}
