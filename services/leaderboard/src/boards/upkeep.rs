//! Upkeep of the boards: moving a chat's, rebuilding all, and listing wrong claims.

use std::collections::BTreeSet;

use wordhall_proto::leaderboard::v1::*;
use wordhall_runtime::{Reason, Result, input};

use crate::boards::entry::entry_ids;
use crate::boards::{rebuild, writer};
use crate::results::result::ContestResult;
use crate::{Leaderboard, points, store};

const DEFAULT_DISAGREEMENTS: u32 = 100;
const MAX_DISAGREEMENTS: usize = 10_000;
const CHAT_RESULTS_A_TRANSACTION: usize = 50;
const PLAYERS_A_REBUILD_CALL: u32 = 100;
const ENTRIES_A_REBUILD_TRANSACTION: usize = 400;

impl Leaderboard {
    pub(crate) async fn move_chat(&self, request: MoveChatRequest) -> Result<MoveChatResponse> {
        let sql = self.context.sql();
        store::chats::record_move(sql, request.from_chat_id, request.to_chat_id).await?;
        store::chat_members::move_chat(sql, request.from_chat_id, request.to_chat_id).await?;
        // A writer may have missed the move, and not have committed yet.
        store::locks::wait_for_writers(sql).await?;
        let results = store::results::in_chat(sql, request.from_chat_id).await?;
        for of_contest in results.chunk_by(|left, right| left.contest_id == right.contest_id) {
            let contest = store::contests::get(sql, &of_contest[0].contest_id).await?;
            for results in of_contest.chunks(CHAT_RESULTS_A_TRANSACTION) {
                let mut affected = BTreeSet::new();
                for result in results {
                    let moved = ContestResult {
                        chat_id: Some(request.to_chat_id),
                        ..result.clone()
                    };
                    affected.extend(entry_ids(&contest, result));
                    affected.extend(entry_ids(&contest, &moved));
                }
                let ids = results.iter().map(ContestResult::id).collect();
                let (mut tx, version) = store::locks::begin(sql, &contest.id).await?;
                store::results::set_chat(&mut tx, &contest.id, ids, request.to_chat_id).await?;
                writer::refresh(&mut tx, version, &contest, &affected).await?;
                tx.commit().await?;
            }
        }
        Ok(MoveChatResponse {})
    }

    /// The cursor goes through every player's entries, and then through every board's counts.
    pub(crate) async fn rebuild_boards(
        &self,
        request: RebuildBoardsRequest,
    ) -> Result<RebuildBoardsResponse> {
        let sql = self.context.sql();
        let mut reply = RebuildBoardsResponse::default();
        match request
            .cursor
            .as_deref()
            .unwrap_or("players:")
            .split_once(':')
        {
            Some(("players", after)) => {
                let player_ids =
                    store::entries::next_players(sql, after, PLAYERS_A_REBUILD_CALL).await?;
                points::refresh_players(&self.context, &player_ids).await?;
                let corrected =
                    rebuild::refresh_players(sql, &player_ids, ENTRIES_A_REBUILD_TRANSACTION)
                        .await?;
                reply.entries_corrected = corrected as u32;
                reply.next_cursor = Some(match player_ids.last() {
                    Some(last) => format!("players:{last}"),
                    None => "boards:".into(),
                });
            }
            Some(("boards", after)) => {
                if let Some(board) = store::entries::next_board(sql, after).await? {
                    rebuild::recount(sql, &board).await?;
                    reply.boards_counted = 1;
                    reply.next_cursor = Some(format!("boards:{board}"));
                }
            }
            _ => return Err(Reason::InvalidRequest.because("cursor is not one that a call gave")),
        }
        Ok(reply)
    }

    pub(crate) async fn list_disagreements(
        &self,
        request: ListDisagreementsRequest,
    ) -> Result<ListDisagreementsResponse> {
        let limit = match request.limit {
            0 => DEFAULT_DISAGREEMENTS,
            limit => limit,
        };
        input::within("limit", limit, 1..=MAX_DISAGREEMENTS)?;
        let disagreements = store::disagreements::newest(self.context.sql(), limit).await?;
        Ok(ListDisagreementsResponse { disagreements })
    }
}
