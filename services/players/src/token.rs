//! A token is a player's id, a dot and its signature. It is revoked by what the player's row says.

use subtle::ConstantTimeEq;
use wordhall_runtime::Secret;

const SIGNATURE_BYTES: usize = 16;

pub fn issue(secret: &Secret, player_id: &str) -> String {
    format!(
        "{player_id}.{}",
        hex::encode(&secret.derive("player token", player_id)[..SIGNATURE_BYTES])
    )
}

/// The id in a token that we signed.
pub fn verify<'a>(secret: &Secret, token: &'a str) -> Option<&'a str> {
    let (player_id, _) = token.split_once('.')?;
    bool::from(issue(secret, player_id).as_bytes().ct_eq(token.as_bytes())).then_some(player_id)
}
