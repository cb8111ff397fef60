//! Checks what Telegram signs when it opens the Mini App.

use std::collections::BTreeMap;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use wordhall_proto::players::v1::{Identity, Provider, SignInChatRequest};
use wordhall_runtime::{Reason, Result};

use super::{Telegram, update};

/// A page that is reloaded presents its first launch's data again.
const VALID_FOR_SECONDS: i64 = 24 * 3600;
const CLOCK_SKEW_SECONDS: i64 = 300;

impl Telegram {
    pub fn verify_launch(&self, init_data: &str, now: i64) -> Result<SignInChatRequest> {
        let refuse = |why| Reason::Unauthenticated.because(format_args!("initData {why}"));
        let mut fields: BTreeMap<_, _> = form_urlencoded::parse(init_data.as_bytes()).collect();
        let hash = fields
            .remove("hash")
            .and_then(|hash| hex::decode(&*hash).ok())
            .unwrap_or_default();
        // Every other field is signed, also those that Telegram will add one day.
        let signed = fields
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect::<Vec<_>>()
            .join("\n");
        let mac = |key: &[u8], text: &str| {
            Hmac::<Sha256>::new_from_slice(key).map(|mac| mac.chain_update(text))
        };
        let expected = mac(b"WebAppData", &self.options.token)
            .and_then(|key| mac(&key.finalize().into_bytes(), &signed));
        if !expected.is_ok_and(|expected| expected.verify_slice(&hash).is_ok()) {
            return Err(refuse("is not signed for this bot"));
        }
        let launched: i64 = fields
            .get("auth_date")
            .and_then(|date| date.parse().ok())
            .unwrap_or(0);
        if !(-CLOCK_SKEW_SECONDS..=VALID_FOR_SECONDS)
            .contains(&(now / 1000).saturating_sub(launched))
        {
            return Err(refuse("has expired; open the app again"));
        }
        let user = fields
            .get("user")
            .and_then(|user| update::user(&serde_json::from_str(user).ok()?));
        user.map(|user| SignInChatRequest {
            identity: Some(Identity {
                provider: Provider::Telegram.into(),
                subject: user.id.to_string(),
            }),
            may_create: true,
            name: user.name,
        })
        .ok_or_else(|| refuse("names no user"))
    }
}
