//! Moves in a round that no other follows: a day's, or a room's.

use wordhall_daily::{Applied, Turn};
use wordhall_proto::doantu_game::v1::Outcome;
use wordhall_rules::doantu::FixedRound;
use wordhall_runtime::{Reason, Result, Secret, input};

use crate::moves::{Move, Receipt, editors_hint};
use crate::scorer::Scorer;
use crate::seat::CheckedSeat;

pub struct FixedMove {
    pub action: Move,
    pub scorer: Scorer,
    /// The id of the round that it is meant for, if it names one.
    pub meant_for: Option<String>,
}

impl FixedMove {
    pub fn require_round(&self, round_id: &str) -> Result<()> {
        if self.meant_for.as_ref().is_some_and(|id| id != round_id) {
            return Err(Reason::StaleMove.because("that move was meant for another round"));
        }
        Ok(())
    }

    /// `hints` are an editor's.
    pub async fn apply(
        &self,
        fixed: &mut FixedRound,
        turn: Turn,
        hints: &[String],
    ) -> Result<Applied<Receipt>> {
        let gives_up = matches!(self.action, Move::GiveUp);
        if let Some(step) = turn.repeats {
            let outcome = if gives_up {
                Receipt::default()
            } else {
                earlier_receipt(fixed, step)
            };
            return Ok(Applied {
                outcome,
                is_change: false,
            });
        }
        if fixed.ended_at.is_some() {
            let reason = match self.meant_for {
                Some(_) => Reason::StaleMove,
                None => Reason::GameOver,
            };
            return Err(reason.because("this round is over"));
        }
        let mut written = None;
        if matches!(self.action, Move::Hint) && !hints.is_empty() {
            written = editors_hint(&mut fixed.round, hints, &self.scorer).await?;
        }
        let receipt = match written {
            Some(receipt) => receipt,
            None => self.action.apply(&mut fixed.round, &self.scorer).await?,
        };
        require_word(&receipt)?;
        let is_change = gives_up || receipt.adds_guess();
        if is_change {
            fixed.round.started_at.get_or_insert(turn.now);
            fixed.ended_at = (gives_up || fixed.round.solved).then_some(turn.now);
        }
        Ok(Applied {
            outcome: receipt,
            is_change,
        })
    }
}

/// Stands for the player, the kind of move and the request's id.
pub fn move_id(
    secret: &Secret,
    seat: &CheckedSeat,
    action: &Move,
    request_id: &str,
) -> Result<String> {
    let request_id = input::id("requestId", request_id)?;
    let name = format!("{} {} {request_id}", seat.player.id, action.name());
    Ok(secret.derive_number("move", &name).to_string())
}

/// An endless round would begin again with another word, which these cannot.
pub fn require_word(receipt: &Receipt) -> Result<()> {
    if receipt.outcome == Outcome::RoundDropped {
        return Err(Reason::WordGone
            .because("the vocabulary has changed and lacks this round's word; no streak suffers"));
    }
    Ok(())
}

fn earlier_receipt(fixed: &FixedRound, step: usize) -> Receipt {
    let round = &fixed.round;
    let index = step.saturating_sub(round.forgotten.moves());
    let has_solved = round.solved && index + 1 == round.guesses.len();
    Receipt {
        outcome: if has_solved {
            Outcome::Solved
        } else {
            Outcome::Scored
        },
        index: Some(index),
    }
}
