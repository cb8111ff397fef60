//! What the RPCs of endless rounds, daily rounds and rooms all need.

use std::time::Duration;

use wordhall_proto::common::v1::Origin;
use wordhall_proto::doantu_game::v1::{Ending, Outcome};
use wordhall_proto::leaderboard::v1::Evidence;
use wordhall_rules::doantu::Round;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Reason, Result, input};

use super::seat::CheckedSeat;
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
