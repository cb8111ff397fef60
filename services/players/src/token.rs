//! A token is a player's id, its generation unless that is 0, and a signature, joined by dots.
//! It is revoked by what the player's row says.

use subtle::ConstantTimeEq;
use wordhall_runtime::Secret;

const SIGNATURE_BYTES: usize = 16;

pub(crate) struct Claims<'a> {
    pub player_id: &'a str,
    pub generation: i64,
}

/// A player's first token.
pub fn issue(secret: &Secret, player_id: &str) -> String {
    issue_generation(secret, player_id, 0)
}

/// The id in a token that we signed.
pub fn verify<'a>(secret: &Secret, token: &'a str) -> Option<&'a str> {
    claims(secret, token).map(|claims| claims.player_id)
}

pub(crate) fn issue_generation(secret: &Secret, player_id: &str, generation: i64) -> String {
    let signed = match generation {
        0 => player_id.to_owned(),
        _ => format!("{player_id}.{generation}"),
    };
    let signature = hex::encode(&secret.derive("player token", &signed)[..SIGNATURE_BYTES]);
    format!("{signed}.{signature}")
}

pub(crate) fn claims<'a>(secret: &Secret, token: &'a str) -> Option<Claims<'a>> {
    let (signed, _) = token.rsplit_once('.')?;
    let (player_id, generation) = signed.split_once('.').unwrap_or((signed, "0"));
    let generation = generation.parse().ok()?;
    let expected = issue_generation(secret, player_id, generation);
    let is_ours = bool::from(expected.as_bytes().ct_eq(token.as_bytes()));
    is_ours.then_some(Claims {
        player_id,
        generation,
    })
}
