//! What the RPCs of endless rounds, daily rounds and rooms all need.

use std::time::Duration;

use wordhall_proto::common::v1::Origin;
use wordhall_proto::doantu_game::v1::{Ending, Outcome};
use wordhall_proto::leaderboard::v1::Evidence;
use wordhall_rules::doantu::Round;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Error, Reason, Result, input};
use wordhall_text::is_offensive_in;

use super::seat::CheckedSeat;
use crate::denied_words::DeniedList;
use crate::fixed_round::MoveRequest;
use crate::moves::{Move, Mover, Receipt};
use crate::scorer::Scorer;
use crate::variant::GameVariant;
use crate::{DoantuGame, view};

/// The move has been made by then, so its reply does not wait long for an extra.
pub const EXTRAS_WAIT: Duration = Duration::from_secs(2);

impl DoantuGame {
    pub(super) fn scorer(&self, game: GameVariant) -> Scorer {
        Scorer::new(
            self.similarity.clone(),
            self.denied_words.clone(),
            game.language,
        )
    }

    pub(super) fn mover(&self, game: GameVariant) -> Mover {
        Mover {
            game,
            scorer: self.scorer(game),
            now: self.context.now(),
        }
    }

    /// Checks a move for the round whose id is `round_id`.
    pub(super) fn move_request(
        &self,
        seat: &CheckedSeat,
        action: Move,
        request_id: &str,
        meant_for: Option<String>,
        round_id: &str,
    ) -> Result<MoveRequest> {
        let request_id = input::id("requestId", request_id)?;
        if meant_for.as_ref().is_some_and(|id| id != round_id) {
            return Err(Reason::StaleMove.because("that move was meant for another round"));
        }
        let name = format!("{} {} {request_id}", seat.player.id, action.name());
        Ok(MoveRequest {
            id: self.context.secret.derive_number("move", &name),
            action,
            names_round: meant_for.is_some(),
            player_id: None,
        })
    }

    /// Checks a word that a player chose for a room, or an editor for a day.
    pub(super) async fn chosen_word(
        &self,
        game: GameVariant,
        typed: &str,
        denied: &DeniedList,
    ) -> Result<String> {
        let refuse = |reason: &str, message: &str| -> Error {
            Reason::InvalidWord.because(message).with("reason", reason)
        };
        let word = game.normalize(typed)?;
        let canonical = self.scorer(game).canonical(&word).await?;
        let is_offensive = |form: &String| is_offensive_in(game.language, &form.to_lowercase());
        if denied.holds(&word)
            || is_offensive(&word)
            || canonical.as_ref().is_some_and(is_offensive)
        {
            return Err(refuse("offensive", "that word would offend other players"));
        }
        canonical.ok_or_else(|| refuse("unknown", "that word is not in the vocabulary"))
    }

    pub(super) async fn suggestions(
        &self,
        game: GameVariant,
        receipt: &Receipt,
        word: &str,
    ) -> Vec<String> {
        if receipt.outcome() != Outcome::NotInVocabulary {
            return Vec::new();
        }
        let mut scorer = self.scorer(game);
        let suggestions = deadline::within(EXTRAS_WAIT, scorer.suggestions(word));
        suggestions.await.unwrap_or_default()
    }
}

/// A round's ending, with `count` of its nearest words if they can be had.
pub async fn ending(mut scorer: Scorer, game: GameVariant, round: &Round, count: usize) -> Ending {
    let nearest = scorer.nearest_to_show(&round.target, count);
    let nearest = deadline::within(EXTRAS_WAIT, nearest).await;
    view::ending(game, round, nearest.unwrap_or_default())
}

/// What the leaderboard needs to judge whether a round that has ended was played fairly.
pub fn evidence(round: &Round, ended_at: i64, origin: Option<Origin>) -> Evidence {
    // The round's clock may start with its first guess.
    let typed = round.guesses.iter().skip(1).filter(|guess| !guess.hint);
    Evidence {
        origin,
        guesses: round.guess_count(),
        hints: round.hint_count(),
        letters_typed: typed.map(|guess| guess.word.chars().count() as u32).sum(),
        typing_ms: ended_at - round.started_at.unwrap_or_default(),
    }
}
