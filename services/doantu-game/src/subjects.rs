//! Whose a round is, and what happens to it when that changes. A repeat finds nothing left to move.

use wordhall_proto::common::v1::{Player, PlayerStatus};
use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::leaderboard::v1 as leaderboard;
use wordhall_runtime::input::Change;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::{Result, Tries, input};

use crate::DoantuGame;
use crate::play::RECEIPT_LIFETIME_MS;
use crate::table::Table;
use crate::variant::Game;

/// A Telegram user's subject is their user id, as it is for other bots.
pub fn subject_of(player: &Player) -> String {
    player
        .telegram_id
        .map_or_else(|| player.id.clone(), |id| id.to_string())
}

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
        self.hand_over(
            &from_chat_id.to_string(),
            Some(&to_chat_id.to_string()),
            Commit::default().enqueue(boards),
        )
        .await?;
        self.outbox.flush().await;
        Ok(MoveChatResponse {})
    }

    pub(crate) async fn apply_player_change(
        &self,
        request: ApplyPlayerChangeRequest,
    ) -> Result<ApplyPlayerChangeResponse> {
        let Change {
            player,
            status,
            merged_into,
            ..
        } = input::player_change(request.change)?;
        match (status, merged_into) {
            // The kept player played under their own id until now, and from now on under the Telegram one.
            (PlayerStatus::Merged, Some(kept)) => {
                for from in [subject_of(&player), kept.id.clone()] {
                    self.hand_over(&from, Some(&subject_of(&kept)), Commit::default())
                        .await?;
                }
            }
            (PlayerStatus::Deleted | PlayerStatus::Abandoned, _) => {
                self.hand_over(&player.id, None, Commit::default()).await?;
                // A Telegram user who signs in again has the same subject, which a repeat must leave alone.
                let marker = format!("doantu:request:{}:erase", player.id);
                if player.telegram_id.is_some() && self.context.kv().get([&marker]).await? == [None]
                {
                    let mark = Commit::default().put(
                        &marker,
                        "true",
                        Some(self.context.now() + RECEIPT_LIFETIME_MS),
                    );
                    self.hand_over(&subject_of(&player), None, mark).await?;
                }
            }
            _ => {}
        }
        Ok(ApplyPlayerChangeResponse {})
    }

    /// Empties a subject in both games, into its heir if it has one.
    async fn hand_over(&self, from: &str, heir: Option<&str>, also: Commit) -> Result<()> {
        let (kv, now) = (self.context.kv(), self.context.now());
        let mut tries = Tries::default();
        while Some(from) != heir {
            tries.begin().await;
            let mut commit = also.clone();
            for game in Game::ALL {
                let mut source = Table::load(kv, game, from).await?;
                if let Some(heir) = heir {
                    let mut table = Table::load(kv, game, heir).await?;
                    if source
                        .round
                        .as_ref()
                        .is_some_and(|round| round.outlasts(table.round.as_ref()))
                    {
                        table.round = source.round.take();
                    }
                    table.stats.absorb(source.stats.clone());
                    commit = table.write(commit, now)?;
                }
                (source.round, source.stats) = Default::default();
                commit = source.write(commit, now)?;
            }
            if kv.commit(commit).await? {
                break;
            }
        }
        Ok(())
    }
}
