//! Telegram groups that have a new id, for results that arrive after the move.

use std::collections::{BTreeSet, HashMap};

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};

pub async fn record_move(sql: &Sql, old_id: i64, new_id: i64) -> Result<()> {
    query("INSERT INTO leaderboard_moved_chats (old_id, new_id) VALUES ($1, $2) ON CONFLICT DO NOTHING")
        .bind(old_id)
        .bind(new_id)
        .run(sql)
        .await?;
    Ok(())
}

/// By old id, for those of the chats that moved.
pub async fn new_ids(tx: &mut Tx, chat_ids: BTreeSet<i64>) -> Result<HashMap<i64, i64>> {
    let rows = query(
        "SELECT old_id, new_id
         FROM {rows} CROSS JOIN leaderboard_moved_chats
         WHERE old_id = batch.chat_id",
    )
    .rows(Rows::new(
        ["chat_id"],
        chat_ids.into_iter().map(|id| [id.into()]),
    ))
    .all(tx)
    .await?;
    Ok(rows.into_iter().collect())
}
