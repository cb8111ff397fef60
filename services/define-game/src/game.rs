//! Define, as the runner of daily games sees it.

use include_dir::{Dir, include_dir};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordhall_daily::{Applied, Catalogue, Cells, Day, Game, Purpose, Turn};
use wordhall_proto::define_game::v1 as proto;
use wordhall_rules::daily::ContestScore;
use wordhall_rules::define::{self, DEFINE, Guessed, Puzzle, Resolved, Verdict};
use wordhall_runtime::{Context, Result};

use crate::meanings::Meanings;
use crate::moves::{self, Move, Outcome};
use crate::rpc::import::reworded;
use crate::words::{Words, normalize};
use crate::{draft, view};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/puzzles");

pub struct Define {
    pub context: Context,
    pub words: Words,
    pub meanings: Meanings,
}

/// The dictionary pins the language pack by the same date.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub puzzle: Puzzle,
    pub answer: Resolved,
    /// What the bonus round aims at.
    pub target: Option<Resolved>,
}

impl Game for Define {
    type Puzzle = Puzzle;
    type Setup = Setup;
    type Play = define::Game;
    type Move = Move;
    type Outcome = Outcome;

    fn name(&self) -> &'static str {
        DEFINE
    }

    fn puzzle_id(puzzle: &Puzzle) -> &str {
        &puzzle.word
    }

    fn from_cells(cells: &Cells) -> Puzzle {
        let row = proto::Puzzle::from_cells(cells);
        Puzzle {
            word: row.word,
            difficulty: row.difficulty,
            definition: row.definition,
            equivalents: row.equivalents,
            sentence: row.sentence,
            etymology: row.etymology,
            entry: row.entry,
        }
    }

    fn to_cells(puzzle: &Puzzle) -> Cells {
        let cells = [
            ("word", puzzle.word.clone()),
            ("definition", puzzle.definition.clone()),
            ("equivalents", puzzle.equivalents.join(", ")),
            ("sentence", puzzle.sentence.clone()),
            ("etymology", puzzle.etymology.clone()),
            ("difficulty", puzzle.difficulty.clone()),
            ("entry", puzzle.entry.clone().unwrap_or_default()),
        ];
        cells.map(|(column, text)| (column.into(), text)).into()
    }

    async fn check(&self, puzzle: Puzzle, purpose: Purpose) -> Result<Puzzle> {
        let puzzle = draft::parse(&view::puzzle(puzzle, None))?;
        // An imported word is allowed only from its day.
        let wait = if purpose == Purpose::Day {
            1.year()
        } else {
            1.day()
        };
        let date = self.context.today().saturating_add(wait);
        let known = self.words.of_puzzles(date, &[&puzzle]).await?;
        draft::require_playable(&puzzle, &known, false)?;
        Ok(puzzle)
    }

    fn reword(setup: &Setup, puzzle: &Puzzle) -> Option<Setup> {
        Some(Setup {
            puzzle: reworded(&setup.puzzle, puzzle),
            answer: setup.answer.clone(),
            target: setup.target.clone(),
        })
    }

    async fn shipped(&self) -> Result<Vec<Puzzle>> {
        let mut puzzles = Vec::new();
        for file in SHIPPED.files() {
            puzzles.extend(serde_json::from_slice::<Vec<Puzzle>>(file.contents())?);
        }
        Ok(puzzles)
    }

    /// A puzzle whose answer the dictionary refuses cannot be played.
    async fn set_up(&self, puzzles: &[&Puzzle], date: Date) -> Result<Vec<Option<Setup>>> {
        let known = self.words.of_puzzles(date, puzzles).await?;
        let set_up = |&puzzle: &&Puzzle| {
            Some(Setup {
                answer: known.get(&puzzle.word)?.clone(),
                target: known.target(puzzle),
                puzzle: puzzle.clone(),
            })
        };
        Ok(puzzles.iter().map(set_up).collect())
    }

    async fn choose(
        &self,
        typed: &str,
        catalogue: &Catalogue<Puzzle>,
        date: Date,
    ) -> Result<Puzzle> {
        let listed = catalogue.get(&normalize(typed)?)?;
        let puzzle = &listed.puzzle;
        let known = self.words.of_puzzles(date, &[puzzle]).await?;
        draft::require_playable(puzzle, &known, listed.is_own)?;
        // It was allowed for a later day.
        if known.get(&puzzle.word).is_none() {
            self.words.allow(&puzzle.word, date).await?;
        }
        Ok(puzzle.clone())
    }

    fn warnings(setup: &Setup) -> Vec<String> {
        draft::warnings(&setup.puzzle, setup.target.is_some())
    }

    async fn apply(
        &self,
        day: &Day<Self>,
        game: &mut define::Game,
        action: &Move,
        turn: Turn,
    ) -> Result<Applied<Outcome>> {
        let before = game.clone();
        let outcome = moves::apply(&day.setup, game, action, turn)?;
        if let Move::Guess { word, .. } = action
            && outcome.guessed == Some(Guessed::Counted(Verdict::Wrong))
            && self.meanings.is_near(&day.puzzle_id, word).await
        {
            game.mark_near();
        }
        Ok(Applied {
            outcome,
            is_change: *game != before,
        })
    }

    fn scores(&self, game: &define::Game, closes_at: i64) -> Vec<ContestScore> {
        let ranked = game.ranked(closes_at);
        ranked.map_or(Vec::new(), |ranked| ranked.contest_scores().into())
    }

    fn order_input(&self, word: &str, cycle: usize) -> (&'static str, String) {
        ("define schedule", format!("{cycle} {word}"))
    }
}
