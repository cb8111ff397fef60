//! A daily word, as the runner of daily games sees it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordhall_daily::{Applied, Catalogue, Cells, Day, Game, Purpose, Turn, cell};
use wordhall_proto::doantu_game::v1::{Outcome, ScoredWord};
use wordhall_proto::leaderboard::v1::Evidence;
use wordhall_rules::daily::ContestScore;
use wordhall_rules::doantu::{FixedRound, daily_score};
use wordhall_runtime::{Reason, Result, input};

use crate::fixed_round::{FixedMove, require_word};
use crate::moves::Move;
use crate::scorer::Scorers;
use crate::variant::GameVariant;
use crate::view;

const MAX_HINTS: usize = 10;

pub struct DailyWord {
    pub variant: GameVariant,
    pub scorers: Scorers,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Word {
    pub word: String,
    /// An editor's, which are given before any other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<String>,
}

impl From<String> for Word {
    fn from(word: String) -> Self {
        Self {
            word,
            hints: Vec::new(),
        }
    }
}

impl Game for DailyWord {
    type Puzzle = Word;
    type Setup = Word;
    type Play = FixedRound;
    type Move = FixedMove;
    /// With the guess, as its player sees it.
    type Outcome = (Outcome, Option<ScoredWord>);

    fn name(&self) -> &'static str {
        self.variant.name
    }

    fn puzzle_id(puzzle: &Word) -> &str {
        &puzzle.word
    }

    fn contest_id(&self) -> &'static str {
        self.variant.daily_contest_id
    }

    fn from_cells(cells: &Cells) -> Word {
        let hints = cell(cells, "hints")
            .split([',', ';', '|', '\n'])
            .map(str::trim);
        Word {
            word: cell(cells, "word").into(),
            hints: hints
                .filter(|hint| !hint.is_empty())
                .map(Into::into)
                .collect(),
        }
    }

    fn to_cells(puzzle: &Word) -> Cells {
        Cells::from([
            ("word".into(), puzzle.word.clone()),
            ("hints".into(), puzzle.hints.join(", ")),
        ])
    }

    async fn check(&self, puzzle: Word, _: Purpose) -> Result<Word> {
        input::within("the number of hints", puzzle.hints.len(), 0..=MAX_HINTS)?;
        let scorer = self.scorers.of(self.variant);
        let denied = scorer.denied_today().await;
        let mut words = Vec::new();
        for typed in [&puzzle.word].into_iter().chain(&puzzle.hints) {
            let role = if words.is_empty() { "" } else { "the hint " };
            let word = scorer.chosen_word(typed, &denied).await.map_err(|error| {
                match error.reason.is_outage() {
                    true => error,
                    false => error
                        .reason
                        .because(format_args!("{role}{typed:?}: {}", error.message)),
                }
            })?;
            if words.contains(&word) {
                return Err(Reason::InvalidWord.because(format_args!(
                    "the hint {typed:?} is the answer, or another hint"
                )));
            }
            words.push(word);
        }
        Ok(Word {
            word: words.remove(0),
            hints: words,
        })
    }

    fn reword(_: &Word, puzzle: &Word) -> Option<Word> {
        Some(puzzle.clone())
    }

    async fn shipped(&self) -> Result<Vec<Word>> {
        let words = self.scorers.of(self.variant).daily_words().await?;
        Ok(words.into_iter().map(Word::from).collect())
    }

    async fn set_up(&self, puzzles: &[&Word], date: Date) -> Result<Vec<Option<Word>>> {
        let denied = self
            .scorers
            .rules
            .denied_for_day(self.variant.language, date)
            .await;
        let set_up = |&puzzle: &&Word| (!denied.holds(&puzzle.word)).then(|| puzzle.clone());
        Ok(puzzles.iter().map(set_up).collect())
    }

    async fn choose(&self, typed: &str, catalogue: &Catalogue<Word>, date: Date) -> Result<Word> {
        let denied = self
            .scorers
            .rules
            .denied_for_day(self.variant.language, date)
            .await;
        let word = self
            .scorers
            .of(self.variant)
            .chosen_word(typed, &denied)
            .await?;
        let listed = catalogue.0.get(&word);
        Ok(listed.map_or(word.into(), |listed| listed.puzzle.clone()))
    }

    /// A phow2sim server lists no daily words.
    async fn draw(&self, recent: Vec<String>) -> Result<Option<Word>> {
        let word = self.scorers.of(self.variant).draw(&recent).await?.word;
        Ok(Some(word.into()))
    }

    async fn apply(
        &self,
        day: &Day<Self>,
        fixed: &mut FixedRound,
        request: &FixedMove,
        turn: Turn,
    ) -> Result<Applied<Self::Outcome>> {
        if fixed.round.target.is_empty() {
            fixed.round.target.clone_from(&day.setup.word);
        }
        let is_afterwards = fixed.ended_at.is_some() && turn.repeats.is_none();
        if is_afterwards && matches!(request.action, Move::Guess(_)) {
            let outcome = try_word(fixed, request).await?;
            return Ok(Applied {
                outcome,
                is_change: false,
            });
        }
        let Applied {
            outcome: receipt,
            is_change,
        } = request.apply(fixed, turn, &day.setup.hints).await?;
        let guess = receipt.index.map(|index| view::daily_word(fixed, index));
        Ok(Applied {
            outcome: (receipt.outcome, guess),
            is_change,
        })
    }

    fn scores(&self, fixed: &FixedRound, _closes_at: i64) -> Vec<ContestScore> {
        let round = &fixed.round;
        let score = daily_score(round.guess_count(), round.hint_count());
        vec![ContestScore {
            contest_id: self.variant.daily_contest_id,
            score: round.solved.then_some(score),
            revision: 1,
            reached_at: fixed.ended_at.unwrap_or_default(),
        }]
    }

    fn evidence(fixed: &FixedRound) -> Evidence {
        view::evidence(&fixed.round, fixed.ended_at.unwrap_or_default())
    }
}

/// Scores a word once the round is over, and leaves the round as it is.
async fn try_word(fixed: &FixedRound, guess: &FixedMove) -> Result<(Outcome, Option<ScoredWord>)> {
    let mut scratch = fixed.round.clone();
    let receipt = guess.action.apply(&mut scratch, &guess.scorer).await?;
    require_word(&receipt)?;
    let scored = view::receipt_word(&receipt, &scratch);
    if !receipt.adds_guess() {
        return Ok((receipt.outcome, scored));
    }
    let unplayed = scored.map(|word| ScoredWord { number: 0, ..word });
    Ok((Outcome::Scored, unplayed))
}
