//! What a game gives the runner.

use std::collections::HashMap;

use jiff::civil::Date;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wordhall_proto::common::v1::Byline;
use wordhall_proto::leaderboard::v1::Evidence;
use wordhall_rules::daily::{ContestScore, Play};
use wordhall_runtime::Result;

use crate::Catalogue;

/// A puzzle as a row of a sheet, or a form, by column.
pub type Cells = HashMap<String, String>;

/// Empty if it is missing.
pub fn cell<'a>(cells: &'a Cells, column: &str) -> &'a str {
    cells.get(column).map_or("", |text| text.trim())
}

/// What a puzzle is made for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Day,
    /// To be reached by a code.
    Custom,
}

/// A game's puzzles and moves. Its methods do the look-ups that its pure rules need.
pub trait Game: Sized + Send + Sync + 'static {
    /// A puzzle as its editor writes it.
    type Puzzle: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// All that decides a day's games. It is stored when the day is first used.
    type Setup: Serialize + DeserializeOwned + Send + Sync;
    type Play: Play;
    type Move: Send + Sync;
    type Outcome: Send;

    /// Of its calendar, such as `define` or `letters.vi`.
    fn name(&self) -> &'static str;

    /// The contest in which its streak is counted.
    fn contest_id(&self) -> &'static str {
        self.name()
    }

    /// Names a puzzle for good, and stands for it in the calendar.
    fn puzzle_id(puzzle: &Self::Puzzle) -> &str;

    /// Leaves every fault for [`check`](Self::check) to name.
    fn from_cells(cells: &Cells) -> Self::Puzzle;

    fn to_cells(puzzle: &Self::Puzzle) -> Cells;

    /// The puzzle as it will be stored, or a failure that tells its author what is wrong.
    fn check(
        &self,
        puzzle: Self::Puzzle,
        purpose: Purpose,
    ) -> impl Future<Output = Result<Self::Puzzle>> + Send;

    /// Brings a day that has begun up to date with its puzzle, unless that would change its answer.
    fn reword(_setup: &Self::Setup, _puzzle: &Self::Puzzle) -> Option<Self::Setup> {
        None
    }

    /// What anybody may be told of a day that has closed.
    fn closed_answer(puzzle_id: &str) -> Option<String> {
        Some(puzzle_id.into())
    }

    fn shipped(&self) -> impl Future<Output = Result<Vec<Self::Puzzle>>> + Send;

    /// For each puzzle, its setup on `date`, or `None` if it cannot be played then.
    fn set_up(
        &self,
        puzzles: &[&Self::Puzzle],
        date: Date,
    ) -> impl Future<Output = Result<Vec<Option<Self::Setup>>>> + Send;

    /// The puzzle that an editor means by `typed`, ready to be played on `date`.
    fn choose(
        &self,
        typed: &str,
        catalogue: &Catalogue<Self::Puzzle>,
        date: Date,
    ) -> impl Future<Output = Result<Self::Puzzle>> + Send;

    /// A puzzle for a day to which none can be dealt.
    fn draw(
        &self,
        _recent_ids: Vec<String>,
    ) -> impl Future<Output = Result<Option<Self::Puzzle>>> + Send {
        async { Ok(None) }
    }

    /// What an editor should look at before the day begins.
    fn warnings(_setup: &Self::Setup) -> Vec<String> {
        Vec::new()
    }

    fn apply(
        &self,
        day: &Day<Self>,
        play: &mut Self::Play,
        action: &Self::Move,
        turn: Turn,
    ) -> impl Future<Output = Result<Applied<Self::Outcome>>> + Send;

    /// What a play that ended before `closes_at` counts for, the game's own contest first.
    fn scores(&self, play: &Self::Play, closes_at: i64) -> Vec<ContestScore>;

    /// What fair play can judge a finished play by, besides its guesses and hints.
    fn evidence(_play: &Self::Play) -> Evidence {
        Evidence::default()
    }

    /// The text from which the secret gives a puzzle its place in a cycle, and that text's purpose.
    fn order_input(&self, puzzle_id: &str, cycle: usize) -> (&'static str, String) {
        let input = format!("{} {cycle} {puzzle_id}", self.name());
        ("daily word schedule", input)
    }
}

/// A day's puzzle, or one without a day, which has the date on which it was made.
pub struct Day<G: Game> {
    pub date: Date,
    pub purpose: Purpose,
    /// Empty for a day that has not begun.
    pub public_id: String,
    pub puzzle_id: String,
    pub version: i64,
    pub setup: G::Setup,
    pub byline: Byline,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub now: i64,
    /// If this request has made a move before: how many guesses and hints preceded that.
    pub repeats: Option<usize>,
}

pub struct Applied<Outcome> {
    pub outcome: Outcome,
    /// The play has to be stored.
    pub is_change: bool,
}
