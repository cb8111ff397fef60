use std::time::Duration;

use url::Url;

/// After a call to Telegram or to the store has failed.
pub(super) const RETRY_PAUSE: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Options {
    pub token: String,
    /// Before `/bot<token>/<method>`.
    pub api_url: Url,
    /// Takes updates by webhook, and not by long polling.
    pub webhook_secret: Option<String>,
}
