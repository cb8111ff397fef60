//! What the games themselves need to know of boards. The `contests` module has the rest.

use jiff::civil::Date;

use crate::calendar::parse_day;

/// Where two players who were linked both played a day, the earlier result stands, never the
/// better.
pub fn displaces(played_at: i64, other_played_at: i64) -> bool {
    played_at < other_played_at
}

/// A challenge's id: its day and its language, as in `2026-12-25-en`.
pub fn challenge_id(language: &str, day: Date) -> String {
    format!("{day}-{language}")
}

/// The language and the day of a [`challenge_id`].
pub fn parse_challenge_id(id: &str) -> Option<(&str, Date)> {
    let (day, language) = id.rsplit_once('-')?;
    Some((language, parse_day(day)?))
}
