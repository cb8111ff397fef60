//! Signing in as a host's site would.

use jsonwebtoken::{EncodingKey, Header};

use super::{Client, Player, Value, json};

const SSO_SECRET: &str = "a secret that the host shares, and long enough";
pub const SIGN_IN: (&str, &str) = ("WORDHALL_SSO_SECRET", SSO_SECRET);

pub fn token(claims: Value) -> Value {
    let key = EncodingKey::from_secret(SSO_SECRET.as_bytes());
    json!({"token": jsonwebtoken::encode(&Header::default(), &claims, &key).unwrap()})
}

/// If `caller` is a guest, their games come along.
pub async fn sign_in(caller: &Client, subject: &str) -> Player {
    let expiry: jiff::Timestamp = "2031-03-04T11:00:00Z".parse().unwrap();
    let body = token(json!({"sub": subject, "exp": expiry.as_second()}));
    let session = caller.insist("POST", "/api/players/sso", body).await.ok();
    Player::of(&caller.anonymous(), &session)
}
