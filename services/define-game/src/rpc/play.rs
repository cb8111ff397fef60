//! The six guesses.

use futures::future::try_join;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::{self, GUESSES, GameOver, Guessed, Verdict};
use wordhall_runtime::{Error, Reason, Result, input};

use crate::store::games::StoredGame;
use crate::{DefineGame, words};

impl DefineGame {
    pub(crate) async fn get_game(&self, request: GetGameRequest) -> Result<GetGameResponse> {
        let day = self
            .schedule
            .day(self.context.playable_day(&request.date)?)
            .await?;
        let stored = self.games.load(&request.player_id, day.date).await?;
        Ok(GetGameResponse {
            game: Some(self.view(&day, &stored.game).await?),
            request_ids: stored.request_ids,
        })
    }

    pub(crate) async fn guess(&self, request: GuessRequest) -> Result<GuessResponse> {
        let player = input::player(request.player)?;
        let day = self.schedule.day_by_id(&request.word_id).await?;
        let word = words::normalize(&request.guess)?;
        let resolved = self.words.resolve(day.date, &word).await?;
        let guess = |StoredGame { game, .. }: &mut StoredGame| {
            // A repeat may be this very guess, sent again after its reply was lost.
            if !game.guesses.iter().any(|guess| guess.word == word) {
                require_clue(game, request.clue)?;
            }
            game.guess(&day.answer, &word, resolved.as_ref(), self.context.now())
                .map_err(refuse)
        };
        let update = self.games.update(
            &player,
            day.date,
            request.request_id.as_deref(),
            request.origin.as_ref(),
            guess,
        );
        let ((guessed, game), puzzle) = try_join(update, self.corrections.puzzle(&day)).await?;
        let outcome = match guessed {
            Guessed::Counted(Verdict::Correct) => Outcome::Correct,
            Guessed::Counted(_) => Outcome::Wrong,
            Guessed::Repeat => Outcome::AlreadyGuessed,
            Guessed::UnknownWord => Outcome::WordNotFound,
        };
        Ok(GuessResponse {
            outcome: outcome.into(),
            game: Some(self.view_as_worded(&day, &puzzle, &game).await?),
        })
    }

    pub(crate) async fn pass(&self, request: PassRequest) -> Result<PassResponse> {
        let player = input::player(request.player)?;
        let day = self.schedule.day_by_id(&request.word_id).await?;
        let pass = |stored: &mut StoredGame| {
            if stored.request_ids.contains(&request.request_id) {
                return Ok(());
            }
            require_clue(&stored.game, request.clue)?;
            stored.game.pass(self.context.now()).map_err(refuse)
        };
        let ((), game) = self
            .games
            .update(
                &player,
                day.date,
                Some(&request.request_id),
                request.origin.as_ref(),
                pass,
            )
            .await?;
        Ok(PassResponse {
            game: Some(self.view(&day, &game).await?),
        })
    }
}

/// Refuses a move that was meant for another clue than the latest, or for a game that has ended.
fn require_clue(game: &define::Game, meant_for: Option<u32>) -> Result<()> {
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

fn refuse(over: GameOver) -> Error {
    Reason::GameOver.because(over)
}
