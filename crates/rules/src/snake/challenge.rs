use super::{Board, Heading, Illegal, LIVES, Play, Snake, Word};
use crate::random::SplitMix64;

pub const CHALLENGE_WORDS: usize = 12;
/// Par is the middle score of so many games, in which the computer weighs so many words a turn.
const PAR_GAMES: usize = 15;
const PAR_WORDS_WEIGHED: usize = 25;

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

    /// The score of a sensible computer, which thinks of a few common words and avoids a crash if it can.
    pub fn par(&self, common: &[Word], seed: u64) -> u32 {
        let mut random = SplitMix64::new(seed);
        let mut scores =
            Vec::from_iter((0..PAR_GAMES).map(|_| self.clone().play_sensibly(common, &mut random)));
        scores.sort();
        scores[PAR_GAMES / 2]
    }

    fn play_sensibly(mut self, common: &[Word], random: &mut SplitMix64) -> u32 {
        while !self.is_over() && !common.is_empty() {
            let weighed =
                (0..PAR_WORDS_WEIGHED).map(|_| common[random.below(common.len())].clone());
            let weighed = Vec::from_iter(weighed);
            let best = self
                .board
                .best_by(0, &weighed, &self.used, |play| (!play.crashed, play.points));
            if best.is_none_or(|(word, _)| self.play(word).is_err()) {
                break;
            }
        }
        self.score
    }

    /// The word that would score most this turn; of equals, one that does not crash.
    pub fn best_word<'a>(&self, dictionary: &'a [Word]) -> Option<(&'a Word, Play)> {
        self.board.best_by(0, dictionary, &self.used, |play| {
            (play.points, !play.crashed)
        })
    }
}
