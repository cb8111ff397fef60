use std::time::Duration;

use opentelemetry::KeyValue;
use serde::de::DeserializeOwned;
use tracing::Instrument;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Error, Reason, Result, telemetry};

use super::breaker::Breaker;

const TIMEOUT: Duration = Duration::from_secs(5);
/// Giving up just before our caller does lets the breaker count the failure.
const HEAD_START: Duration = Duration::from_millis(100);
const MAX_BODY_BYTES: usize = 1 << 20;
const LOGGED_CHARS: usize = 200;

pub(super) struct Http {
    client: reqwest::Client,
    base: String,
    breaker: Breaker,
}

impl Http {
    pub fn new(base: url::Url) -> anyhow::Result<Self> {
        let client = reqwest::Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .build()?;
        Ok(Self {
            client,
            base: base.as_str().trim_end_matches('/').into(),
            breaker: Breaker::default(),
        })
    }

    /// `None` when the status is one of `expected`. A reply that is not `sane` is a failure like
    /// any other.
    pub async fn get<T: DeserializeOwned>(
        &self,
        route: &'static str,
        query: &[(&str, &str)],
        expected: &[u16],
        sane: impl FnOnce(&T) -> bool,
    ) -> Result<Option<T>> {
        if !self.breaker.admits() {
            return Err(
                Reason::Unavailable.because("the word service is unavailable; try again shortly")
            );
        }
        let span = tracing::info_span!("phow2sim", otel.name = route, otel.kind = "client");
        let outcome = match self.fetch(route, query).instrument(span).await {
            Ok((status, _)) if expected.contains(&status) => Ok(None),
            Ok((status, body)) => match serde_json::from_slice(&body)
                .ok()
                .filter(|reply| status == 200 && sane(reply))
            {
                Some(reply) => Ok(Some(reply)),
                None => Err(format!(
                    "/{route} answered {status}: {}",
                    excerpt(&body, query)
                )),
            },
            Err(cause) => Err(format!("/{route}: {cause:#}")),
        };
        self.breaker.record(outcome.is_ok());
        outcome.map_err(|cause| {
            telemetry::metrics()
                .upstream_failures
                .add(1, &[KeyValue::new("upstream", "phow2sim")]);
            Error::unavailable("the word service", cause)
        })
    }

    /// The timeout covers the body too. Errors lose their URL, which holds the target.
    async fn fetch(&self, route: &str, query: &[(&str, &str)]) -> anyhow::Result<(u16, Vec<u8>)> {
        let request = self
            .client
            .get(format!("{}/{route}", self.base))
            .query(query);
        let request = request.timeout(
            deadline::remaining()
                .min(TIMEOUT)
                .saturating_sub(HEAD_START),
        );
        let mut response = request.send().await.map_err(reqwest::Error::without_url)?;
        let mut body = Vec::new();
        while let Some(chunk) = response
            .chunk()
            .await
            .map_err(reqwest::Error::without_url)?
        {
            body.extend(chunk);
            anyhow::ensure!(
                body.len() <= MAX_BODY_BYTES,
                "the reply is larger than {MAX_BODY_BYTES} bytes"
            );
        }
        Ok((response.status().as_u16(), body))
    }
}

/// The start of a body, without the words that were asked about: servers echo them, and one is an
/// answer.
fn excerpt(body: &[u8], query: &[(&str, &str)]) -> String {
    let unescaped = serde_json::from_slice::<serde_json::Value>(body).map(|json| json.to_string());
    let text = unescaped
        .unwrap_or_else(|_| String::from_utf8_lossy(body).into())
        .to_lowercase()
        .replace('_', " ");
    let before_any_query = text.split('?').next().unwrap_or_default().to_owned();
    let masked = query.iter().fold(before_any_query, |text, (_, word)| {
        text.replace(&word.to_lowercase(), "…")
    });
    masked.chars().take(LOGGED_CHARS).collect()
}
