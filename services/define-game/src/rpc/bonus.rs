//! The bonus round.

use wordhall_proto::define_game::v1::*;
use wordhall_rules::define::{
    self, AttemptKind, BonusRefusal, GoldWord, NEIGHBORS_SHOWN, Resolved,
};
use wordhall_runtime::{Error, Reason, Result, input};

use crate::store::days::Day;
use crate::store::games::StoredGame;
use crate::{DefineGame, view, words};

impl DefineGame {
    pub(crate) async fn check_bonus_guess(
        &self,
        request: CheckBonusGuessRequest,
    ) -> Result<CheckBonusGuessResponse> {
        let player = input::player(request.player)?;
        let day = self.schedule.day_by_id(&request.word_id).await?;
        let number = usize::try_from(request.attempt_number).unwrap_or(0);
        let word = words::normalize(&request.guess);
        let resolved = match &word {
            Ok(word) => self.words.resolve(day.date, word).await,
            Err(malformed) => Err(malformed.clone()),
        };
        let attempt = |StoredGame { game, .. }: &mut StoredGame| {
            // Eligibility comes before the word, or the reply would tell a player who has not won
            // what the answer is.
            let target = target(game, &day)?;
            let kind = game.bonus.check_attempt(
                game.bonus_attempts(),
                number,
                word.as_deref().unwrap_or_default(),
            );
            if let AttemptKind::Retry(attempt) = kind.map_err(refuse)? {
                return Ok(Some(view::bonus_result(attempt, target)));
            }
            let Some(word) = resolved.clone()? else {
                return Ok(None);
            };
            let attempt = game
                .bonus
                .score(target, word, self.context.now())
                .map_err(refuse)?;
            Ok(Some(view::bonus_result(&attempt, target)))
        };
        let (result, _) = self
            .games
            .update(
                &player,
                day.date,
                request.request_id.as_deref(),
                None,
                attempt,
            )
            .await?;
        Ok(CheckBonusGuessResponse { result })
    }

    pub(crate) async fn take_bonus_hint(
        &self,
        request: TakeBonusHintRequest,
    ) -> Result<TakeBonusHintResponse> {
        let player = input::player(request.player)?;
        let day = self.schedule.day_by_id(&request.word_id).await?;
        let neighbors = match &day.target {
            Some(target) => {
                self.words
                    .neighbors(day.date, target, NEIGHBORS_SHOWN)
                    .await?
            }
            None => Vec::new(),
        };
        let hint = |StoredGame { game, .. }: &mut StoredGame| {
            let target = target(game, &day)?;
            let earned = game.bonus_attempts();
            let gold = neighbors.iter().map(|word| GoldWord {
                spelling: &word.spelling,
                rank: word.lex_rank,
                common: word.common,
            });
            game.bonus
                .take_hint(earned, target, gold.collect())
                .map_err(refuse)
        };
        let ((), game) = self
            .games
            .update(&player, day.date, None, None, hint)
            .await?;
        Ok(TakeBonusHintResponse {
            game: Some(self.view(&day, &game).await?),
        })
    }

    pub(crate) async fn skip_bonus(&self, request: SkipBonusRequest) -> Result<SkipBonusResponse> {
        let player = input::player(request.player)?;
        let day = self.schedule.day_by_id(&request.word_id).await?;
        let skip = |StoredGame { game, .. }: &mut StoredGame| {
            target(game, &day).map(|_| game.bonus.skipped = true)
        };
        let ((), game) = self
            .games
            .update(&player, day.date, None, None, skip)
            .await?;
        Ok(SkipBonusResponse {
            game: Some(self.view(&day, &game).await?),
        })
    }
}

/// The day's target, for a game that has earned a bonus round.
pub(super) fn target<'a>(game: &define::Game, day: &'a Day) -> Result<&'a Resolved> {
    if game.bonus_attempts() == 0 {
        return Err(
            Reason::NotEligible.because("the bonus round needs a win in fewer than six guesses")
        );
    }
    let no_target = || {
        Reason::TargetNotFound
            .because("this word has no dictionary entry, so it has no bonus round")
    };
    day.target.as_ref().ok_or_else(no_target)
}

pub(super) fn refuse(refusal: BonusRefusal) -> Error {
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
