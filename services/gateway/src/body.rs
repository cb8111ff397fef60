use std::time::Duration;

use axum::body::Body;
use bytes::Bytes;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use wordhall_runtime::{Reason, Result};

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn read_body(body: Body, limit: usize) -> Result<Bytes> {
    match tokio::time::timeout(BODY_TIMEOUT, Limited::new(body, limit).collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => {
            Err(Reason::BodyTooLarge
                .because(format_args!("a body has at most {} KiB", limit / 1024)))
        }
        Ok(Err(_)) => Err(Reason::InvalidRequest.because("the body was cut off")),
        Err(_) => {
            Err(Reason::RequestTimeout.because("the body took more than 10 seconds to arrive"))
        }
    }
}
