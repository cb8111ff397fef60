//! What a link, a rename, an erasure or a group's new id does to rounds. A repeat finds nothing
//! left to move.

mod daily;
mod rooms;

use wordhall_proto::common::v1::{Player, PlayerStatus};
use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::leaderboard::v1 as leaderboard;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::{Backoff, Result, input};

use crate::DoantuGame;
use crate::store::endless::{self, SubjectState, subject_of};
use crate::variant::GameVariant;

impl DoantuGame {
    pub(crate) async fn move_chat(&self, request: MoveChatRequest) -> Result<MoveChatResponse> {
        let MoveChatRequest {
            from_chat_id,
            to_chat_id,
        } = request;
        let boards = self.outbox.entry(&leaderboard::MoveChatRequest {
            from_chat_id,
            to_chat_id,
        });
        let also = Commit::default().enqueue(boards);
        self.transfer(
            &from_chat_id.to_string(),
            Some(&to_chat_id.to_string()),
            also,
        )
        .await?;
        self.outbox.flush().await;
        Ok(MoveChatResponse {})
    }

    pub(crate) async fn apply_player_change(
        &self,
        request: ApplyPlayerChangeRequest,
    ) -> Result<ApplyPlayerChangeResponse> {
        let change = input::player_change(request.change)?;
        for game in GameVariant::ALL {
            daily::follow(&self.context, game, &change, self.daily_round_expiry()).await?;
            rooms::follow(&self.context, game, &change).await?;
        }
        match (change.status, change.merged_into) {
            // The kept player played under their own id until now, and from now on under
            // Telegram's.
            (PlayerStatus::Merged, Some(kept)) => {
                for from in [subject_of(&change.player), kept.id.clone()] {
                    self.transfer(&from, Some(&subject_of(&kept)), Commit::default())
                        .await?;
                }
            }
            (PlayerStatus::Deleted | PlayerStatus::Abandoned, _) => {
                self.erase(&change.player).await?
            }
            _ => {}
        }
        Ok(ApplyPlayerChangeResponse {})
    }

    async fn erase(&self, player: &Player) -> Result<()> {
        self.transfer(&player.id, None, Commit::default()).await?;
        // A Telegram user who signs in again has the same subject, which a repeat must leave alone.
        if player.telegram_id.is_none() || endless::is_erased(self.context.kv(), &player.id).await?
        {
            return Ok(());
        }
        let mark = endless::mark_erased(&player.id, self.context.now());
        self.transfer(&subject_of(player), None, mark).await
    }

    /// Empties a subject in both games, into another if one is named.
    async fn transfer(&self, from: &str, to: Option<&str>, also: Commit) -> Result<()> {
        if Some(from) == to {
            return Ok(());
        }
        let kv = self.context.kv();
        let now = self.context.now();
        let mut backoff = Backoff::default();
        loop {
            backoff.wait().await;
            let mut commit = also.clone();
            for game in GameVariant::ALL {
                let mut source = SubjectState::load(kv, game, from).await?;
                let round = source.round.take();
                let given_up = source.given_up.take();
                let stats = std::mem::take(&mut source.stats);
                commit = source.write(commit, now)?;
                let Some(to) = to else {
                    continue;
                };
                let mut target = SubjectState::load(kv, game, to).await?;
                if target.latest_round().is_none() {
                    target.round = round;
                    target.given_up = given_up;
                } else if let Some(round) =
                    round.filter(|round| round.outlasts(target.round.as_ref()))
                {
                    target.round = Some(round);
                }
                target.stats.absorb(stats);
                commit = target.write(commit, now)?;
            }
            if kv.commit(commit).await? {
                return Ok(());
            }
        }
    }
}
