//! What games count for on boards and in stats: only the moves made before their day closed.

use super::{GUESSES, Game, Tier};
use crate::daily::ContestScore;

/// The ids of its two contests.
pub const DEFINE: &str = "define";
pub const BONUS: &str = "bonus";

/// More than a bonus round can earn, so that fewer guesses always rank first.
const POINTS_A_GUESS: i64 = 1000;
/// Perfect attempts in a row that earn a badge.
const BADGES: [u32; 4] = [3, 5, 10, 25];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ranked {
    pub won: bool,
    pub guesses: u32,
    pub bonus_points: u32,
    pub finished_at: i64,
    /// When its points last rose.
    pub updated_at: i64,
}

impl Ranked {
    pub fn contest_scores(&self) -> [ContestScore; 2] {
        let revision = 1 + i64::from(self.bonus_points);
        [
            ContestScore {
                contest_id: DEFINE,
                score: self
                    .won
                    .then(|| board_score(self.guesses, self.bonus_points)),
                revision,
                reached_at: self.finished_at,
            },
            ContestScore {
                contest_id: BONUS,
                score: (self.bonus_points > 0).then_some(self.bonus_points.into()),
                revision,
                reached_at: self.updated_at,
            },
        ]
    }
}

impl Game {
    /// `None` unless it ended before its day closed.
    pub fn ranked(&self, closes_at: i64) -> Option<Ranked> {
        let finished_at = self.finished_at().filter(|&at| at < closes_at)?;
        let scoring = self
            .bonus
            .attempts
            .iter()
            .filter(|attempt| attempt.points > 0 && attempt.at < closes_at);
        Some(Ranked {
            won: self.is_won(),
            guesses: self.guesses.len() as u32,
            bonus_points: self.bonus.points_before(closes_at),
            finished_at,
            updated_at: scoring
                .map(|attempt| attempt.at)
                .fold(finished_at, i64::max),
        })
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub played: u32,
    /// By the number of guesses, from one.
    pub wins: [u32; GUESSES],
    pub bonus_points: u32,
    /// Perfect attempts in a row, up to the latest.
    pub perfect_run: u32,
    pub badges: Vec<u32>,
}

impl Stats {
    /// Each game comes with the time that its day closes.
    pub fn of<'a>(games: impl Iterator<Item = (&'a Game, i64)>) -> Self {
        let mut stats = Self::default();
        let mut attempts = Vec::new();
        let mut longest_run = 0;
        for (game, closes_at) in games {
            let Some(ranked) = game.ranked(closes_at) else {
                continue;
            };
            stats.played += 1;
            stats.wins[game.guesses.len().min(GUESSES) - 1] += u32::from(ranked.won);
            stats.bonus_points += ranked.bonus_points;
            attempts.extend(
                game.bonus
                    .attempts
                    .iter()
                    .filter(|attempt| attempt.at < closes_at),
            );
        }
        attempts.sort_by_key(|attempt| attempt.at);
        for attempt in attempts {
            stats.perfect_run = if Tier::of(attempt.distance) == Tier::Perfect {
                stats.perfect_run + 1
            } else {
                0
            };
            longest_run = stats.perfect_run.max(longest_run);
        }
        Self {
            badges: BADGES
                .into_iter()
                .filter(|&run| run <= longest_run)
                .collect(),
            ..stats
        }
    }
}

/// One number that orders winners by fewer guesses, then by more bonus points.
pub fn board_score(guesses: u32, bonus_points: u32) -> i64 {
    (GUESSES as i64 + 1 - i64::from(guesses)) * POINTS_A_GUESS + i64::from(bonus_points)
}

/// The guesses and bonus points behind a [`board_score`].
pub fn split_board_score(score: i64) -> (u32, u32) {
    (
        (GUESSES as i64 + 1 - score / POINTS_A_GUESS) as u32,
        (score % POINTS_A_GUESS) as u32,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::define::Resolved;

    #[test]
    fn fewer_guesses_outrank_any_bonus() {
        assert!(board_score(1, 0) > board_score(2, 400));
        assert_eq!(split_board_score(board_score(3, 175)), (3, 175));
    }

    #[test]
    fn a_badge_outlives_its_run_and_late_moves_count_for_nothing() {
        let word = |rank: u32| Resolved {
            spelling: rank.to_string(),
            rank,
            ..Resolved::default()
        };
        let mut game = Game::default();
        game.guess(&word(100), "100", Some(&word(100)), 1).unwrap();
        for (at, rank) in (2..).zip([101, 102, 103, 200, 104]) {
            game.bonus.score(&word(100), word(rank), at).unwrap();
        }
        let expected = Stats {
            played: 1,
            wins: [1, 0, 0, 0, 0, 0],
            bonus_points: 300,
            perfect_run: 0,
            badges: vec![3],
        };
        assert_eq!(Stats::of([(&game, 6), (&game, 1)].into_iter()), expected);
        assert_eq!(game.ranked(6).map(|ranked| ranked.updated_at), Some(4));
    }
}
