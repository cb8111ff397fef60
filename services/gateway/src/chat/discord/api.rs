//! Calls to Discord's REST API. A path may hold an interaction's token, so no error or span holds one.

use std::time::Duration;

use opentelemetry::KeyValue;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, HeaderMap, HeaderValue};
use reqwest::{Method, Response};
use serde::Deserialize;
use serde_json::Value;
use wordhall_runtime::telemetry;

use super::Options;
use crate::chat::platform::Undelivered;

const TIMEOUT: Duration = Duration::from_secs(10);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// The form that Discord demands.
const USER_AGENT: &str = concat!("DiscordBot (wordhall, ", env!("CARGO_PKG_VERSION"), ")");

const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;
const MISSING_ACCESS: u32 = 50001;
const CANNOT_MESSAGE_USER: u32 = 50007;

#[derive(Clone)]
pub struct Api {
    client: reqwest::Client,
    base: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct ApiError {
    /// 0 when Discord did not answer.
    #[serde(skip)]
    pub status: u16,
    code: u32,
    message: String,
    retry_after: Option<f64>,
}

impl Api {
    pub fn new(options: &Options) -> anyhow::Result<Self> {
        let not_a_token = |_| {
            anyhow::anyhow!("DISCORD_BOT_TOKEN has characters that no token has; copy it again")
        };
        let mut token =
            HeaderValue::try_from(format!("Bot {}", options.token)).map_err(not_a_token)?;
        token.set_sensitive(true);
        let client = reqwest::Client::builder()
            .default_headers(HeaderMap::from_iter([(AUTHORIZATION, token)]))
            .user_agent(USER_AGENT)
            .redirect(reqwest::redirect::Policy::none())
            .timeout(TIMEOUT)
            .build()?;
        let base = format!("{}/api/v10", options.api_url.as_str().trim_end_matches('/'));
        Ok(Self { client, base })
    }

    /// If it has used up its route's allowance, it returns only once that is renewed.
    pub async fn call(&self, method: Method, path: &str, body: &Value) -> Result<Value, ApiError> {
        let request = self.client.request(method, format!("{}/{path}", self.base));
        let request = match body {
            Value::Null => request.header(CONTENT_LENGTH, 0),
            body => request.json(body),
        };
        let answer = async { read(request.send().await?).await }.await;
        if answer.is_err() {
            let failures = &telemetry::metrics().upstream_failures;
            failures.add(1, &[KeyValue::new("upstream", "discord")]);
        }
        answer
    }

    /// Tries until it succeeds, waiting longer after each failure.
    pub async fn call_until_answered(&self, method: Method, path: &str, body: &Value) -> Value {
        let mut pause = Duration::from_secs(1);
        loop {
            let error = match self.call(method.clone(), path, body).await {
                Ok(answer) => return answer,
                Err(error) => error,
            };
            let advice = if error.status == 401 {
                "; check DISCORD_BOT_TOKEN"
            } else {
                ""
            };
            tracing::warn!(%error, "Discord's {path} failed{advice}");
            tokio::time::sleep(error.wait().unwrap_or(pause)).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }
}

async fn read(response: Response) -> Result<Value, ApiError> {
    let status = response.status();
    let number = |name| {
        response
            .headers()
            .get(name)?
            .to_str()
            .ok()?
            .parse::<f64>()
            .ok()
    };
    let is_used_up = number("x-ratelimit-remaining") == Some(0.0);
    let renewed_after = number("x-ratelimit-reset-after").filter(|_| is_used_up);
    let retry_after = number("retry-after");
    let bytes = response.bytes().await?;
    if !status.is_success() {
        let error: ApiError = serde_json::from_slice(&bytes).unwrap_or_default();
        return Err(ApiError {
            status: status.as_u16(),
            retry_after: error.retry_after.or(retry_after),
            ..error
        });
    }
    if let Some(pause) = renewed_after.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
    {
        tokio::time::sleep(pause.min(TIMEOUT)).await;
    }
    Ok(serde_json::from_slice(&bytes).unwrap_or_default())
}

impl ApiError {
    fn wait(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.retry_after?).ok()
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        Self {
            message: format!("{:#}", anyhow::Error::from(error.without_url())),
            ..Self::default()
        }
    }
}

impl From<ApiError> for Undelivered {
    fn from(error: ApiError) -> Self {
        tracing::warn!(%error, "a message was not delivered");
        match (error.status, error.code) {
            (_, UNKNOWN_MESSAGE) => Self::MessageGone,
            (_, UNKNOWN_CHANNEL | MISSING_ACCESS | CANNOT_MESSAGE_USER) => Self::ChatGone,
            // Discord blocks an address that keeps making requests which it refuses.
            (400..=428, _) => Self::Refused,
            _ => Self::Later(error.wait()),
        }
    }
}

impl std::fmt::Display for ApiError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.status {
            0 => write!(f, "Discord did not answer: {}", self.message),
            status => write!(f, "Discord answered {status} {:.200}", self.message),
        }
    }
}

impl std::error::Error for ApiError {}
