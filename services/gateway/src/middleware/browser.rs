//! What browsers are told, and which of their requests are refused.

use std::time::Duration;

use axum::http::header::*;
use axum::http::{HeaderMap, HeaderValue, Method};
use tower_http::cors::CorsLayer;
use wordhall_runtime::{Reason, Result};

use crate::Options;
use crate::rest::EXPECTED_PLAYER;

/// Pages bring a policy of their own. Anything else may do nothing, even if a browser is tricked
/// into showing it.
const INERT: &str = "default-src 'none'; frame-ancestors 'none'";

pub fn add_security_headers(headers: &mut HeaderMap, options: &Options) {
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers
        .entry(CONTENT_SECURITY_POLICY)
        .or_insert(HeaderValue::from_static(INERT));
    headers
        .entry(CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    // Under a path the domain is the host's, and so is its policy.
    let is_https = options
        .public_url
        .as_ref()
        .is_some_and(|url| url.scheme() == "https");
    if is_https && options.path_prefix().is_empty() {
        headers.insert(
            STRICT_TRANSPORT_SECURITY,
            HeaderValue::from_static("max-age=15552000"),
        );
    }
}

/// A browser names the site that a write comes from, and a page cannot forge that. Other clients
/// send neither header.
pub fn refuse_cross_site(headers: &HeaderMap, options: &Options) -> Result<()> {
    let text = |name| {
        headers
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    let is_allowed = match (text("sec-fetch-site"), text("origin")) {
        (_, Some(origin)) if options.cors_origins.iter().any(|allowed| allowed == origin) => true,
        (Some(site), _) => matches!(site, "same-origin" | "none"),
        (None, Some(origin)) => {
            origin
                .split_once("://")
                .is_some_and(|(_, host)| Some(host) == text("host"))
                || options
                    .public_url
                    .as_ref()
                    .is_some_and(|url| url.origin().ascii_serialization() == origin)
        }
        (None, None) => true,
    };
    let refusal = || {
        Reason::Forbidden
            .because("another site may not write here unless WORDHALL_CORS_ORIGINS lists it")
    };
    is_allowed.then_some(()).ok_or_else(refusal)
}

pub fn cors(origins: &[HeaderValue]) -> Option<CorsLayer> {
    let layer = CorsLayer::new()
        .allow_origin(origins.to_vec())
        .allow_credentials(true)
        .allow_methods([Method::GET, Method::POST, Method::PATCH, Method::DELETE])
        .allow_headers([AUTHORIZATION, CONTENT_TYPE, EXPECTED_PLAYER])
        .expose_headers([RETRY_AFTER])
        .max_age(Duration::from_secs(3600));
    (!origins.is_empty()).then_some(layer)
}
