//! Checks of request fields that several services share.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use wordhall_proto::common::v1::{Player, PlayerChange, PlayerStatus};
use wordhall_rules::calendar::parse_day;
use wordhall_text::{Orthography, clean_initials, clean_name};

use crate::{Error, Reason, Result};

const MAX_ID_BYTES: usize = 64;
const MAX_NAME_BYTES: usize = 256;

pub fn required<T>(field: &str, value: Option<T>) -> Result<T> {
    value.ok_or_else(|| Reason::MissingFields.because(format_args!("{field} is required")))
}

/// An id that is safe inside a key, a queue item or a batch that other requests share.
pub fn id<'a>(field: &str, value: &'a str) -> Result<&'a str> {
    required(field, (!value.is_empty()).then_some(()))?;
    if value.len() > MAX_ID_BYTES
        || !value
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
    {
        let rule = format_args!(
            "{field} has up to {MAX_ID_BYTES} letters, digits, dots, dashes and underscores"
        );
        return Err(Reason::InvalidRequest.because(rule));
    }
    Ok(value)
}

/// Text from which to derive the id of a new thing, so that a repeat of the request makes no second
/// one. `parts` are who asks, and for what.
pub fn creation(request_id: &Option<String>, parts: &[&str]) -> Result<String> {
    let request_id = match request_id {
        Some(given) => id("requestId", given)?.to_owned(),
        None => uuid::Uuid::new_v4().to_string(),
    };
    Ok(format!("{request_id} {parts:?}"))
}

pub fn player(player: Option<Player>) -> Result<Player> {
    let player = required("player", player)?;
    id("player.id", &player.id)?;
    if player.name.len() > MAX_NAME_BYTES || player.name.contains(char::is_control) {
        return Err(
            Reason::InvalidName.because("player.name is too long, or holds control characters")
        );
    }
    Ok(player)
}

/// A player's or a league's name, as it will be shown.
pub fn name(typed: &str) -> Result<String> {
    clean_name(typed).map_err(|error| {
        Reason::InvalidName
            .because(error)
            .with("reason", error.code())
    })
}

pub fn initials(typed: &str) -> Result<String> {
    clean_initials(typed).map_err(|error| {
        Reason::InvalidInitials
            .because(error)
            .with("reason", error.code())
    })
}

/// A [`PlayerChange`] that has been checked.
pub struct Change {
    pub player: Player,
    pub status: PlayerStatus,
    pub revision: i64,
    pub merged_into: Option<Player>,
    pub is_member: bool,
    pub name_is_locked: bool,
    pub unranked_through: Option<Date>,
}

impl Change {
    /// Whether the player has been erased, or linked to another.
    pub fn is_departure(&self) -> bool {
        use PlayerStatus::{Abandoned, Deleted, Merged};
        matches!(self.status, Abandoned | Deleted | Merged)
    }
}

pub fn player_change(change: Option<PlayerChange>) -> Result<Change> {
    let change = required("change", change)?;
    let status = change.status();
    let merged_into = change
        .merged_into
        .map(|kept| player(Some(kept)))
        .transpose()?;
    Ok(Change {
        player: player(change.player)?,
        status,
        revision: change.revision,
        is_member: change.is_member,
        name_is_locked: change.name_is_locked,
        unranked_through: change.unranked_through.as_deref().map(date).transpose()?,
        merged_into,
    })
}

/// During a rolling upgrade, an older replica may meet a game that began under newer rules.
pub fn known_rules(version: u32) -> Result<()> {
    let is_known = version <= wordhall_rules::VERSION;
    is_known
        .then_some(())
        .ok_or_else(|| Error::unavailable("this game", "a newer Wordhall began it"))
}

/// A typed word, normalised.
pub fn guess(orthography: Orthography, typed: &str) -> Result<String> {
    orthography
        .normalize(typed)
        .map(Into::into)
        .map_err(|error| Reason::InvalidGuess.because(error))
}

pub fn date(text: &str) -> Result<Date> {
    parse_day(text).ok_or_else(|| {
        Reason::InvalidRequest.because(format_args!("{text:?} is not a date like 2026-12-31"))
    })
}

pub fn within(
    field: &str,
    value: impl TryInto<usize>,
    range: RangeInclusive<usize>,
) -> Result<usize> {
    let out_of_range = || {
        Reason::InvalidRequest.because(format_args!(
            "{field} is {} to {}",
            range.start(),
            range.end()
        ))
    };
    value
        .try_into()
        .ok()
        .filter(|value| range.contains(value))
        .ok_or_else(out_of_range)
}
