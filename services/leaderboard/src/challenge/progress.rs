//! The words that a player recorded while playing, to which their submission is held.

use wordhall_rules::fair_play::is_too_fast;
use wordhall_runtime::{Reason, Result};

#[derive(Clone, Default)]
pub struct Progress {
    pub history: Vec<String>,
    pub started_at: i64,
    pub words_at_start: usize,
    pub score: i64,
    pub is_over: bool,
    /// It was played after its day had closed.
    pub is_archive: bool,
}

impl Progress {
    pub fn require_extension(&self, history: &[String]) -> Result<()> {
        if !history.starts_with(&self.history) || (self.is_over && history != self.history) {
            return Err(Reason::HistoryConflict
                .because("other words are recorded for this game; fetch the challenge again"));
        }
        Ok(())
    }

    /// Whether nobody could have typed the words that came after the first record.
    pub fn was_typed_too_fast(&self, history: &[String], ended_at: i64) -> bool {
        let typed = history.iter().skip(self.words_at_start);
        let letters = typed.map(|word| word.chars().count() as u32).sum();
        is_too_fast(letters, ended_at - self.started_at)
    }
}
