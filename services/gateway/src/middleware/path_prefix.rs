//! A site under a path answers with and without it, so a proxy may strip it or pass it on.

use axum::Router;
use axum::extract::Request;
use axum::http::Uri;
use tower::ServiceExt;

pub fn accept(routes: Router, prefix: &str) -> Router {
    if prefix.is_empty() {
        return routes;
    }
    let prefix = prefix.to_owned();
    Router::new().fallback_service(routes.map_request(move |mut request: Request| {
        if let Some(uri) = without_prefix(request.uri(), &prefix) {
            *request.uri_mut() = uri;
        }
        request
    }))
}

fn without_prefix(uri: &Uri, prefix: &str) -> Option<Uri> {
    let rest = uri.path_and_query()?.as_str().strip_prefix(prefix)?;
    match rest.chars().next() {
        Some('/') => rest.parse().ok(),
        Some('?') | None => format!("/{rest}").parse().ok(),
        Some(_) => None,
    }
}
