use super::{Heading, Letter, Snake, Word};
use crate::random::SplitMix64;

/// `9 x row + column`, with row 0 at the top.
pub type Cell = u8;

const SIDE: Cell = 9;
const CELLS: usize = 81;
const ROCKS: usize = 4;
const APPLES: usize = 3;

/// What one word did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Play {
    pub points: u32,
    pub apples: u32,
    /// Letters that moved the snake: all of them unless it crashed.
    pub steps: u32,
    pub crashed: bool,
}

#[derive(Debug, Clone)]
pub struct Board {
    snakes: Vec<Snake>,
    rocks: [Cell; ROCKS],
    /// Oldest first.
    apples: Vec<Cell>,
    queue: [Cell; CELLS],
    next_in_queue: usize,
}

impl Board {
    pub(super) fn new(seed: u64, snakes: Vec<Snake>) -> Self {
        let mut queue: [Cell; CELLS] = std::array::from_fn(|cell| cell as Cell);
        SplitMix64::new(seed).shuffle(&mut queue);
        let off_the_head_rows = |cell: &&Cell| {
            snakes
                .iter()
                .all(|snake| snake.head() / SIDE != **cell / SIDE)
        };
        let mut rocks = [0; ROCKS];
        for (rock, cell) in rocks
            .iter_mut()
            .zip(queue.iter().rev().filter(off_the_head_rows))
        {
            *rock = *cell;
        }
        let mut board = Self {
            snakes,
            rocks,
            apples: Vec::with_capacity(APPLES),
            queue,
            next_in_queue: 0,
        };
        board.refill_apples();
        board
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn rocks(&self) -> &[Cell] {
        &self.rocks
    }

    pub fn apples(&self) -> &[Cell] {
        &self.apples
    }

    /// Steers the snake in `seat` through a word, then refills the apples.
    pub(super) fn play(&mut self, seat: usize, letters: &[Letter]) -> Play {
        let mut position = self.position(seat);
        let play = position.steer(letters);
        self.snakes[seat] = position.snake;
        self.apples
            .retain(|&apple| position.apples & (1 << apple) != 0);
        self.refill_apples();
        play
    }

    /// The unused word that ranks highest, the first of equals. It never looks at the queue.
    pub(super) fn best_by<'a, Key: Ord>(
        &self,
        seat: usize,
        candidates: &'a [Word],
        used: &[String],
        rank: impl Fn(Play) -> Key,
    ) -> Option<(&'a Word, Play)> {
        let position = self.position(seat);
        let mut best: Option<(&Word, Play)> = None;
        for word in candidates {
            let play = position.clone().steer(&word.letters);
            if best.is_none_or(|(_, best)| rank(play) > rank(best)) && word.check(used).is_ok() {
                best = Some((word, play));
            }
        }
        best
    }

    fn position(&self, seat: usize) -> Position {
        let opponents = self
            .snakes
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != seat);
        let obstacles = opponents.fold(mask(&self.rocks), |cells, (_, snake)| {
            cells | snake.occupied
        });
        Position {
            snake: self.snakes[seat],
            apples: mask(&self.apples),
            obstacles,
        }
    }

    fn refill_apples(&mut self) {
        let taken = self
            .snakes
            .iter()
            .fold(mask(&self.rocks), |cells, snake| cells | snake.occupied);
        for _ in 0..CELLS {
            if self.apples.len() == APPLES {
                break;
            }
            let cell = self.queue[self.next_in_queue];
            self.next_in_queue = (self.next_in_queue + 1) % CELLS;
            if taken & (1 << cell) == 0 && !self.apples.contains(&cell) {
                self.apples.push(cell);
            }
        }
    }
}

/// All that a player can see when choosing a word.
#[derive(Clone)]
struct Position {
    snake: Snake,
    apples: u128,
    obstacles: u128,
}

impl Position {
    fn steer(&mut self, letters: &[Letter]) -> Play {
        let mut play = Play::default();
        for &letter in letters {
            let heading = self.snake.heading.after(letter);
            let cell = neighbor(self.snake.head(), heading);
            let bit = 1 << cell;
            if (self.obstacles | self.snake.occupied) & bit != 0 && cell != self.snake.tail() {
                return Play {
                    crashed: true,
                    ..play
                };
            }
            self.snake.heading = heading;
            play.steps += 1;
            if self.apples & bit == 0 {
                self.snake.move_into(cell);
                continue;
            }
            self.apples &= !bit;
            self.snake.grow_into(cell);
            play.apples += 1;
            play.points += (20 + 10 * u32::from(letter.rarity)) * play.apples;
        }
        play.points += letters
            .iter()
            .map(|letter| u32::from(letter.rarity))
            .sum::<u32>();
        play
    }
}

fn neighbor(cell: Cell, heading: Heading) -> Cell {
    let (down, right) = match heading {
        Heading::Up => (SIDE - 1, 0),
        Heading::Down => (1, 0),
        Heading::Left => (0, SIDE - 1),
        Heading::Right => (0, 1),
    };
    (cell / SIDE + down) % SIDE * SIDE + (cell % SIDE + right) % SIDE
}

fn mask(cells: &[Cell]) -> u128 {
    cells.iter().fold(0, |mask, cell| mask | 1 << cell)
}
