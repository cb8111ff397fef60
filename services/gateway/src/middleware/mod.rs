//! What every HTTP request passes on its way to a route, and every reply on its way out.

mod browser;
mod path_prefix;

use std::panic::AssertUnwindSafe;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::CONNECTION;
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use futures::FutureExt;
use opentelemetry::KeyValue;
use tracing::Instrument;
use tracing::field::Empty;
use wordhall_runtime::http_server::Address;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Error, Reason, Result, telemetry};

use crate::body::read_body;
use crate::chat::telegram;
use crate::failure::Failure;
use crate::limits::Limit;
use crate::{App, admin};

const DEADLINE: Duration = Duration::from_secs(10);
const UPLOAD_DEADLINE: Duration = Duration::from_secs(60);
const MAX_BODY_BYTES: usize = 64 * 1024;
/// An update can quote a whole message with all its formatting, and Telegram would resend a refused
/// one for a day.
const MAX_UPDATE_BYTES: usize = 1024 * 1024;

pub fn wrap(routes: Router<App>, app: App) -> Router {
    let refuse = |reason: Reason, message: &'static str| {
        move || async move { Failure(reason.because(message)) }
    };
    let routes = routes
        .fallback(refuse(
            Reason::NotFound,
            "there is no such route; see /docs",
        ))
        .method_not_allowed_fallback(refuse(
            Reason::MethodNotAllowed,
            "this route does not take that method; see /docs",
        ))
        .layer(from_fn_with_state(app.clone(), observe));
    let routes = match browser::cors(&app.options.cors_origins) {
        Some(cors) => routes.layer(cors),
        None => routes,
    };
    path_prefix::accept(routes.with_state(app.clone()), app.options.path_prefix())
}

/// Spans and metrics name the route's pattern, never its path, which may hold an id or a code.
async fn observe(State(app): State<App>, request: Request, next: Next) -> Response {
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let route = matched.as_ref().map_or("other", MatchedPath::as_str);
    let known = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD"]
        .into_iter()
        .find(|known| request.method() == *known);
    let method = known.unwrap_or("_OTHER");
    let started = Instant::now();
    let span = tracing::info_span!(
        "http",
        otel.name = format!("{method} {route}"),
        otel.kind = "server",
        otel.status_code = Empty,
        http.request.method = method,
        url.scheme = "http",
        http.route = route,
        http.response.status_code = Empty,
    );
    telemetry::continue_trace(&span, request.headers());
    let outcome = admit(&app, route, request, next)
        .instrument(span.clone())
        .await;
    let mut response = outcome.unwrap_or_else(|error| Failure(error).into_response());
    browser::add_security_headers(response.headers_mut(), &app.options);
    // The rest of a refused body is never read, so the connection cannot serve another request.
    let is_refused_upload = admin::UPLOADS.contains(&route) && !response.status().is_success();
    if is_refused_upload || response.status() == StatusCode::PAYLOAD_TOO_LARGE {
        response
            .headers_mut()
            .insert(CONNECTION, HeaderValue::from_static("close"));
    }

    let status = i64::from(response.status().as_u16());
    span.record("http.response.status_code", status);
    if status >= 500 {
        span.record("otel.status_code", "ERROR");
    }
    span.in_scope(|| tracing::debug!(method, route, status, "answered"));
    let labels = [
        KeyValue::new("http.request.method", method),
        KeyValue::new("http.route", route.to_owned()),
        KeyValue::new("http.response.status_code", status),
    ];
    telemetry::metrics()
        .http_duration
        .record(started.elapsed().as_secs_f64(), &labels);
    response
}

/// The cheapest refusals come first. The body is read before a permit is taken, so that slow
/// clients cannot hold them all.
async fn admit(app: &App, route: &str, mut request: Request, next: Next) -> Result<Response> {
    if route == "/healthz" {
        return Ok(next.run(request).await);
    }
    let address = Address::of(&request, &app.options.connections.trusted_proxies);
    if route.starts_with("/api") {
        app.limits.count(Limit::ADDRESS, address)?;
    }
    request.extensions_mut().insert(address);
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        browser::refuse_cross_site(request.headers(), &app.options)?;
        let limit = if route == telegram::WEBHOOK {
            MAX_UPDATE_BYTES
        } else {
            MAX_BODY_BYTES
        };
        if !admin::UPLOADS.contains(&route) {
            *request.body_mut() = read_body(std::mem::take(request.body_mut()), limit)
                .await?
                .into();
        }
    }
    let _permit = app
        .in_flight
        .try_acquire()
        .map_err(|_| Error::overloaded())?;
    let guarded = AssertUnwindSafe(next.run(request)).catch_unwind();
    deadline::within(
        if admin::UPLOADS.contains(&route) {
            UPLOAD_DEADLINE
        } else {
            DEADLINE
        },
        guarded.map(|outcome| outcome.map_err(|_| Error::internal("a route panicked"))),
    )
    .await
}
