use std::ops::RangeInclusive;

pub const WORD_LETTERS: RangeInclusive<usize> = 3..=12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    /// The heading after a letter. A turn straight back is ignored.
    pub(super) fn after(self, letter: Letter) -> Self {
        use Heading::*;
        match (self, letter.turn) {
            (_, None)
            | (Up, Some(Down))
            | (Down, Some(Up))
            | (Left, Some(Right))
            | (Right, Some(Left)) => self,
            (_, Some(turn)) => turn,
        }
    }
}

/// What a letter does: where it turns the snake, and what it is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Letter {
    turn: Option<Heading>,
    pub(super) rarity: u8,
}

/// Pairs a word's base letters with their rarities.
pub fn letters(base_letters: &str, rarities: &[u8]) -> Vec<Letter> {
    let turn = |letter| match letter {
        'u' => Some(Heading::Up),
        'd' => Some(Heading::Down),
        'l' => Some(Heading::Left),
        'r' => Some(Heading::Right),
        _ => None,
    };
    rarities
        .iter()
        .zip(base_letters.chars())
        .map(|(&rarity, letter)| Letter {
            turn: turn(letter),
            rarity,
        })
        .collect()
}

pub fn english_rarity(letter: char) -> u8 {
    (1..)
        .zip(["aeinrst", "cdglou", "bhmpy", "fkvw"])
        .find(|(_, group)| group.contains(letter))
        .map_or(5, |(n, _)| n)
}

/// The rarity of a letter that makes up `share` (0 to 1) of a word list.
pub fn rarity_of_share(share: f64) -> u8 {
    (1..)
        .zip([0.06, 0.03, 0.015, 0.005])
        .find(|&(_, floor)| share >= floor)
        .map_or(5, |(rarity, _)| rarity)
}
