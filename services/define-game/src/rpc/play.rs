//! The six guesses, and the bonus round.

use std::sync::Arc;

use wordhall_daily::{Day, MoveRequest, Place, Played, Purpose};
use wordhall_proto::common::v1::{Origin, Player};
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::{Guessed, NEIGHBORS_SHOWN, Verdict};
use wordhall_runtime::{Result, input};

use crate::game::Define;
use crate::moves::Move;
use crate::{DefineGame, view, words};

impl DefineGame {
    pub(crate) async fn get_game(&self, request: GetGameRequest) -> Result<GetGameResponse> {
        let place = match request.code {
            Some(code) => Place::Code(code),
            None => Place::Day(self.context.playable_day(&request.date)?),
        };
        let player = Player {
            id: request.player_id,
            ..Player::default()
        };
        let saved = self.daily.load(&player, place).await?;
        Ok(GetGameResponse {
            game: Some(self.view(&saved.day, &saved.play).await?),
            request_ids: saved.requests.into_iter().map(|made| made.id).collect(),
        })
    }

    pub(crate) async fn guess(&self, request: GuessRequest) -> Result<GuessResponse> {
        let day = self.day_of(&request.word_id).await?;
        let word = words::normalize(&request.guess)?;
        let guess = Move::Guess {
            resolved: match word == day.puzzle_id {
                true => Some(day.setup.answer.clone()),
                false => self.words.resolve(day.date, &word).await?,
            },
            word,
            clue: request.clue,
        };
        let played = self
            .make_move(
                request.player,
                &day,
                guess,
                request.request_id,
                request.origin,
            )
            .await?;
        let outcome = match played.outcome.guessed {
            Some(Guessed::Counted(Verdict::Correct)) => Outcome::Correct,
            Some(Guessed::Counted(_)) => Outcome::Wrong,
            Some(Guessed::Repeat) => Outcome::AlreadyGuessed,
            Some(Guessed::UnknownWord) | None => Outcome::WordNotFound,
        };
        Ok(GuessResponse {
            outcome: outcome.into(),
            game: self.game_after(&played).await?,
        })
    }

    pub(crate) async fn pass(&self, request: PassRequest) -> Result<PassResponse> {
        let day = self.day_of(&request.word_id).await?;
        let pass = Move::Pass { clue: request.clue };
        let played = self
            .make_move(
                request.player,
                &day,
                pass,
                Some(request.request_id),
                request.origin,
            )
            .await?;
        Ok(PassResponse {
            game: self.game_after(&played).await?,
        })
    }

    pub(crate) async fn check_bonus_guess(
        &self,
        request: CheckBonusGuessRequest,
    ) -> Result<CheckBonusGuessResponse> {
        let day = self.day_of(&request.word_id).await?;
        let word = words::normalize(&request.guess);
        let guess = Move::BonusGuess {
            number: usize::try_from(request.attempt_number).unwrap_or(0),
            resolved: match &word {
                Ok(word) => self.words.resolve(day.date, word).await,
                Err(malformed) => Err(malformed.clone()),
            },
            word: word.unwrap_or_default(),
        };
        let Played { outcome, saved } = self
            .make_move(request.player, &day, guess, request.request_id, None)
            .await?;
        let scored = outcome.attempt.zip(saved.day.setup.target.as_ref());
        Ok(CheckBonusGuessResponse {
            result: scored.map(|(attempt, target)| view::bonus_result(&attempt, target)),
        })
    }

    pub(crate) async fn take_bonus_hint(
        &self,
        request: TakeBonusHintRequest,
    ) -> Result<TakeBonusHintResponse> {
        let day = self.day_of(&request.word_id).await?;
        let neighbors = match &day.setup.target {
            Some(target) => {
                self.words
                    .neighbors(day.date, target, NEIGHBORS_SHOWN)
                    .await?
            }
            None => Vec::new(),
        };
        let hint = Move::BonusHint { neighbors };
        let played = self
            .make_move(request.player, &day, hint, None, None)
            .await?;
        Ok(TakeBonusHintResponse {
            game: self.game_after(&played).await?,
        })
    }

    pub(crate) async fn skip_bonus(&self, request: SkipBonusRequest) -> Result<SkipBonusResponse> {
        let day = self.day_of(&request.word_id).await?;
        let played = self
            .make_move(request.player, &day, Move::SkipBonus, None, None)
            .await?;
        Ok(SkipBonusResponse {
            game: self.game_after(&played).await?,
        })
    }

    /// A puzzle without a day has its code as its id.
    async fn day_of(&self, word_id: &String) -> Result<Arc<Day<Define>>> {
        input::required("wordId", word_id.chars().next())?;
        if is_code(word_id) {
            return Ok(self.daily.custom_puzzle(word_id).await?.0);
        }
        self.daily.day(self.daily.date_of(word_id).await?).await
    }

    async fn make_move(
        &self,
        player: Option<Player>,
        day: &Day<Define>,
        action: Move,
        request_id: Option<String>,
        origin: Option<Origin>,
    ) -> Result<Played<Define>> {
        let request = MoveRequest {
            player: input::player(player)?,
            action,
            request_id,
            origin,
        };
        let place = match day.purpose {
            Purpose::Day => Place::Day(day.date),
            Purpose::Custom => Place::Code(day.public_id.clone()),
        };
        self.daily.play(place, request).await
    }

    async fn game_after(&self, played: &Played<Define>) -> Result<Option<Game>> {
        Ok(Some(
            self.view(&played.saved.day, &played.saved.play).await?,
        ))
    }
}

fn is_code(word_id: &str) -> bool {
    word_id.split('-').map(str::len).eq([4, 4, 4])
}
