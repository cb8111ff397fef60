//! The host's tokens: JWTs, signed with HS256 under a secret that both sides know.

use anyhow::ensure;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde::Deserialize;
use wordhall_runtime::{Reason, Result};

/// RFC 7518 asks for a key as long as the hash.
const MIN_SECRET_BYTES: usize = 32;
const MAX_SUBJECT_BYTES: usize = 255;
/// The host's clock may run a little ahead of ours.
const CLOCK_SKEW_SECONDS: f64 = 60.0;

pub struct HostSignIn(DecodingKey);

#[derive(Deserialize)]
pub(crate) struct Claims {
    pub sub: String,
    pub name: Option<String>,
    exp: f64,
    nbf: Option<f64>,
}

impl HostSignIn {
    pub fn new(secret: &str) -> anyhow::Result<Self> {
        ensure!(
            secret.len() >= MIN_SECRET_BYTES,
            "it needs at least {MIN_SECRET_BYTES} characters; make one with `openssl rand -hex 32`"
        );
        Ok(Self(DecodingKey::from_secret(secret.as_bytes())))
    }

    pub(crate) fn verify(&self, token: &str, now: i64) -> Result<Claims> {
        let refuse =
            |why: &str| Reason::Unauthenticated.because(format_args!("the host's token {why}"));
        // Times are checked below, by the instance's clock.
        let mut validation = Validation::new(Algorithm::HS256);
        validation.validate_exp = false;
        validation.validate_aud = false;
        validation.required_spec_claims.clear();
        let claims = jsonwebtoken::decode::<Claims>(token, &self.0, &validation)
            .map_err(|_| refuse("is not a JWT with a text `sub` and an `exp`, signed by HS256 with WORDHALL_SSO_SECRET"))?
            .claims;
        let seconds = now as f64 / 1000.0;
        if claims.exp <= seconds {
            return Err(refuse("has expired"));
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
