//! Reads requests, and refuses bad ones in the API's own form.

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use bytes::Bytes;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wordhall_runtime::{Error, Reason};

use crate::failure::Failure;

/// A JSON object, whatever the `Content-Type` says, so that a plain `curl -d` works. No body is an
/// empty object.
pub struct Body<T>(pub T);
pub struct Query<T>(pub T);
pub struct Path<T = String>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self, Failure> {
        let bytes = Bytes::from_request(request, state)
            .await
            .map_err(|error| Reason::InvalidRequest.because(error))?;
        Ok(Self(parse_json(&bytes)?))
    }
}

pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    let json = match bytes
        .strip_prefix("\u{FEFF}".as_bytes())
        .unwrap_or(bytes)
        .trim_ascii()
    {
        [] | b"null" => b"{}",
        json @ [b'{', ..] => json,
        _ => return Err(Reason::InvalidJson.because("the body is not a JSON object")),
    };
    serde_json::from_slice(json).or_else(|_| parse_with_care(json))
}

/// Slower, so only for a body that failed. It names the field at fault, and takes `3.0` for 3, as
/// JSON Schema does.
fn parse_with_care<T: DeserializeOwned>(json: &[u8]) -> Result<T, Error> {
    let fields = serde_json::from_slice::<Map<String, Value>>(json);
    let mut fields = fields.map_err(|error| {
        Reason::InvalidJson.because(format_args!("the body is not JSON: {error}"))
    })?;
    for value in fields.values_mut() {
        if let Some(whole) = value
            .as_f64()
            .filter(|number| number.fract() == 0.0 && number.abs() < 9e18)
        {
            *value = (whole as i64).into();
        }
    }
    serde_path_to_error::deserialize(Value::Object(fields)).map_err(|error| {
        match (error.path(), error.inner().to_string()) {
            (_, cause) if cause.starts_with("missing field") => {
                Reason::MissingFields.because(cause)
            }
            (field, cause) if cause.starts_with("invalid type: null") => {
                Reason::MissingFields.because(format_args!("{field} is required"))
            }
            (field, cause) => Reason::InvalidRequest.because(format_args!("{field}: {cause}")),
        }
    })
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        let query = axum::extract::Query::try_from_uri(&parts.uri)
            .map_err(|error| Reason::InvalidRequest.because(error.body_text()))?;
        Ok(Self(query.0))
    }
}

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        Ok(Self(
            path.map_err(|error| Reason::InvalidRequest.because(error.body_text()))?
                .0,
        ))
    }
}

/// The client's id for a move, or a new one, which still makes the gateway's own retries safe.
pub fn request_id(given: Option<String>) -> String {
    given.unwrap_or_else(|| uuid::Uuid::new_v4().simple().to_string())
}
