use serde::{Deserialize, Serialize};

use super::Round;

const RECENT_TARGETS: usize = 200;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Stats {
    pub played: u32,
    pub solved: u32,
    pub total_guesses: u32,
    pub best_guess_count: Option<u32>,
    pub last_result_at: Option<i64>,
    pub hints: u32,
    /// Oldest first.
    pub recent_targets: Vec<String>,
}

impl Stats {
    /// Counts a round that was solved or given up.
    pub fn record(&mut self, round: &Round, now: i64) {
        self.absorb(Self {
            played: 1,
            solved: round.solved.into(),
            total_guesses: round.guess_count(),
            best_guess_count: round.is_solved_unaided().then(|| round.guess_count()),
            last_result_at: Some(now),
            hints: round.hint_count(),
            recent_targets: vec![round.target.clone()],
        });
    }

    pub fn absorb(&mut self, other: Self) {
        self.played = self.played.saturating_add(other.played);
        self.solved = self.solved.saturating_add(other.solved);
        self.total_guesses = self.total_guesses.saturating_add(other.total_guesses);
        self.hints = self.hints.saturating_add(other.hints);
        self.best_guess_count = self
            .best_guess_count
            .into_iter()
            .chain(other.best_guess_count)
            .min();
        self.last_result_at = self.last_result_at.max(other.last_result_at);
        self.recent_targets.extend(other.recent_targets);
        self.recent_targets
            .drain(..self.recent_targets.len().saturating_sub(RECENT_TARGETS));
    }
}
