use super::{Cell, Heading};

/// A power of two above the board's 81 cells.
const RING: usize = 128;

/// A snake, kept in a ring buffer so that the search for the best word can copy it cheaply.
#[derive(Debug, Clone, Copy)]
pub struct Snake {
    ring: [Cell; RING],
    head: usize,
    length: usize,
    /// One bit a cell.
    pub(super) occupied: u128,
    pub heading: Heading,
}

impl Snake {
    pub(super) fn new(head_first: [Cell; 3], heading: Heading) -> Self {
        let mut snake = Self {
            ring: [0; RING],
            head: 0,
            length: 0,
            occupied: 0,
            heading,
        };
        head_first
            .into_iter()
            .rev()
            .for_each(|cell| snake.grow_into(cell));
        snake
    }

    /// Its cells, head first.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(|offset| self.cell(offset))
    }

    pub(super) fn head(&self) -> Cell {
        self.cell(0)
    }

    pub(super) fn tail(&self) -> Cell {
        self.cell(self.length - 1)
    }

    pub(super) fn grow_into(&mut self, cell: Cell) {
        self.head = (self.head + RING - 1) % RING;
        self.ring[self.head] = cell;
        self.length += 1;
        self.occupied |= 1 << cell;
    }

    pub(super) fn move_into(&mut self, cell: Cell) {
        self.occupied &= !(1 << self.tail());
        self.length -= 1;
        self.grow_into(cell);
    }

    fn cell(&self, offset: usize) -> Cell {
        self.ring[(self.head + offset) % RING]
    }
}
