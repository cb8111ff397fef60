//! What a rename, a link, a ban or an erasure does to a player's duels.

use wordhall_proto::common::v1::PlayerStatus;
use wordhall_proto::duel_game::v1::*;
use wordhall_runtime::input::Change;
use wordhall_runtime::{Result, input};

use crate::DuelGame;
use crate::record::{Record, Seat};

impl DuelGame {
    pub(crate) async fn apply_player_change(
        &self,
        request: ApplyPlayerChangeRequest,
    ) -> Result<ApplyPlayerChangeResponse> {
        let Change {
            player,
            status,
            revision,
            merged_into,
        } = input::player_change(request.change)?;
        let apply = |record: &mut Record| {
            for seat in 0..2 {
                if record.seats[seat].player_id != player.id
                    || record.seats[seat].revision >= revision
                {
                    continue;
                }
                if !matches!(status, PlayerStatus::Active | PlayerStatus::Merged) {
                    record.resign(seat, self.context.now());
                }
                record.seats[seat] = match (status, &merged_into) {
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
        for record in self.store.of_player(&player.id, u32::MAX).await? {
            self.store.update(&record.id, apply).await?;
        }
        Ok(ApplyPlayerChangeResponse {})
    }
}
