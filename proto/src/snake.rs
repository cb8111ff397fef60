//! Between the snake's rules and its messages, for the services that play it.

use wordhall_rules::snake;

use crate::common::v1::{Board, Heading, Play};
use crate::dictionary::v1::Word;

impl Board {
    pub fn seen_from(board: &snake::Board, seat: usize) -> Self {
        let cells = |seat: usize| {
            board
                .snakes()
                .get(seat)
                .into_iter()
                .flat_map(|snake| snake.cells().map(u32::from))
        };
        let heading = match board.snakes()[seat].heading {
            snake::Heading::Up => Heading::Up,
            snake::Heading::Down => Heading::Down,
            snake::Heading::Left => Heading::Left,
            snake::Heading::Right => Heading::Right,
        };
        Self {
            snake: cells(seat).collect(),
            heading: heading.into(),
            apples: board.apples().iter().copied().map(u32::from).collect(),
            rocks: board.rocks().iter().copied().map(u32::from).collect(),
            opponent: cells(1 - seat).collect(),
            steering: None,
        }
    }

    pub fn steered_by(self, letters: Option<&str>) -> Self {
        Self {
            steering: letters.map(Into::into),
            ..self
        }
    }
}

impl Play {
    pub fn of(word: String, play: snake::Play) -> Self {
        Self {
            word,
            points: play.points,
            apples: play.apples,
            steps: play.steps,
            crashed: play.crashed,
        }
    }
}

impl From<Word> for snake::Word {
    fn from(word: Word) -> Self {
        Self {
            letters: snake::letters(&word.letters, &word.rarities),
            spelling: word.spelling,
            valid: word.valid,
        }
    }
}
