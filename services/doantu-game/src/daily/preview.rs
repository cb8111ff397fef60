//! A daily word as an editor tries it.

use wordhall_proto::doantu_game::v1::*;
use wordhall_rules::doantu::Round;
use wordhall_runtime::{Result, input};

use crate::moves::Move;
use crate::scorer::Occasion;
use crate::variant::GameVariant;
use crate::{DoantuGame, view};

const MAX_PREVIEW_GUESSES: usize = 200;
const NEAREST_IN_A_PREVIEW: usize = 50;

impl DoantuGame {
    pub(crate) async fn preview_daily_word(
        &self,
        request: PreviewDailyWordRequest,
    ) -> Result<PreviewDailyWordResponse> {
        let game = GameVariant::of(request.variant())?;
        input::within(
            "the number of guesses",
            request.guesses.len(),
            0..=MAX_PREVIEW_GUESSES,
        )?;
        let target = self
            .daily(game)
            .day_to_edit(&request.date)
            .await?
            .setup
            .word;
        let mut round = Round {
            target,
            ..Round::default()
        };
        let scorer = self.scorers.on(Occasion::Preview, game);
        let mut refused = None;
        for typed in &request.guesses {
            refused = match game.normalize(typed) {
                Err(malformed) => Some(malformed.message),
                Ok(_) if round.solved => Some("this round is over".into()),
                Ok(word) => match Move::Guess(word).apply(&mut round, &scorer).await?.outcome {
                    Outcome::Scored | Outcome::Solved => None,
                    Outcome::AlreadyGuessed => Some("that word was guessed already".into()),
                    _ => Some("that word is not in the vocabulary".into()),
                },
            };
        }
        let ending = self
            .scorers
            .ending(game, &round, NEAREST_IN_A_PREVIEW)
            .await;
        Ok(PreviewDailyWordResponse {
            round: Some(view::round(&self.context.secret, &round)),
            nearest: ending.nearest,
            refused,
        })
    }
}
