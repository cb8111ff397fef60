//! Sends what is in the webhooks' outbox, by the Standard Webhooks specification. Each webhook has a
//! task of its own, so a dead receiver holds up no other.

use std::collections::HashMap;
use std::error::Error as _;
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use futures::future::join_all;
use jiff::ToSpan;
use parking_lot::Mutex;
use reqwest::StatusCode;
use reqwest::header::{HeaderValue, RETRY_AFTER};
use reqwest::redirect::Policy;
use tokio::sync::OnceCell;
use tokio::task::JoinHandle;
use url::Url;
use wordhall_runtime::{Clock, Context, Error, Reason, Result};

use super::addresses::{PublicResolver, REFUSAL, is_plainly_private};
use crate::store::deliveries::{self, Delivery};
use crate::store::webhooks::{self, Webhook};
use crate::webhooks::event::Event;

const LOOK_EVERY: Duration = Duration::from_secs(1);
const REPLY_TIMEOUT: Duration = Duration::from_secs(15);
const LEASE_MS: i64 = 25_000;
const DELIVERIES_AT_ONCE: u32 = 32;
const FIRST_PAUSE_MS: i64 = 1000;
const LONGEST_PAUSE_MS: i64 = 3_600_000;
const LONGEST_ASKED_PAUSE_MS: i64 = 24 * 3_600_000;
const GIVEN_UP_AFTER_MS: i64 = 7 * 24 * 3_600_000;
const MAX_URL_BYTES: usize = 2000;

#[derive(Clone)]
pub struct Sender(Arc<Shared>);

struct Shared {
    context: Context,
    allows_private: bool,
    /// Made at its first use, since it reads the system's certificates.
    http: OnceCell<reqwest::Client>,
    /// By webhook.
    tasks: Mutex<HashMap<String, JoinHandle<Result<()>>>>,
}

impl Sender {
    pub fn start(context: &Context, allows_private: bool) -> Self {
        let sender = Self(Arc::new(Shared {
            context: context.clone(),
            allows_private,
            http: OnceCell::new(),
            tasks: Mutex::default(),
        }));
        let looking = sender.clone();
        context.every(LOOK_EVERY, move || looking.clone().look());
        sender
    }

    pub fn check_url(&self, text: &str) -> Result<Url> {
        let url = Url::parse(text.trim())
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https") && text.len() <= MAX_URL_BYTES);
        let url = url.ok_or_else(|| {
            Reason::InvalidRequest.because(format_args!(
                "url is an http:// or https:// URL of up to {MAX_URL_BYTES} bytes"
            ))
        })?;
        if !self.0.allows_private && is_plainly_private(&url) {
            return Err(Reason::InvalidRequest.because(REFUSAL));
        }
        Ok(url)
    }

    /// It derives from the instance's secret, and so is stored nowhere.
    pub fn secret_of(&self, webhook_id: &str) -> String {
        let key = self.0.context.secret.derive("webhook secret", webhook_id);
        format!("whsec_{}", BASE64.encode(key))
    }

    async fn look(self) -> Result<()> {
        let all = webhooks::all(self.0.context.sql()).await?;
        let today = self.0.context.today();
        // Another replica's clock may reach midnight first.
        let current = today.to_string()..=today.saturating_add(1.day()).to_string();
        if all
            .iter()
            .any(|webhook| !current.contains(&webhook.opened_day))
        {
            self.announce_today().await?;
        }
        let mut tasks = self.0.tasks.lock();
        tasks.retain(|_, task| !task.is_finished());
        for webhook in all
            .into_iter()
            .filter(|it| it.is_disabled == 0 && it.paused_until <= real_time())
        {
            tasks
                .entry(webhook.id.clone())
                .or_insert_with(|| tokio::spawn(self.clone().send_due(webhook)));
        }
        Ok(())
    }

    async fn announce_today(&self) -> Result<()> {
        let context = &self.0.context;
        let today = context.today();
        let opened_at = context.calendar.next_at(today.saturating_sub(1.day()));
        let mut tx = webhooks::begin(context.sql()).await?;
        webhooks::rewind(&mut tx, today).await?;
        let unaware = webhooks::mark_opened(&mut tx, today).await?;
        deliveries::insert(&mut tx, &unaware, &[Event::day_opened(today, opened_at)]).await?;
        tx.commit().await
    }

