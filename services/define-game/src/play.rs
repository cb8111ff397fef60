//! The six guesses.

use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::{GameOver, Guessed, Verdict};
use wordhall_runtime::{Error, Reason, Result, input};

use crate::games::Stored;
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
        let guess = |stored: &mut Stored| {
            stored
                .game
                .guess(&day.answer, &word, resolved.as_ref(), self.context.now())
                .map_err(refuse)
        };
        let (guessed, game) = self
            .games
            .update(&player, day.date, request.request_id.as_deref(), guess)
            .await?;
        let outcome = match guessed {
            Guessed::Counted(Verdict::Correct) => Outcome::Correct,
            Guessed::Counted(_) => Outcome::Wrong,
            Guessed::Repeat => Outcome::AlreadyGuessed,
            Guessed::UnknownWord => Outcome::WordNotFound,
        };
        Ok(GuessResponse {
            outcome: outcome.into(),
            game: Some(self.view(&day, &game).await?),
        })
    }

    pub(crate) async fn pass(&self, request: PassRequest) -> Result<PassResponse> {
        let player = input::player(request.player)?;
        let day = self.schedule.day_by_id(&request.word_id).await?;
        let pass = |stored: &mut Stored| {
            let is_repeat = stored.request_ids.contains(&request.request_id);
            if is_repeat {
                Ok(())
            } else {
                stored.game.pass(self.context.now()).map_err(refuse)
            }
        };
        let ((), game) = self
            .games
            .update(&player, day.date, Some(&request.request_id), pass)
            .await?;
        Ok(PassResponse {
            game: Some(self.view(&day, &game).await?),
        })
    }
}

fn refuse(over: GameOver) -> Error {
    Reason::GameOver.because(over)
}
