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
    /// A player's guesses in the rounds of groups, and those of them that won.
    #[serde(skip_serializing_if = "is_zero")]
    pub group_guesses: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub group_wins: u32,
    /// What a group's admin chose for its next round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_target: Option<String>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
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
            ..Self::default()
        });
    }

    pub fn absorb(&mut self, other: Self) {
        self.played = self.played.saturating_add(other.played);
        self.solved = self.solved.saturating_add(other.solved);
        self.total_guesses = self.total_guesses.saturating_add(other.total_guesses);
        self.hints = self.hints.saturating_add(other.hints);
        self.group_guesses = self.group_guesses.saturating_add(other.group_guesses);
        self.group_wins = self.group_wins.saturating_add(other.group_wins);
        self.next_target = self.next_target.take().or(other.next_target);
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