    /// Goes on until nothing is due, or the receiver takes nothing.
    async fn send_due(self, webhook: Webhook) -> Result<()> {
        let sql = self.0.context.sql();
        loop {
            let now = real_time();
            let due = deliveries::claim(sql, &webhook.id, now, now + LEASE_MS, DELIVERIES_AT_ONCE)
                .await?;
            if due.is_empty() {
                return Ok(());
            }
            let outcomes = join_all(due.iter().map(|delivery| self.send(&webhook, delivery))).await;
            let mut tx = sql.begin().await?;
            for (delivery, outcome) in due.iter().zip(&outcomes) {
                match outcome {
                    Ok(()) => deliveries::delete(&mut tx, delivery).await?,
                    Err(error) => {
                        let now = real_time();
                        deliveries::postpone(
                            &mut tx,
                            delivery,
                            &error.message,
                            now,
                            now + pause_ms(delivery.attempts),
                        )
                        .await?;
                    }
                }
            }
            tx.commit().await?;
            if outcomes.iter().any(Result::is_err) {
                self.give_up_old(&webhook).await?;
            }
            let is_held_off = |outcome: &Result<()>| {
                outcome
                    .as_ref()
                    .is_err_and(|error| error.reason == Reason::RateLimited)
            };
            if outcomes.iter().all(Result::is_err) || outcomes.iter().any(is_held_off) {
                return Ok(());
            }
        }
    }

    async fn give_up_old(&self, webhook: &Webhook) -> Result<()> {
        let context = &self.0.context;
        let now = real_time().min(context.steady_now().await?);
        let events =
            deliveries::delete_before(context.sql(), &webhook.id, now - GIVEN_UP_AFTER_MS).await?;
        if events > 0 {
            tracing::error!(
                webhook.id,
                events,
                "a webhook has failed for a week, so its oldest events are given up"
            );
        }
        Ok(())
    }

    async fn send(&self, webhook: &Webhook, delivery: &Delivery) -> Result<()> {
        // The setting may have changed since the webhook was made.
        let url = self.check_url(&webhook.url)?;
        let timestamp = real_time() / 1000;
        let signature = standardwebhooks::Webhook::new(&self.secret_of(&webhook.id))
            .and_then(|signer| signer.sign(&delivery.event_id, timestamp, delivery.body.as_bytes()))
            .map_err(Error::internal)?;
        let http = self
            .0
            .http
            .get_or_try_init(async || self.client())
            .await
            .map_err(failure)?;
        let request = http
            .post(url)
            .header("content-type", "application/json")
            .header("webhook-id", &delivery.event_id)
            .header("webhook-timestamp", timestamp)
            .header("webhook-signature", signature)
            .body(delivery.body.clone());
        let response = request.send().await.map_err(failure)?;
        let status = response.status();
        let answer = format!("the receiver answered {status}");
        let is_gone = status == StatusCode::GONE;
        let pause = response
            .headers()
            .get(RETRY_AFTER)
            .and_then(asked_pause_ms)
            .filter(|_| !status.is_success());
        if is_gone || pause.is_some() {
            let until = pause.map_or(0, |pause| real_time() + pause);
            webhooks::set_state(self.0.context.sql(), &webhook.id, is_gone, until).await?;
            return Err(Reason::RateLimited.because(answer));
        }
        if !status.is_success() {
            return Err(Reason::Unavailable.because(answer));
        }
        Ok(())
    }

    fn client(&self) -> reqwest::Result<reqwest::Client> {
        let builder = reqwest::Client::builder()
            .redirect(Policy::none())
            .no_proxy()
            .timeout(REPLY_TIMEOUT)
            .user_agent("Wordhall");
        if self.0.allows_private {
            return builder.build();
        }
        builder.dns_resolver(PublicResolver).build()
    }
}

/// A receiver checks the signature's time against its own clock, whatever the games' clock says.
fn real_time() -> i64 {
    Clock::system().now()
}

fn pause_ms(attempts: i64) -> i64 {
    let doublings = (attempts - 1).clamp(0, 20);
    let pause = (FIRST_PAUSE_MS << doublings).min(LONGEST_PAUSE_MS);
    // Deliveries that failed together should not all come back together.
    rand::random_range(pause * 3 / 4..=pause)
}

/// `Retry-After` holds seconds, or a date.
fn asked_pause_ms(header: &HeaderValue) -> Option<i64> {
    let text = header.to_str().ok()?.trim();
    let pause = match text.parse::<i64>() {
        Ok(seconds) => seconds.saturating_mul(1000),
        Err(_) => {
            jiff::fmt::rfc2822::parse(text)
                .ok()?
                .timestamp()
                .as_millisecond()
                - real_time()
        }
    };
    Some(pause.clamp(0, LONGEST_ASKED_PAUSE_MS))
}

/// The innermost cause says what happened, and does not quote the URL.
fn failure(error: reqwest::Error) -> Error {
    let error = error.without_url();
    let cause = std::iter::successors(error.source(), |&cause| cause.source()).last();
    Reason::Unavailable.because(cause.map_or(error.to_string(), ToString::to_string))
}
