//! The time by which the current request must be answered. It travels with every call that the
//! request makes.

use std::time::Duration;

use http::{HeaderMap, HeaderValue};
use tokio::time::Instant;

use crate::{Error, Result};

const HEADER: &str = "grpc-timeout";
/// For calls that no request caused, and callers that name no deadline.
const DEFAULT: Duration = Duration::from_secs(10);
const LONGEST: Duration = Duration::from_secs(300);

tokio::task_local! {
    static DEADLINE: Instant;
}

pub fn remaining() -> Duration {
    DEADLINE
        .try_with(|deadline| deadline.saturating_duration_since(Instant::now()))
        .unwrap_or(DEFAULT)
}

/// Gives up on `work` after `limit`, or at the current deadline if that is sooner.
pub async fn within<T>(limit: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
    let own = Instant::now() + limit;
    let outer = DEADLINE.try_with(|deadline| *deadline).ok();
    match outer {
        // In process, the caller's timer is running already.
        Some(outer) if outer <= own => work.await,
        _ => {
            let outcome = tokio::time::timeout_at(own, DEADLINE.scope(own, work)).await;
            outcome.unwrap_or_else(|_| Err(Error::deadline_exceeded()))
        }
    }
}

pub(super) fn write(headers: &mut HeaderMap) {
    if let Ok(value) = HeaderValue::try_from(format!("{}m", remaining().as_millis())) {
        headers.insert(HEADER, value);
    }
}

pub(super) fn read(headers: &HeaderMap) -> Duration {
    let parse = |text: &str| {
        let (amount, unit) = text.split_at_checked(text.len().checked_sub(1)?)?;
        let unit = match unit {
            "H" => Duration::from_secs(3600),
            "M" => Duration::from_secs(60),
            "S" => Duration::from_secs(1),
            "m" => Duration::from_millis(1),
            "u" => Duration::from_micros(1),
            "n" => Duration::from_nanos(1),
            _ => return None,
        };
        Some(unit.saturating_mul(amount.parse().ok()?).min(LONGEST))
    };
    headers
        .get(HEADER)
        .and_then(|value| parse(value.to_str().ok()?))
        .unwrap_or_else(remaining)
}
