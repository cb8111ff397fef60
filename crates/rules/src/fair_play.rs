//! When a result looks unfair. The bounds are wide, since a flag costs a moderator's time.

use crate::contests::suspect_quick_wins;

/// Shorter histories can be alike by chance.
pub const MIN_COPIED_WORDS: usize = 6;
/// How many of a player's latest results luck is judged by.
pub const RESULTS_JUDGED: usize = 20;
/// How long after an answer was shown a quick win at that address is suspect.
pub const SHOWN_ANSWER_MS: i64 = 10 * 60_000;

/// 240 words a minute.
const FASTEST_LETTERS_A_SECOND: i64 = 20;
/// Fewer can arrive together after a slow connection held them up.
const MIN_TIMED_LETTERS: u32 = 30;
const BRAND_NEW_MS: i64 = 2 * 60_000;
/// With this many ordinary games, an address is a classroom or an office.
const CROWD: i64 = 2;

pub fn is_too_fast(letters: u32, elapsed_ms: i64) -> bool {
    letters >= MIN_TIMED_LETTERS
        && i64::from(letters) * 1000 / FASTEST_LETTERS_A_SECOND > elapsed_ms
}

pub fn is_quick_win(guesses: u32, hints: u32) -> bool {
    (1..=2).contains(&guesses) && hints == 0
}

/// `quick_wins` are those among the latest [`RESULTS_JUDGED`] results, the new one included.
pub fn is_too_lucky(contest_id: &str, quick_wins: usize) -> bool {
    quick_wins >= suspect_quick_wins(contest_id)
}

/// For a win. Nothing tells a daily word before the first guess, and there are thousands to choose from.
pub fn is_beyond_luck(contest_id: &str, guesses: u32) -> bool {
    guesses == 1 && matches!(contest_id, "doantu-daily" | "semantle-daily")
}

/// Whether a game looks thrown: lost on purpose by a new identity, only to see the answer.
pub fn is_thrown(player_created_at: i64, lost_at: i64) -> bool {
    lost_at - player_created_at < BRAND_NEW_MS
}

/// For a quick win, by the games that ended at its address within [`SHOWN_ANSWER_MS`].
pub fn was_shown_answer(thrown_games: i64, ordinary_games: i64) -> bool {
    thrown_games > 0 && ordinary_games < CROWD
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contests::DEFINE;

    #[test]
    fn the_fastest_typists_are_not_too_fast() {
        assert!(!is_too_fast(80, 4000));
        assert!(is_too_fast(80, 3900));
        assert!(!is_too_fast(29, 0));
    }

    #[test]
    fn define_allows_more_luck_than_a_search_by_meaning() {
        assert!(!is_too_lucky("doantu", 2) && is_too_lucky("doantu", 3));
        assert!(!is_too_lucky(DEFINE, 19) && is_too_lucky(DEFINE, 20));
    }
}
