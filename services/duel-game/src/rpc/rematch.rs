//! Offering and accepting a rematch.

use wordhall_proto::duel_game::v1::*;
use wordhall_runtime::{Reason, Result, random_code};

use super::lobby::CODE_GROUPS;
use crate::duel::{Phase, StoredDuel};
use crate::{DuelGame, view};

impl DuelGame {
    pub(crate) async fn rematch(&self, request: RematchRequest) -> Result<RematchResponse> {
        let asked_of = self.store.load(&request.duel_id).await?;
        asked_of.seat_of(&request.player_id)?;
        if !asked_of.is_over() {
            return Err(Reason::DuelNotOver.because("a rematch needs a duel that has ended"));
        }
        let old = self.latest_finished(asked_of).await?;
        let seat = old.seat_of(&request.player_id)?;
        let opponent_id = &old.seats[1 - seat].player_id;
        if old.level.is_none() && (opponent_id.is_empty() || *opponent_id == request.player_id) {
            return Err(
                Reason::NotEligible.because("your opponent is gone; invite somebody to a new duel")
            );
        }
        if old.rematch_id.is_none() {
            self.store.require_room(&request.player_id).await?;
        }

        let mut new = self.rematch_of(&old, seat);
        self.look_up_steering(&mut new).await?;
        self.let_the_ai_move(&mut new).await?;
        self.store.save_seated(&mut new).await?;
        let announce = |old: &mut StoredDuel| {
            old.rematch_id = Some(new.id.clone());
            Ok(())
        };
        self.store.update(&old.id, announce).await?;
        let offer_or_accept = |new: &mut StoredDuel| {
            match new.phase {
                Phase::Waiting { seat: awaited } if awaited == seat => {
                    new.accept(self.context.now())
                }
                Phase::Cancelled => new.phase = Phase::Waiting { seat: 1 - seat },
                Phase::Waiting { .. } | Phase::Started => {}
            }
            Ok(())
        };
        let new = self.store.update(&new.id, offer_or_accept).await?;
        Ok(RematchResponse {
            duel: Some(view::duel(&new, seat)),
        })
    }

    pub(crate) async fn accept_rematch(
        &self,
        request: AcceptRematchRequest,
    ) -> Result<AcceptRematchResponse> {
        let accept = |duel: &mut StoredDuel| {
            let seat = duel.seat_of(&request.player_id)?;
            match duel.phase {
                Phase::Waiting { seat: awaited } if awaited == seat => {
                    duel.accept(self.context.now())
                }
                Phase::Started => {}
                Phase::Waiting { .. } | Phase::Cancelled => {
                    return Err(Reason::StaleMove
                        .because("the other player has no offer of a rematch open"));
                }
            }
            Ok(())
        };
        let duel = self.store.update(&request.duel_id, accept).await?;
        Ok(AcceptRematchResponse {
            duel: Some(self.view(duel, &request.player_id).await?),
        })
    }

    /// Follows rematches that were played out, so that asking again gives a new game.
    async fn latest_finished(&self, mut duel: StoredDuel) -> Result<StoredDuel> {
        loop {
            let stored = self.store.with_rematch(duel).await?;
            match stored.rematch {
                Some(rematch) if rematch.is_over() => duel = rematch,
                _ => return Ok(stored.duel),
            }
        }
    }

    /// Both players derive the same id, so two requests at once make one rematch.
    fn rematch_of(&self, old: &StoredDuel, offered_by: usize) -> StoredDuel {
        let now = self.context.now();
        StoredDuel {
            id: self.context.secret.new_id("rematch", &old.id),
            day: self.context.today().to_string(),
            rules_version: wordhall_rules::VERSION,
            seed: rand::random(),
            first: old.game().rematch_starter(),
            invite_code: random_code(CODE_GROUPS),
            phase: match old.level {
                Some(_) => Phase::Started,
                None => Phase::Waiting {
                    seat: 1 - offered_by,
                },
            },
            moves: Vec::new(),
            rematch_id: None,
            waits_for_host: false,
            waits_for_both: false,
            is_declined: false,
            created_at: now,
            played_at: now,
            version: 0,
            ..old.clone()
        }
    }
}
