//! The host's tokens: JWTs, signed with HS256 under a secret that both sides know.

use anyhow::ensure;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde::Deserialize;
use url::Url;
use wordhall_runtime::{Reason, Result};

/// RFC 7518 asks for a key as long as the hash.
const MIN_SECRET_BYTES: usize = 32;
const MAX_SUBJECT_BYTES: usize = 255;
/// The host's clock may run a little ahead of ours.
const CLOCK_SKEW_SECONDS: f64 = 60.0;
const LONGEST_LIFE_SECONDS: f64 = 24.0 * 3600.0;

pub struct HostSignIn {
    key: DecodingKey,
    /// Without it, the site's public URL.
    audience: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct Claims {
    pub sub: String,
    pub name: Option<String>,
    exp: f64,
    nbf: Option<f64>,
    aud: Option<Audience>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Audience {
    One(String),
    Several(Vec<String>),
}

impl Audience {
    fn includes(&self, ours: &str) -> bool {
        let is_ours = |name: &String| name.trim_end_matches('/') == ours.trim_end_matches('/');
        match self {
            Self::One(name) => is_ours(name),
            Self::Several(names) => names.iter().any(is_ours),
        }
    }
}

impl HostSignIn {
    pub fn new(secret: &str, audience: Option<String>) -> anyhow::Result<Self> {
        ensure!(
            secret.len() >= MIN_SECRET_BYTES,
            "it needs at least {MIN_SECRET_BYTES} characters; make one with `openssl rand -hex 32`"
        );
        Ok(Self {
            key: DecodingKey::from_secret(secret.as_bytes()),
            audience,
        })
    }

    pub(crate) fn verify(&self, token: &str, now: i64, public_url: Option<&Url>) -> Result<Claims> {
        let refuse =
            |why: &str| Reason::Unauthenticated.because(format_args!("the host's token {why}"));
        // Times are checked below, by the instance's clock.
        let mut validation = Validation::new(Algorithm::HS256);
        validation.validate_exp = false;
        validation.validate_aud = false;
        validation.required_spec_claims.clear();
        let claims = jsonwebtoken::decode::<Claims>(token, &self.key, &validation)
            .map_err(|_| refuse("is not a JWT with a text `sub` and an `exp`, signed by HS256 with WORDHALL_SSO_SECRET"))?
            .claims;
        let seconds = now as f64 / 1000.0;
        if claims.exp <= seconds {
            return Err(refuse("has expired"));
        }
        if claims.exp > seconds + LONGEST_LIFE_SECONDS + CLOCK_SKEW_SECONDS {
            return Err(refuse(
                "has an `exp` more than a day ahead; give it in seconds, not milliseconds",
            ));
        }
        let ours = self.audience.as_deref().or(public_url.map(Url::as_str));
        if claims
            .aud
            .as_ref()
            .is_some_and(|aud| !ours.is_some_and(|ours| aud.includes(ours)))
        {
            return Err(refuse(
                "has an `aud` that is not WORDHALL_SSO_AUDIENCE, or without that the public URL",
            ));
        }
        if claims
            .nbf
            .is_some_and(|start| start > seconds + CLOCK_SKEW_SECONDS)
        {
            return Err(refuse("is not valid yet"));
        }
        if !(1..=MAX_SUBJECT_BYTES).contains(&claims.sub.len())
            || claims.sub.contains(char::is_control)
        {
            return Err(refuse(
                "needs a `sub` of 1 to 255 bytes, with no control character",
            ));
        }
        Ok(claims)
    }
}
