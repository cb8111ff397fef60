//! An editor's trial game. Each call plays all its moves from the start, so nothing is stored.

use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::{self, GUESSES, Guessed};
use wordhall_runtime::{Reason, Result, input};

use super::bonus;
use crate::DefineGame;
use crate::store::days::Day;
use crate::words::{KnownWords, normalize};

impl DefineGame {
    pub(crate) async fn preview_day(
        &self,
        request: PreviewDayRequest,
    ) -> Result<PreviewDayResponse> {
        let moves = [&request.guesses[..], &request.bonus_guesses].concat();
        input::within("the number of moves", moves.len(), 0..=2 * GUESSES)?;
        let day = self.schedule.day_or_forecast(&request.date).await?;
        let known = self.words.look_up(day.date, moves).await?;
        let mut trial = Trial {
            day: &day,
            known,
            now: self.context.now(),
            game: define::Game::default(),
        };
        let mut last_move = Ok(());
        for typed in &request.guesses {
            last_move = trial.guess(typed);
        }
        for typed in &request.bonus_guesses {
            last_move = trial.guess_neighbor(typed);
        }
        Ok(PreviewDayResponse {
            game: Some(self.view(&day, &trial.game).await?),
            refused: last_move.err().map(|error| error.message),
        })
    }
}

struct Trial<'a> {
    day: &'a Day,
    known: KnownWords,
    now: i64,
    game: define::Game,
}

impl Trial<'_> {
    fn guess(&mut self, typed: &str) -> Result<()> {
        let over = |over| Reason::GameOver.because(over);
        if typed.is_empty() {
            return self.game.pass(self.now).map_err(over);
        }
        let word = self.resolve(typed)?;
        match self
            .game
            .guess(&self.day.answer, &word.spelling, Some(&word), self.now)
            .map_err(over)?
        {
            Guessed::Repeat => Err(Reason::AlreadyGuessed.because("that word was guessed already")),
            _ => Ok(()),
        }
    }

    fn guess_neighbor(&mut self, typed: &str) -> Result<()> {
        let target = bonus::target(&self.game, self.day)?;
        if self.game.bonus.is_over(self.game.bonus_attempts()) {
            return Err(bonus::refuse(define::BonusRefusal::NoAttemptsLeft));
        }
        let word = self.resolve(typed)?;
        self.game
            .bonus
            .score(target, word, self.now)
            .map_err(bonus::refuse)?;
        Ok(())
    }

    fn resolve(&self, typed: &str) -> Result<define::Resolved> {
        let word = self.known.get(&normalize(typed)?).cloned();
        word.ok_or_else(|| Reason::InvalidGuess.because("that word is not in the dictionary"))
    }
}
