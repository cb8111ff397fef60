use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Board, Heading, Illegal, LIVES, Play, Snake, Word};

/// Turns for each side.
pub const DUEL_WORDS: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    /// How many common words the AI weighs in a turn.
    pub fn words_weighed(self) -> usize {
        match self {
            Self::Easy => 5,
            Self::Normal => 25,
            Self::Hard => 500,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Winner(usize),
    Draw,
}

/// Two snakes on one board, in seats 0 and 1.
#[derive(Debug, Clone)]
pub struct Duel {
    pub board: Board,
    pub scores: [u32; 2],
    pub lives: [u32; 2],
    first: usize,
    turns: usize,
    resigned: Option<usize>,
    used: Vec<String>,
}

impl Duel {
    pub fn new(seed: u64, first: usize) -> Self {
        let snakes = vec![
            Snake::new([21, 20, 19], Heading::Right),
            Snake::new([59, 60, 61], Heading::Left),
        ];
        let board = Board::new(seed, snakes);
        Self {
            board,
            scores: [0; 2],
            lives: [LIVES; 2],
            first,
            turns: 0,
            resigned: None,
            used: Vec::new(),
        }
    }

    /// The seat whose turn it is.
    pub fn mover(&self) -> usize {
        self.seat_of_turn(self.turns)
    }

    /// Turns are counted from 0.
    pub fn seat_of_turn(&self, turn: usize) -> usize {
        (self.first + turn) % 2
    }

    pub fn rematch_starter(&self) -> usize {
        1 - self.first
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(loser) = self
            .resigned
            .or_else(|| self.lives.iter().position(|&lives| lives == 0))
        {
            return Some(Outcome::Winner(1 - loser));
        }
        (self.turns == 2 * DUEL_WORDS).then(|| match self.scores[0].cmp(&self.scores[1]) {
            Ordering::Greater => Outcome::Winner(0),
            Ordering::Less => Outcome::Winner(1),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// Plays the mover's word, or refuses it and changes nothing.
    pub fn play(&mut self, word: &Word) -> Result<Play, Illegal> {
        self.check_running()?;
        word.check(&self.used)?;
        let seat = self.mover();
        let play = self.board.play(seat, &word.letters);
        self.scores[seat] += play.points;
        self.lives[seat] -= u32::from(play.crashed);
        self.used.push(word.spelling.clone());
        self.turns += 1;
        Ok(play)
    }

    /// The mover let the deadline pass, which costs the turn and a life.
    pub fn miss_turn(&mut self) -> Result<(), Illegal> {
        self.check_running()?;
        self.lives[self.mover()] -= 1;
        self.turns += 1;
        Ok(())
    }

    pub fn resign(&mut self, seat: usize) -> Result<(), Illegal> {
        self.check_running()?;
        self.resigned = Some(seat);
        Ok(())
    }

    /// The AI's choice: the best of as many unused `common` words as its level weighs, crashing
    /// only if all do.
    pub fn choose<'a>(&self, level: Level, common: &'a [Word]) -> Option<&'a Word> {
        let unused = common
            .iter()
            .enumerate()
            .filter(|(_, word)| word.check(&self.used).is_ok());
        let (last, _) = unused.take(level.words_weighed()).last()?;
        let best = self
            .board
            .best_by(self.mover(), &common[..=last], &self.used, |play| {
                (!play.crashed, play.points)
            });
        best.map(|(word, _)| word)
    }

    fn check_running(&self) -> Result<(), Illegal> {
        self.outcome().map_or(Ok(()), |_| Err(Illegal::GameOver))
    }
}
