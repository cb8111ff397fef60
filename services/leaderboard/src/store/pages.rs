//! Runs of entries along a board's index, so that a page costs the same at any depth.

use futures::future::try_join_all;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, query};

use super::entries::id_rows;
use crate::boards::cursor::Position;
use crate::boards::entry::{EntryId, ListedEntry};

pub async fn after(
    sql: &Sql,
    board: String,
    start: Position,
    limit: usize,
) -> Result<Vec<ListedEntry>> {
    query(
        "SELECT player_id, sort, reached_at, seq, initials
         FROM leaderboard_entries
         WHERE board = $1 AND (sort, reached_at, seq) > ($2, $3, $4)
         ORDER BY sort, reached_at, seq
         LIMIT $5",
    )
    .bind(board)
    .bind(start.sort)
    .bind(start.reached_at)
    .bind(start.seq)
    .bind(limit as i64)
    .all(sql)
    .await
}

/// What [`after`] is asked for.
pub struct Run {
    pub board: String,
    pub start: Position,
    pub limit: usize,
}

/// The entries of each run. On PostgreSQL, where a query is a round trip, they share one.
pub async fn runs(sql: Sql, runs: Vec<Run>) -> Result<Vec<Vec<ListedEntry>>> {
    if let Sql::Sqlite { .. } = sql {
        let read = |run: &Run| after(&sql, run.board.clone(), run.start, run.limit);
        return try_join_all(Vec::from_iter(runs.iter().map(read))).await;
    }
    let rows = (0_i64..).zip(&runs).map(|(request, run)| {
        [
            request.into(),
            (&run.board).into(),
            run.start.sort.into(),
            run.start.reached_at.into(),
            run.start.seq.into(),
            (run.limit as i64).into(),
        ]
    });
    let columns = ["request", "board", "sort", "reached_at", "seq", "length"];
    let found: Vec<WindowRow> = query(
        "SELECT batch.request, next.player_id, next.sort, next.reached_at, next.seq, next.initials
         FROM {rows}
         CROSS JOIN LATERAL (
             SELECT * FROM leaderboard_entries
             WHERE board = batch.board
               AND (sort, reached_at, seq) > (batch.sort, batch.reached_at, batch.seq)
             ORDER BY sort, reached_at, seq
             LIMIT batch.length
         ) AS next",
    )
    .rows(Rows::new(columns, rows))
    .all(&sql)
    .await?;
    Ok(by_request(found, runs.len()))
}

/// Gives each of a batch's requests its rows, in the board's order.
pub fn by_request(rows: Vec<WindowRow>, requests: usize) -> Vec<Vec<ListedEntry>> {
    let mut pages = vec![Vec::new(); requests];
    for (request, player_id, sort, reached_at, seq, initials) in rows {
        pages[request as usize].push(ListedEntry {
            player_id,
            position: Position {
                sort,
                reached_at,
                seq,
            },
            initials,
        });
    }
    for page in &mut pages {
        page.sort_by_key(|entry| entry.position);
    }
    pages
}

pub async fn at(sql: &Sql, board: &str, position: Position) -> Result<Option<ListedEntry>> {
    let just_before = Position {
        seq: position.seq.saturating_sub(1),
        ..position
    };
    let next = after(sql, board.into(), just_before, 1).await?.pop();
    Ok(next.filter(|entry| entry.position == position))
}

/// Those of these entries that exist, in a board's order.
pub async fn by_ids(sql: &Sql, ids: &[EntryId]) -> Result<Vec<ListedEntry>> {
    let mut entries: Vec<ListedEntry> = query(
        "SELECT entry.player_id, sort, reached_at, seq, initials
         FROM {rows} CROSS JOIN leaderboard_entries entry
         WHERE entry.player_id = batch.player_id AND entry.board = batch.board",
    )
    .rows(id_rows(ids))
    .all(sql)
    .await?;
    // An ORDER BY would tempt the planner to walk the whole board along its index.
    entries.sort_by_key(|entry| entry.position);
    Ok(entries)
}

/// How far a window extends around an entry.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reach {
    pub above: usize,
    /// The entry itself and those below it.
    pub from_own: usize,
}

/// A request's number and an entry. A tuple is decoded faster than columns are found by name.
pub type WindowRow = (i64, String, i64, i64, i64, Option<String>);

/// The entries around each of `centres`, in no order, each with the number of its centre.
pub async fn around(
    sql: &Sql,
    centres: Vec<(usize, EntryId)>,
    reach: Reach,
) -> Result<Vec<WindowRow>> {
    let text = match sql {
        Sql::Postgres(_) => AROUND_ON_POSTGRES,
        Sql::Sqlite { .. } => AROUND_ON_SQLITE,
    };
    let rows = centres.into_iter().map(|(request, id)| {
        [
            (request as i64).into(),
            id.player_id.into(),
            id.board.into(),
        ]
    });
    query(text)
        .bind(reach.above as i64)
        .bind(reach.from_own as i64)
        .rows(Rows::new(["request", "player_id", "board"], rows))
        .all(sql)
        .await
}

const AROUND_ON_POSTGRES: &str = "
    SELECT batch.request, near.player_id, near.sort, near.reached_at, near.seq, near.initials
    FROM {rows}
    JOIN leaderboard_entries own ON own.player_id = batch.player_id AND own.board = batch.board
    CROSS JOIN LATERAL (
        (SELECT * FROM leaderboard_entries
         WHERE board = own.board AND (sort, reached_at, seq) < (own.sort, own.reached_at, own.seq)
         ORDER BY sort DESC, reached_at DESC, seq DESC
         LIMIT $1)
        UNION ALL
        (SELECT * FROM leaderboard_entries
         WHERE board = own.board AND (sort, reached_at, seq) >= (own.sort, own.reached_at, own.seq)
         ORDER BY sort, reached_at, seq
         LIMIT $2)
    ) AS near";

/// SQLite has no lateral join, but it can look rows up by the ids that a subquery gives.
const AROUND_ON_SQLITE: &str = "
    SELECT batch.request, near.player_id, near.sort, near.reached_at, near.seq, near.initials
    FROM {rows}
    CROSS JOIN leaderboard_entries own ON own.player_id = batch.player_id AND own.board = batch.board
    CROSS JOIN leaderboard_entries near ON near.rowid IN (
        SELECT * FROM (
            SELECT rowid FROM leaderboard_entries
            WHERE board = own.board AND (sort, reached_at, seq) < (own.sort, own.reached_at, own.seq)
            ORDER BY sort DESC, reached_at DESC, seq DESC
            LIMIT $1)
        UNION ALL
        SELECT * FROM (
            SELECT rowid FROM leaderboard_entries
            WHERE board = own.board AND (sort, reached_at, seq) >= (own.sort, own.reached_at, own.seq)
            ORDER BY sort, reached_at, seq
            LIMIT $2)
    )";
