//! What each move does to a game. A move comes with what the dictionary says of its words.

use wordhall_daily::Turn;
use wordhall_proto::dictionary::v1::Word;
use wordhall_rules::define::{
    Attempt, AttemptKind, BonusRefusal, GUESSES, Game, GameOver, GoldWord, Guessed, Resolved,
};
use wordhall_runtime::{Error, Reason, Result, input};

use crate::game::Setup;

pub enum Move {
    Guess {
        word: String,
        resolved: Option<Resolved>,
        /// The latest clue that the player has seen.
        clue: Option<u32>,
    },
    Pass {
        clue: Option<u32>,
    },
    BonusGuess {
        number: usize,
        word: String,
        /// A failure is told only to a player who has an attempt to make.
        resolved: Result<Option<Resolved>>,
    },
    BonusHint {
        neighbors: Vec<Word>,
    },
    SkipBonus,
}

#[derive(Default)]
pub struct Outcome {
    pub guessed: Option<Guessed>,
    /// `None` for a bonus guess too, if the dictionary lacks its word.
    pub attempt: Option<Attempt>,
}

pub fn apply(setup: &Setup, game: &mut Game, action: &Move, turn: Turn) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    match action {
        Move::Guess {
            word,
            resolved,
            clue,
        } => {
            // A repeat may be this very guess, sent again after its reply was lost.
            if !game.guesses.iter().any(|guess| guess.word == *word) {
                require_clue(game, *clue)?;
            }
            let guessed = game.guess(&setup.answer, word, resolved.as_ref(), turn.now);
            outcome.guessed = Some(guessed.map_err(game_over)?);
        }
        Move::Pass { .. } if turn.repeats.is_some() => {}
        Move::Pass { clue } => {
            require_clue(game, *clue)?;
            game.pass(turn.now).map_err(game_over)?;
        }
        Move::BonusGuess {
            number,
            word,
            resolved,
        } => {
            // Eligibility comes before the word, or the reply would tell a player who has not won
            // what the answer is.
            let target = bonus_target(game, setup)?;
            let kind = game
                .bonus
                .check_attempt(game.bonus_attempts(), *number, word);
            if let AttemptKind::Retry(attempt) = kind.map_err(refuse)? {
                outcome.attempt = Some(attempt.clone());
            } else if let Some(word) = resolved.clone()? {
                let attempt = game.bonus.score(target, word, turn.now);
                outcome.attempt = Some(attempt.map_err(refuse)?);
            }
        }
        Move::BonusHint { neighbors } => {
            let target = bonus_target(game, setup)?;
            let gold = neighbors.iter().map(|word| GoldWord {
                spelling: &word.spelling,
                rank: word.lex_rank,
                common: word.common,
            });
            let earned = game.bonus_attempts();
            game.bonus
                .take_hint(earned, target, gold.collect())
                .map_err(refuse)?;
        }
        Move::SkipBonus => {
            bonus_target(game, setup)?;
            game.bonus.skipped = true;
        }
    }
    Ok(outcome)
}

/// Refuses a move that was meant for another clue than the latest, or for a game that has ended.
fn require_clue(game: &Game, meant_for: Option<u32>) -> Result<()> {
    let Some(clue) = meant_for else {
        return Ok(());
    };
    let clue = input::within("clue", clue, 1..=GUESSES)?;
    if clue != game.open_clues() || game.finished_at().is_some() {
        return Err(
            Reason::StaleMove.because("the game has moved on since that clue; fetch it again")
        );
    }
    Ok(())
}

/// The day's target, for a game that has earned a bonus round.
fn bonus_target<'a>(game: &Game, setup: &'a Setup) -> Result<&'a Resolved> {
    if game.bonus_attempts() == 0 {
        return Err(
            Reason::NotEligible.because("the bonus round needs a win in fewer than six guesses")
        );
    }
    let no_target = || {
        Reason::TargetNotFound
            .because("this word has no dictionary entry, so it has no bonus round")
    };
    setup.target.as_ref().ok_or_else(no_target)
}

fn game_over(over: GameOver) -> Error {
    Reason::GameOver.because(over)
}

fn refuse(refusal: BonusRefusal) -> Error {
    match refusal {
        BonusRefusal::NoAttemptsLeft => {
            Reason::NoAttemptsLeft.because("this bonus round has no attempts left")
        }
        BonusRefusal::WrongAttempt { next } => {
            Reason::WrongAttempt.because(format_args!("the next attempt is number {next}"))
        }
        BonusRefusal::SameWord => {
            Reason::SameWord.because("that is the day's word itself, or a form of it")
        }
        BonusRefusal::AlreadyGuessed => {
            Reason::AlreadyGuessed.because("that entry was already scored in this round")
        }
        BonusRefusal::NoGoldWordLeft => Reason::NoHint.because("no gold word is left"),
    }
}
