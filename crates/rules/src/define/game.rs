use serde::{Deserialize, Serialize};

use super::{BonusRound, Resolved};
use crate::daily::{Play, Summary};

pub const GUESSES: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Correct,
    Close,
    /// Wrong, but near the answer in meaning.
    Near,
    Wrong,
    Passed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// Empty for a pass.
    pub word: String,
    pub verdict: Verdict,
    pub at: i64,
}

/// What became of a typed word. Only a counted one changes the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guessed {
    Counted(Verdict),
    Repeat,
    UnknownWord,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("this game has ended")]
pub struct GameOver;

/// One player's game on one day.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub guesses: Vec<Guess>,
    pub bonus: BonusRound,
}

impl Game {
    /// `resolved` is what the dictionary makes of the normalised `word`. A repeat is answered even
    /// after the end, since it may be the last guess sent again.
    pub fn guess(
        &mut self,
        answer: &Resolved,
        word: &str,
        resolved: Option<&Resolved>,
        at: i64,
    ) -> Result<Guessed, GameOver> {
        if self.guesses.iter().any(|guess| guess.word == word) {
            return Ok(Guessed::Repeat);
        }
        self.check_running()?;
        let Some(verdict) = resolved.map(|guess| judge(answer, guess)) else {
            return Ok(Guessed::UnknownWord);
        };
        self.guesses.push(Guess {
            word: word.into(),
            verdict,
            at,
        });
        Ok(Guessed::Counted(verdict))
    }

    /// Notes that the latest guess, if it was plainly wrong, is near the answer in meaning.
    pub fn mark_near(&mut self) {
        if let Some(guess) = self
            .guesses
            .last_mut()
            .filter(|guess| guess.verdict == Verdict::Wrong)
        {
            guess.verdict = Verdict::Near;
        }
    }

    pub fn pass(&mut self, at: i64) -> Result<(), GameOver> {
        self.check_running()?;
        self.guesses.push(Guess {
            word: String::new(),
            verdict: Verdict::Passed,
            at,
        });
        Ok(())
    }

    pub fn is_won(&self) -> bool {
        self.guesses
            .last()
            .is_some_and(|guess| guess.verdict == Verdict::Correct)
    }

    pub fn finished_at(&self) -> Option<i64> {
        self.guesses
            .last()
            .map(|guess| guess.at)
            .filter(|_| self.is_won() || self.guesses.len() >= GUESSES)
    }

    /// How many clues the player may see.
    pub fn open_clues(&self) -> usize {
        if self.finished_at().is_some() {
            GUESSES
        } else {
            self.guesses.len() + 1
        }
    }

    pub fn bonus_attempts(&self) -> usize {
        if self.is_won() {
            GUESSES.saturating_sub(self.guesses.len())
        } else {
            0
        }
    }

    fn check_running(&self) -> Result<(), GameOver> {
        self.finished_at().map_or(Ok(()), |_| Err(GameOver))
    }
}

impl Play for Game {
    fn summary(&self) -> Summary {
        Summary {
            guesses: self.guesses.len() as u32,
            hints: 0,
            ended_at: self.finished_at(),
            is_won: self.is_won(),
        }
    }

    fn words(&self) -> Vec<String> {
        let words = self.guesses.iter().map(|guess| guess.word.clone());
        words.filter(|word| !word.is_empty()).collect()
    }

    /// It also ends a bonus round, which could no longer tell a repeat.
    fn forget_words(&mut self) {
        self.guesses.iter_mut().for_each(|guess| guess.word.clear());
        for attempt in &mut self.bonus.attempts {
            attempt.word = Resolved {
                rank: attempt.word.rank,
                ..Resolved::default()
            };
        }
        self.bonus.skipped |= !self.bonus.is_over(self.bonus_attempts());
    }
}

fn judge(answer: &Resolved, guess: &Resolved) -> Verdict {
    if guess.standard_spelling() == answer.standard_spelling() {
        return Verdict::Correct;
    }
    let inflects_answer = guess.inflects.as_deref() == Some(answer.identity());
    if inflects_answer || strsim::osa_distance(&guess.spelling, &answer.spelling) == 1 {
        return Verdict::Close;
    }
    Verdict::Wrong
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolved(spelling: &str, entry: &str, inflects: Option<&str>) -> Resolved {
        Resolved {
            spelling: spelling.into(),
            entry: Some(entry.into()),
            inflects: inflects.map(Into::into),
            rank: 1,
        }
    }

    #[test]
    fn a_british_spelling_wins_and_an_inflection_or_a_typo_is_close() {
        let answer = resolved("color", "color", None);
        let verdicts = [
            (resolved("colour", "color", None), Verdict::Correct),
            (resolved("coloured", "color", Some("color")), Verdict::Close),
            (
                resolved("coloring", "coloring", Some("color")),
                Verdict::Close,
            ),
            (resolved("colon", "colon", None), Verdict::Close),
            (resolved("collar", "collar", None), Verdict::Wrong),
        ];
        for (guess, verdict) in verdicts {
            assert_eq!(judge(&answer, &guess), verdict, "{}", guess.spelling);
        }
    }

    #[test]
    fn only_a_new_word_or_a_pass_uses_a_guess() {
        let answer = resolved("color", "color", None);
        let wrong = resolved("wax", "wax", None);
        let mut game = Game::default();
        assert_eq!(
            game.guess(&answer, "zzz", None, 1),
            Ok(Guessed::UnknownWord)
        );
        assert_eq!(
            game.guess(&answer, "wax", Some(&wrong), 1),
            Ok(Guessed::Counted(Verdict::Wrong))
        );
        assert_eq!(
            (2..=7)
                .map(|at| game.pass(at))
                .position(|pass| pass == Err(GameOver)),
            Some(5)
        );
        assert_eq!(
            game.guess(&answer, "wax", Some(&wrong), 8),
            Ok(Guessed::Repeat)
        );
        assert_eq!(
            game.guess(&answer, "color", Some(&answer), 8),
            Err(GameOver)
        );
        assert_eq!((game.finished_at(), game.is_won()), (Some(6), false));
    }
}
