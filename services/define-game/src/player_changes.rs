//! What a link or an erasure does to a player's games. A repeat finds nothing left to change.

use std::collections::HashMap;

use wordhall_proto::common::v1::PlayerStatus::{Abandoned, Deleted, Merged};
use wordhall_proto::define_game::v1::{ApplyPlayerChangeRequest, ApplyPlayerChangeResponse};
use wordhall_runtime::sql::Tx;
use wordhall_runtime::{Result, input};

use crate::DefineGame;
use crate::store::games::{self, games_of};

impl DefineGame {
    pub(crate) async fn apply_player_change(
        &self,
        request: ApplyPlayerChangeRequest,
    ) -> Result<ApplyPlayerChangeResponse> {
        let change = input::player_change(request.change)?;
        if matches!(change.status, Merged | Deleted | Abandoned) {
            let (mut tx, _) = self.context.sql().begin_locked("define-players").await?;
            if let Some(kept) = change.merged_into {
                merge(&mut tx, &change.player.id, &kept.id).await?;
            }
            games::delete_of_player(&mut tx, &change.player.id).await?;
            tx.commit().await?;
        }
        Ok(ApplyPlayerChangeResponse {})
    }
}

async fn merge(tx: &mut Tx, from: &str, into: &str) -> Result<()> {
    let kept: HashMap<_, _> = games_of(&mut *tx, into).await?.into_iter().collect();
    for (date, game) in games_of(&mut *tx, from).await? {
        if kept.get(&date).is_none_or(|kept| game.displaces(kept)) {
            games::copy(tx, from, into, date).await?;
        }
    }
    Ok(())
}
