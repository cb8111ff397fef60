//! Doantu and semantle: guess a word by its meaning.
//!
//! [`Round`] and [`Stats`] are stored as JSON that other bots read and write, so a field may be
//! added but not renamed.

mod daily;
mod fixed_round;
mod round;
mod stats;
#[cfg(test)]
mod tests;

use std::ops::{Range, RangeInclusive};

pub use daily::{LOWEST_UNAIDED_SCORE, daily_score, split_daily_score};
pub use fixed_round::FixedRound;
pub use round::{Forgotten, Guess, MAX_GUESSES, Round, RoundFull, Verdict};
pub use stats::Stats;

/// Frequency ranks that targets come from.
pub const TARGET_RANKS: Range<usize> = 100..1000;
pub const TARGET_LETTERS: RangeInclusive<usize> = 2..=20;
/// How many of the target's nearest words have a rank.
pub const RANKED_NEIGHBORS: usize = 1000;
pub const ROUND_LIFETIME_MS: i64 = 7 * 24 * 3_600_000;
pub const BOARD_ROWS: usize = 15;

/// A board lists the warmest `rows` guesses, and always the latest.
pub fn on_board<T>(
    by_warmth: impl IntoIterator<Item = T>,
    rows: usize,
    is_latest: impl Fn(&T) -> bool,
) -> Vec<T> {
    let listed = by_warmth
        .into_iter()
        .enumerate()
        .filter(|(place, guess)| *place < rows || is_latest(guess));
    listed.map(|(_, guess)| guess).collect()
}

pub fn warmth(similarity: f64) -> u32 {
    (similarity * 100.0).round().clamp(0.0, 100.0) as u32
}

pub fn warmth_emoji(warmth: u32) -> &'static str {
    match warmth {
        90.. => "🎯",
        70.. => "🔥",
        40.. => "🌡️",
        15.. => "😐",
        _ => "🥶",
    }
}

/// Spreads over the whole vocabulary, where nine guesses in ten have the coldest warmth.
pub fn position_emoji(position: Option<u32>) -> &'static str {
    match position {
        Some(0) => "🎯",
        Some(..=100) => "🔥",
        Some(..=1000) => "🌡️",
        Some(..=4000) => "😐",
        Some(..=10_000) => "❄️",
        _ => "🥶",
    }
}
