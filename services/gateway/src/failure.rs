use axum::Json;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;
use wordhall_runtime::{Error, Reason};

/// An error as an HTTP reply.
pub struct Failure(pub Error);

#[derive(Serialize, ToSchema)]
#[schema(as = Failure)]
pub struct FailureBody<'a> {
    /// False when a bonus guess is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    valid: Option<bool>,
    /// A stable name, such as `invalid_guess`.
    error: &'a str,
    message: &'a str,
    /// With `invalid_submission`: which word is illegal, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    index: Option<u32>,
    /// With `invalid_submission`, `illegal_word`, `invalid_word`, `invalid_name` and
    /// `invalid_initials`: why it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    reason: Option<&'a str>,
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let Error {
            reason,
            message,
            details,
        } = &self.0;
        let detail = |name| {
            details
                .iter()
                .find(|(listed, _)| listed == name)
                .map(|(_, value)| value.as_str())
        };
        let body = FailureBody {
            valid: detail("valid").and_then(|valid| valid.parse().ok()),
            error: reason.name(),
            message,
            index: detail("index").and_then(|index| index.parse().ok()),
            reason: detail("reason"),
        };
        let status =
            StatusCode::from_u16(reason.http_status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = (status, Json(body)).into_response();
        if reason.is_outage() || *reason == Reason::RateLimited {
            let seconds: u32 = detail("retryAfter")
                .and_then(|seconds| seconds.parse().ok())
                .unwrap_or(1);
            response.headers_mut().insert(RETRY_AFTER, seconds.into());
        }
        if *reason == Reason::Unauthenticated {
            response
                .headers_mut()
                .insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
