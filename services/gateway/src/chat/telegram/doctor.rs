use anyhow::Context;

use super::methods::{GetMe, GetWebhookInfo, Me};
use super::{Options, Telegram};

/// Asks Telegram who the bot is and how its updates are delivered, and says so in a line.
pub async fn describe(options: Options) -> anyhow::Result<String> {
    let bot = Telegram::new(options)?;
    let Me { username, .. } = bot
        .api
        .call(&GetMe {})
        .await
        .context("check TELEGRAM_BOT_TOKEN and TELEGRAM_API_URL")?;
    let webhook = bot.api.call(&GetWebhookInfo {}).await?;
    if bot.options.webhook_secret.is_none() {
        if let Some(host) = webhook.host() {
            anyhow::bail!(
                "@{username} has a webhook at {host}, which polling removes; if another program uses this token, give each its own"
            );
        }
        return Ok(format!("@{username}, by long polling"));
    }
    let url = webhook.url;
    anyhow::ensure!(
        !url.is_empty(),
        "no webhook is registered; set WORDHALL_PUBLIC_URL and start the server"
    );
    let failure = webhook
        .last_error_message
        .map(|error| format!("; its last failure was: {error}"));
    Ok(format!(
        "@{username}, by webhook at {url}{}",
        failure.unwrap_or_default()
    ))
}
