//! A solved daily round as one score, which is higher for fewer hints, and then for fewer guesses.

/// More than a round can have guesses.
const COST_OF_A_HINT: i64 = 10_000;
pub const LOWEST_UNAIDED_SCORE: i64 = 1;

pub fn daily_score(guesses: u32, hints: u32) -> i64 {
    COST_OF_A_HINT * (1 - i64::from(hints)) - i64::from(guesses)
}

/// The guesses and the hints of a [`daily_score`].
pub fn split_daily_score(score: i64) -> (u32, u32) {
    let cost = COST_OF_A_HINT - score;
    let guesses = cost.rem_euclid(COST_OF_A_HINT);
    let hints = cost.div_euclid(COST_OF_A_HINT);
    (guesses as u32, hints as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doantu::MAX_GUESSES;

    #[test]
    fn hints_count_before_guesses() {
        let most = MAX_GUESSES as u32 + 1;
        let best_first = [(1, 0), (2, 0), (most, 0), (1, 1), (most, 1), (1, 2)];
        let scores = best_first.map(|(guesses, hints)| daily_score(guesses, hints));
        assert!(scores.is_sorted_by(|better, worse| better > worse));
        assert_eq!(scores.map(split_daily_score), best_first);
        let unaided = scores
            .iter()
            .filter(|&&score| score >= LOWEST_UNAIDED_SCORE);
        assert_eq!(unaided.count(), 3);
    }
}
