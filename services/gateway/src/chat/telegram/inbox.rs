//! Takes updates, by long polling or by webhook. One is durable before Telegram is told that it
//! arrived.

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue};
use axum::routing::post;
use bytes::Bytes;
use serde_json::Value;
use subtle::ConstantTimeEq;
use wordhall_runtime::{Reason, Result};

use super::methods::{DeleteWebhook, GetUpdates, GetWebhookInfo, SetWebhook};
use super::{Telegram, update};
use crate::App;
use crate::chat::bot::Bot;
use crate::chat::platform::RETRY_PAUSE;
use crate::chat::store;
use crate::failure::Failure;

pub const WEBHOOK: &str = "/telegram/webhook";
/// Left out, Telegram would keep whatever an earlier program asked for.
const ALLOWED_UPDATES: &[&str] = &["message", "callback_query", "my_chat_member"];
const POLL_SECONDS: u64 = 25;

pub fn routes() -> Router<App> {
    Router::new().route(WEBHOOK, post(take_delivery))
}

async fn take_delivery(
    State(app): State<App>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(), Failure> {
    let configured = app
        .bots
        .telegram
        .as_ref()
        .and_then(|bot| Some((bot, bot.platform.options.webhook_secret.as_ref()?)));
    let (bot, secret) =
        configured.ok_or_else(|| Reason::NotFound.because("this server takes no webhook"))?;
    let presented = headers
        .get("x-telegram-bot-api-secret-token")
        .map_or(&[][..], HeaderValue::as_bytes);
    if !bool::from(presented.ct_eq(secret.as_bytes())) {
        return Err(Failure(
            Reason::Unauthenticated.because("the webhook's secret is wrong"),
        ));
    }
    // Any reply but 2xx would be sent again, and block its chat meanwhile.
    let update = serde_json::from_slice(&body).unwrap_or_default();
    Ok(bot.platform.store(&app, &bot.erased(), &[update]).await?)
}

impl Telegram {
    pub(super) async fn receive(&self, app: &App, bot: &Bot) {
        match (&self.options.webhook_secret, &app.options.public_url) {
            (Some(secret), Some(base)) => {
                let webhook = SetWebhook {
                    url: format!("{}{WEBHOOK}", base.as_str().trim_end_matches('/')),
                    secret_token: secret,
                    allowed_updates: ALLOWED_UPDATES,
                };
                self.api.call_until_answered(&webhook).await;
            }
            (Some(_), None) => {
                tracing::warn!("WORDHALL_PUBLIC_URL is not set, so register the webhook yourself")
            }
            (None, _) => self.poll(app, bot).await,
        }
    }

    /// Polling fails while a webhook is set.
    async fn remove_webhook(&self) {
        let webhook = self.api.call_until_answered(&GetWebhookInfo {}).await;
        if let Some(host) = webhook.host() {
            tracing::warn!(
                "the bot's token had a webhook at {host}, which is removed; if another program uses that token, give each its own"
            );
        }
        self.api.call_until_answered(&DeleteWebhook {}).await;
    }

    /// An offset is sent only to confirm the last batch. After a quiet week ids start anywhere, and an
    /// old offset would confirm updates that we never saw.
    async fn poll(&self, app: &App, bot: &Bot) {
        self.remove_webhook().await;
        let mut confirm: Option<i64> = None;
        loop {
            let request = GetUpdates {
                offset: confirm.take(),
                timeout: POLL_SECONDS,
                allowed_updates: ALLOWED_UPDATES,
            };
            let updates = match self.api.call(&request).await {
                Ok(updates) => updates,
                Err(error) => {
                    tracing::warn!(%error, "Telegram's getUpdates failed; see whether another program polls with this token");
                    tokio::time::sleep(error.wait().unwrap_or(RETRY_PAUSE)).await;
                    self.remove_webhook().await;
                    continue;
                }
            };
            let next_id = |update: &Value| update["update_id"].as_i64()?.checked_add(1);
            match self.store(app, bot, &updates).await {
                Ok(()) => confirm = updates.iter().filter_map(next_id).max(),
                Err(_) => tokio::time::sleep(RETRY_PAUSE).await,
            }
        }
    }

    async fn store(&self, app: &App, bot: &Bot, updates: &[Value]) -> Result<()> {
        for update in updates {
            if let Some(number) = update["update_id"].as_u64()
                && let Some(event) = update::parse(update, self.id)
            {
                let key = format!("wordhall:telegram:seen:{}:{number}", self.id);
                bot.take(app, store::once(&key, app.context.now()), number, event)
                    .await?;
            }
        }
        Ok(())
    }
}
