//! An editor's trial game. Each call plays all its moves from the start, so nothing is stored.

use wordhall_daily::Turn;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::{self, GUESSES, Guessed};
use wordhall_runtime::{Reason, Result, input};

use crate::DefineGame;
use crate::game::Setup;
use crate::moves::{self, Move};
use crate::words::{KnownWords, normalize};

impl DefineGame {
    pub(crate) async fn preview_day(
        &self,
        request: PreviewDayRequest,
    ) -> Result<PreviewDayResponse> {
        let words = [&request.guesses[..], &request.bonus_guesses].concat();
        input::within("the number of moves", words.len(), 0..=2 * GUESSES)?;
        let day = self.daily.day_to_edit(&request.date).await?;
        let mut trial = Trial {
            setup: &day.setup,
            known: self.words.look_up(day.date, words).await?,
            turn: Turn {
                now: self.context.now(),
                repeats: None,
            },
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
    setup: &'a Setup,
    known: KnownWords,
    turn: Turn,
    game: define::Game,
}

impl Trial<'_> {
    fn guess(&mut self, typed: &str) -> Result<()> {
        if typed.is_empty() {
            return self.apply(Move::Pass { clue: None });
        }
        let resolved = self.resolve(typed)?;
        self.apply(Move::Guess {
            word: resolved.spelling.clone(),
            resolved: Some(resolved),
            clue: None,
        })
    }

    fn guess_neighbor(&mut self, typed: &str) -> Result<()> {
        self.apply(Move::BonusGuess {
            number: self.game.bonus.attempts.len() + 1,
            word: typed.into(),
            resolved: self.resolve(typed).map(Some),
        })
    }

    fn apply(&mut self, action: Move) -> Result<()> {
        let outcome = moves::apply(self.setup, &mut self.game, &action, self.turn)?;
        if outcome.guessed == Some(Guessed::Repeat) {
            return Err(Reason::AlreadyGuessed.because("that word was guessed already"));
        }
        Ok(())
    }

    fn resolve(&self, typed: &str) -> Result<define::Resolved> {
        let word = self.known.get(&normalize(typed)?).cloned();
        word.ok_or_else(|| Reason::InvalidGuess.because("that word is not in the dictionary"))
    }
}
