//! What a rename, a link, a ban or an erasure does to a player's duels.

use futures::future::try_join_all;
use wordhall_proto::common::v1::PlayerStatus;
use wordhall_proto::duel_game::v1::*;
use wordhall_runtime::input::Change;
use wordhall_runtime::{Result, input};

use crate::DuelGame;
use crate::duel::{Seat, StoredDuel};

const DUELS_CHANGED_AT_ONCE: usize = 4;

impl DuelGame {
    pub(crate) async fn apply_player_change(
        &self,
        request: ApplyPlayerChangeRequest,
    ) -> Result<ApplyPlayerChangeResponse> {
        let change = input::player_change(request.change)?;
        self.store
            .departures
            .begin_change(&change)
            .await?
            .commit()
            .await?;
        let Change {
            player,
            status,
            revision,
            merged_into,
            ..
        } = change;
        let apply = |duel: &mut StoredDuel| {
            for seat in 0..2 {
                if duel.seats[seat].player_id != player.id || duel.seats[seat].revision >= revision
                {
                    continue;
                }
                if !matches!(status, PlayerStatus::Active | PlayerStatus::Merged) {
                    duel.resign(seat, self.context.now());
                }
                duel.seats[seat] = match (status, &merged_into) {
                    (_, Some(kept)) => kept.clone().into(),
                    (PlayerStatus::Deleted | PlayerStatus::Abandoned, _) => Seat::default(),
                    _ => Seat {
                        revision,
                        ..player.clone().into()
                    },
                };
            }
            Ok(())
        };
        let duels = self.store.of_player(&player.id, u32::MAX).await?;
        for duels in duels.chunks(DUELS_CHANGED_AT_ONCE) {
            try_join_all(duels.iter().map(|duel| self.store.update(&duel.id, apply))).await?;
        }
        Ok(ApplyPlayerChangeResponse {})
    }
}
