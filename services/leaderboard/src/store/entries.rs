//! Entries by their ids. `pages` reads them in a board's order.

use std::collections::{BTreeMap, BTreeSet};

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};

use crate::boards::entry::{Entry, EntryId};

#[derive(sqlx::FromRow)]
struct EntryRow {
    #[sqlx(flatten)]
    id: EntryId,
    #[sqlx(flatten)]
    entry: Entry,
}

pub async fn load(
    target: impl Into<Target<'_>>,
    ids: &BTreeSet<EntryId>,
) -> Result<BTreeMap<EntryId, Entry>> {
    let rows: Vec<EntryRow> = query(
        "SELECT entry.*
         FROM {rows} CROSS JOIN leaderboard_entries entry
         WHERE entry.player_id = batch.player_id AND entry.board = batch.board",
    )
    .rows(id_rows(ids))
    .all(target)
    .await?;
    Ok(rows.into_iter().map(|row| (row.id, row.entry)).collect())
}

pub async fn ids_of_players(sql: &Sql, player_ids: &[String]) -> Result<Vec<EntryId>> {
    query(
        "SELECT entry.player_id, entry.board
         FROM {rows} CROSS JOIN leaderboard_entries entry
         WHERE entry.player_id = batch.player_id",
    )
    .rows(Rows::new(
        ["player_id"],
        player_ids.iter().map(|id| [id.into()]),
    ))
    .all(sql)
    .await
}

/// An upsert finds each row by its primary key, which no query plan can get wrong.
pub async fn save<'a>(
    tx: &mut Tx,
    entries: impl Iterator<Item = (&'a EntryId, &'a Entry)>,
) -> Result<()> {
    query(
        "INSERT INTO leaderboard_entries (player_id, board, sort, reached_at, seq, initials)
         SELECT * FROM {rows} WHERE true
         ON CONFLICT (player_id, board) DO UPDATE
         SET sort = excluded.sort,
             reached_at = excluded.reached_at,
             seq = excluded.seq,
             initials = excluded.initials",
    )
    .rows(entry_rows(entries))
    .run(tx)
    .await?;
    Ok(())
}

pub async fn delete(tx: &mut Tx, ids: impl Iterator<Item = &EntryId>) -> Result<()> {
    query(
        "DELETE FROM leaderboard_entries
         WHERE (player_id, board) IN (SELECT player_id, board FROM {rows})",
    )
    .rows(id_rows(ids))
    .run(tx)
    .await?;
    Ok(())
}

/// Each sort key on a board with the number of its entries, in the board's order.
pub async fn sort_counts(target: impl Into<Target<'_>>, board: &str) -> Result<Vec<(i64, i64)>> {
    query("SELECT sort, COUNT(*) FROM leaderboard_entries WHERE board = $1 GROUP BY sort ORDER BY sort")
        .bind(board)
        .all(target)
        .await
}

/// The first board after `board` that has entries or counts.
pub async fn next_board(sql: &Sql, board: &str) -> Result<Option<String>> {
    let (next,) = query(
        "SELECT MIN(board) FROM (
             SELECT MIN(board) AS board FROM leaderboard_entries WHERE board > $1
             UNION ALL
             SELECT MIN(board) AS board FROM leaderboard_counts WHERE board > $1
         ) AS candidates",
    )
    .bind(board)
    .one(sql)
    .await?;
    Ok(next)
}

/// The next players after `player_id` who have results or entries.
pub async fn next_players(sql: &Sql, player_id: &str, limit: u32) -> Result<Vec<String>> {
    let rows = query(
        "SELECT player_id FROM (
             SELECT DISTINCT player_id FROM leaderboard_results
             WHERE player_id > $1 ORDER BY player_id LIMIT $2
         ) AS with_results
         UNION
         SELECT player_id FROM (
             SELECT DISTINCT player_id FROM leaderboard_entries
             WHERE player_id > $1 ORDER BY player_id LIMIT $2
         ) AS with_entries
         ORDER BY player_id LIMIT $2",
    )
    .bind(player_id)
    .bind(limit)
    .all(sql)
    .await?;
    Ok(rows.into_iter().map(|(id,)| id).collect())
}

pub(super) fn id_rows<'a>(ids: impl IntoIterator<Item = &'a EntryId>) -> Rows {
    let rows = ids
        .into_iter()
        .map(|id| [(&id.player_id).into(), (&id.board).into()]);
    Rows::new(["player_id", "board"], rows)
}

fn entry_rows<'a>(entries: impl Iterator<Item = (&'a EntryId, &'a Entry)>) -> Rows {
    let rows = entries.map(|(id, entry)| {
        [
            (&id.player_id).into(),
            (&id.board).into(),
            entry.position.sort.into(),
            entry.position.reached_at.into(),
            entry.position.seq.into(),
            entry.initials.as_deref().into(),
        ]
    });
    Rows::new(
        [
            "player_id",
            "board",
            "sort",
            "reached_at",
            "seq",
            "initials",
        ],
        rows,
    )
}
