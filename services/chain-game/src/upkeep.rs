//! Follows players and chats that change, and forgets what is old.

use wordhall_proto::chain_game::v1::*;
use wordhall_proto::common::v1::{Player, PlayerStatus};
use wordhall_runtime::{Result, input};

use crate::ChainGame;
use crate::matches::chat_match_id;
use crate::store::{chat_words, proposals, rooms, words};

const DAY_MS: i64 = 24 * 3_600_000;
const ROUND_DAYS: u16 = 7;
const PROPOSAL_DAYS: i64 = 90;

impl ChainGame {
    pub(crate) async fn apply_player_change(
        &self,
        request: ApplyPlayerChangeRequest,
    ) -> Result<ApplyPlayerChangeResponse> {
        let change = input::player_change(request.change)?;
        let player_id = &change.player.id;
        let mut tx = self.departures.begin_change(&change).await?;
        let successor = match change.status {
            PlayerStatus::Active => Some(change.player.clone()),
            PlayerStatus::Banned => Some(Player {
                name: String::new(),
                ..change.player.clone()
            }),
            _ => change.merged_into.clone(),
        };
        match &successor {
            Some(successor) => words::replace_player(&mut tx, player_id, successor).await?,
            None => words::erase_player(&mut tx, player_id).await?,
        }
        if change.is_departure() {
            let successor_id = successor.as_ref().map(|kept| kept.id.as_str());
            rooms::hand_over(&mut tx, player_id, successor_id).await?;
            proposals::hand_over(&mut tx, player_id, successor_id).await?;
        }
        tx.commit().await?;
        Ok(ApplyPlayerChangeResponse {})
    }

    pub(crate) async fn export_player(
        &self,
        request: ExportPlayerRequest,
    ) -> Result<ExportPlayerResponse> {
        let sql = self.context.sql();
        let player_id = input::id("player_id", &request.player_id)?;
        Ok(ExportPlayerResponse {
            words: words::of_player(sql, player_id).await?,
            proposals: proposals::of_player(sql, player_id).await?,
            rooms: rooms::made_by(sql, player_id).await?,
        })
    }

    /// Only a group without topics ever gets a new id.
    pub(crate) async fn move_chat(&self, request: MoveChatRequest) -> Result<MoveChatResponse> {
        let MoveChatRequest {
            from_chat_id: from,
            to_chat_id: to,
        } = request;
        let mut tx = self.context.sql().begin().await?;
        words::rename_match(
            &mut tx,
            &chat_match_id(from, None),
            &chat_match_id(to, None),
        )
        .await?;
        chat_words::hand_over(&mut tx, from, to).await?;
        tx.commit().await?;
        Ok(MoveChatResponse {})
    }

    pub(crate) async fn sweep(&self) -> Result<()> {
        let sql = self.context.sql();
        let now = self.context.steady_now().await?;
        while words::delete_some_rounds(sql, now - self.context.kept_for_ms(ROUND_DAYS)).await? {}
        rooms::delete_empty(sql).await?;
        proposals::delete_before(sql, now - PROPOSAL_DAYS * DAY_MS).await
    }
}
