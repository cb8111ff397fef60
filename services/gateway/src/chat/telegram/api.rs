//! Calls to the Bot API. The URL holds the token, so no error or span may hold the URL.

use std::time::Duration;

use opentelemetry::KeyValue;
use serde::Deserialize;
use tracing::Instrument;
use wordhall_runtime::telemetry;

use super::Options;
use super::methods::Method;
use crate::chat::platform::Undelivered;

const TIMEOUT: Duration = Duration::from_secs(10);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

pub struct Api {
    client: reqwest::Client,
    base: String,
    token: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct ApiError {
    /// 0 when Telegram did not answer.
    pub error_code: u16,
    pub description: String,
    pub parameters: Advice,
}

#[derive(Debug, Default, Deserialize)]
pub struct Advice {
    pub retry_after: Option<u32>,
    pub migrate_to_chat_id: Option<i64>,
}

#[derive(Deserialize)]
struct Answer<T> {
    result: T,
}

impl Api {
    pub fn new(options: &Options) -> anyhow::Result<Self> {
        let base = format!(
            "{}/bot{}",
            options.api_url.as_str().trim_end_matches('/'),
            options.token
        );
        let client = reqwest::Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .build()?;
        Ok(Self {
            client,
            base,
            token: options.token.clone(),
        })
    }

    pub async fn call<M: Method>(&self, request: &M) -> Result<M::Output, ApiError> {
        let span = tracing::info_span!("telegram", otel.name = M::NAME, otel.kind = "client");
        self.send(request)
            .instrument(span)
            .await
            .map_err(|mut error| {
                telemetry::metrics()
                    .upstream_failures
                    .add(1, &[KeyValue::new("upstream", "telegram")]);
                // A proxy's error page may quote the path.
                error.description = error
                    .description
                    .replace(&self.token, "<token>")
                    .chars()
                    .take(200)
                    .collect();
                error
            })
    }

    /// Tries until it succeeds, waiting longer after each failure.
    pub async fn call_until_answered<M: Method>(&self, request: &M) -> M::Output {
        let mut pause = Duration::from_secs(1);
        loop {
            let error = match self.call(request).await {
                Ok(result) => return result,
                Err(error) => error,
            };
            let advice = match error.error_code {
                401 | 404 => "; check TELEGRAM_BOT_TOKEN",
                _ => "",
            };
            tracing::warn!(%error, "Telegram's {} failed{advice}", M::NAME);
            tokio::time::sleep(error.wait().unwrap_or(pause)).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }

    async fn send<M: Method>(&self, request: &M) -> Result<M::Output, ApiError> {
        let unanswered = |description| ApiError {
            description,
            ..ApiError::default()
        };
        let broken = |error: reqwest::Error| {
            unanswered(format!("{:#}", anyhow::Error::from(error.without_url())))
        };
        let timeout = TIMEOUT + request.held_for();
        let response = self
            .client
            .post(format!("{}/{}", self.base, M::NAME))
            .json(request)
            .timeout(timeout)
            .send()
            .await
            .map_err(broken)?;
        let status = response.status();
        let bytes = response.bytes().await.map_err(broken)?;
        if !status.is_success() {
            return Err(ApiError {
                error_code: status.as_u16(),
                ..serde_json::from_slice(&bytes).unwrap_or_default()
            });
        }
        let answer = serde_json::from_slice::<Answer<M::Output>>(&bytes);
        Ok(answer
            .map_err(|_| unanswered("the reply is not the Bot API's".into()))?
            .result)
    }
}

impl ApiError {
    pub fn wait(&self) -> Option<Duration> {
        self.parameters
            .retry_after
            .map(|seconds| Duration::from_secs(seconds.into()))
    }
}

impl From<ApiError> for Undelivered {
    fn from(error: ApiError) -> Self {
        tracing::warn!(%error, "a message was not delivered");
        match (error.error_code, error.parameters.migrate_to_chat_id) {
            (_, Some(new)) => Self::Moved(new),
            (403, _) => Self::ChatGone,
            (400, _) if error.description.contains("not found") => Self::TopicGone,
            (400, _) => Self::Refused,
            _ => Self::Later(error.wait()),
        }
    }
}

impl std::fmt::Display for ApiError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.error_code {
            0 => write!(f, "Telegram did not answer: {}", self.description),
            code => write!(f, "Telegram answered {code} {}", self.description),
        }
    }
}

impl std::error::Error for ApiError {}
