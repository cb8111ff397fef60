//! What a link, an erasure or a group's new id does to endless rounds. A repeat finds nothing left
//! to move.

use wordhall_proto::common::v1::{Player, PlayerStatus};
use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::leaderboard::v1 as leaderboard;
use wordhall_runtime::input::Change;
use wordhall_runtime::kv::{Commit, Kv};
use wordhall_runtime::{Error, Result, until_stored};

use super::store::{
    ERASED, LONG_MEMORY_MS, SHORT_MEMORY_MS, SubjectState, erasure_key, forwarding_key, subject_of,
};
use crate::DoantuGame;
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

    pub(crate) async fn follow_in_endless_rounds(&self, change: &Change) -> Result<()> {
        match (change.status, &change.merged_into) {
            (PlayerStatus::Merged, Some(kept)) => self.link(&change.player, kept).await,
            (PlayerStatus::Deleted | PlayerStatus::Abandoned, _) => {
                self.erase(&change.player).await
            }
            _ => Ok(()),
        }
    }

    /// The kept player may have played under their own id until now, and from now on under Telegram's.
    async fn link(&self, linked: &Player, kept: &Player) -> Result<()> {
        let subject = subject_of(kept);
        for (player, from) in [(linked, subject_of(linked)), (kept, kept.id.clone())] {
            self.forward(player, &subject, SHORT_MEMORY_MS).await?;
            self.transfer(&from, Some(&subject), Commit::default())
                .await?;
        }
        Ok(())
    }

    async fn erase(&self, player: &Player) -> Result<()> {
        let kv = self.context.kv();
        let done_key = erasure_key(&player.id);
        let expires_at = Some(self.context.now() + LONG_MEMORY_MS);
        self.forward(player, ERASED, LONG_MEMORY_MS).await?;
        self.transfer(&player.id, None, Commit::default()).await?;
        // A Telegram user who signs in again has the same subject, which a repeat must leave alone.
        if player.telegram_id.is_none() || kv.get([&done_key]).await? != [None] {
            return Ok(());
        }
        let done = Commit::default().put(&done_key, "true", expires_at);
        self.transfer(&subject_of(player), None, done).await
    }

    /// It comes before a transfer, so that no move can start a round behind that.
    async fn forward(&self, player: &Player, subject: &str, lifetime_ms: i64) -> Result<()> {
        let expires_at = Some(self.context.now() + lifetime_ms);
        until_stored(|| async {
            let commit = Commit::default().put(&forwarding_key(&player.id), subject, expires_at);
            let commit = self.unless_backing_up(commit).await?;
            Ok(self.context.kv().commit(commit).await?.then_some(()))
        })
        .await
    }

    /// The sender's outbox tries again once the backup is done.
    async fn unless_backing_up(&self, commit: Commit) -> Result<Commit> {
        if self.context.kv().get([Kv::BACKUP_KEY]).await? != [None] {
            return Err(Error::unavailable(
                "moving endless rounds",
                "a backup is reading them",
            ));
        }
        Ok(commit.expect(Kv::BACKUP_KEY, None))
    }

    /// Empties a subject in both games, into another if one is named.
    async fn transfer(&self, from: &str, to: Option<&str>, also: Commit) -> Result<()> {
        if Some(from) == to {
            return Ok(());
        }
        let kv = self.context.kv();
        let now = self.context.now();
        until_stored(|| async {
            let mut commit = self.unless_backing_up(also.clone()).await?;
            for game in GameVariant::ALL {
                let mut source = SubjectState::load(kv, game, from).await?;
                let round = source.round.take();
                let given_up = source.given_up.take();
                let stats = std::mem::take(&mut source.stats);
                commit = source.forget_previous_round(source.write(commit, now)?);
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
            Ok(kv.commit(commit).await?.then_some(()))
        })
        .await
    }
}
