//! Reads runs of entries along a board's index, so that a page costs the same at any depth.

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, query};

use crate::cursor::Position;
use crate::entry::Entry;

pub async fn after(sql: &Sql, board: &str, start: Position, count: usize) -> Result<Vec<Entry>> {
    let page = query(
        "SELECT player_id, sort, reached_at, seq, name FROM leaderboard_entries
         WHERE board = $1 AND (sort, reached_at, seq) > ($2, $3, $4) ORDER BY sort, reached_at, seq LIMIT $5",
    );
    page.bind(board)
        .bind(start.sort)
        .bind(start.reached_at)
        .bind(start.seq)
        .bind(count as i64)
        .all(sql)
        .await
}

pub async fn at(sql: &Sql, board: &str, position: Position) -> Result<Option<Entry>> {
    let before = Position {
        seq: position.seq.saturating_sub(1),
        ..position
    };
    Ok(after(sql, board, before, 1)
        .await?
        .into_iter()
        .find(|entry| entry.position == position))
}

/// Every entry of a league's members, in order.
pub async fn of_league(sql: &Sql, board: &str, league_id: &str) -> Result<Vec<Entry>> {
    let members = query(
        "SELECT player_id, sort, reached_at, seq, name FROM leaderboard_entries
         WHERE board = $1 AND player_id IN (SELECT player_id FROM leaderboard_members WHERE league_id = $2)",
    );
    let mut entries: Vec<Entry> = members.bind(board).bind(league_id).all(sql).await?;
    entries.sort_by_key(|entry| entry.position);
    Ok(entries)
}
