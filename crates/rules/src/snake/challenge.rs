use super::{Board, Heading, Illegal, LIVES, Play, Snake, Word};

pub const CHALLENGE_WORDS: usize = 12;

/// One player's Daily Challenge.
#[derive(Debug, Clone)]
pub struct Challenge {
    pub board: Board,
    pub score: u32,
    pub lives: u32,
    used: Vec<String>,
}

impl Challenge {
    pub fn new(seed: u64) -> Self {
        let board = Board::new(seed, vec![Snake::new([40, 39, 38], Heading::Right)]);
        Self {
            board,
            score: 0,
            lives: LIVES,
            used: Vec::with_capacity(CHALLENGE_WORDS),
        }
    }

    pub fn is_over(&self) -> bool {
        self.lives == 0 || self.used.len() == CHALLENGE_WORDS
    }

    /// Plays a word, or refuses it and changes nothing.
    pub fn play(&mut self, word: &Word) -> Result<Play, Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        word.check(&self.used)?;
        let play = self.board.play(0, &word.letters);
        self.score += play.points;
        self.lives -= u32::from(play.crashed);
        self.used.push(word.spelling.clone());
        Ok(play)
    }

    /// The word that would score most this turn; of equals, one that does not crash.
    pub fn best_word<'a>(&self, dictionary: &'a [Word]) -> Option<(&'a Word, Play)> {
        self.board.best_by(0, dictionary, &self.used, |play| {
            (play.points, !play.crashed)
        })
    }
}
