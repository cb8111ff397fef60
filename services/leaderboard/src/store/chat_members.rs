//! Who belongs to each chat.

use jiff::civil::Date;
use wordhall_rules::contests::Contest;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};
use wordhall_runtime::{Result, input};

pub async fn ids(sql: &Sql, chat_id: i64) -> Result<Vec<String>> {
    let rows = query("SELECT player_id FROM leaderboard_chat_members WHERE chat_id = $1")
        .bind(chat_id)
        .all(sql)
        .await?;
    Ok(rows.into_iter().map(|(id,)| id).collect())
}

pub async fn chats_of(sql: &Sql, player_id: &str) -> Result<Vec<i64>> {
    let rows =
        query("SELECT chat_id FROM leaderboard_chat_members WHERE player_id = $1 ORDER BY chat_id")
            .bind(player_id)
            .all(sql)
            .await?;
    Ok(rows.into_iter().map(|(id,)| id).collect())
}

pub async fn add(tx: &mut Tx, chat_id: i64, player_id: &str, day: Date, limit: u32) -> Result<()> {
    query(
        "INSERT INTO leaderboard_chat_members (chat_id, player_id, joined_on)
         SELECT $1, $2, $3
         WHERE (SELECT COUNT(*) FROM leaderboard_chat_members WHERE chat_id = $1) < $4
         ON CONFLICT DO NOTHING",
    )
    .bind(chat_id)
    .bind(player_id)
    .bind(day)
    .bind(limit)
    .run(tx)
    .await?;
    Ok(())
}

/// Takes a player out of every chat, and puts another in their place if one is named.
pub async fn transfer(sql: &Sql, from: &str, to: Option<&str>) -> Result<()> {
    let mut tx = sql.begin().await?;
    if let Some(to) = to {
        query(
            "INSERT INTO leaderboard_chat_members (chat_id, player_id, joined_on)
             SELECT chat_id, $2, joined_on FROM leaderboard_chat_members WHERE player_id = $1
             ON CONFLICT DO NOTHING",
        )
        .bind(from)
        .bind(to)
        .run(&mut tx)
        .await?;
    }
    query("DELETE FROM leaderboard_chat_members WHERE player_id = $1")
        .bind(from)
        .run(&mut tx)
        .await?;
    tx.commit().await
}

pub async fn move_chat(sql: &Sql, old_id: i64, new_id: i64) -> Result<()> {
    let mut tx = sql.begin().await?;
    query(
        "INSERT INTO leaderboard_chat_members (chat_id, player_id, joined_on)
         SELECT $2, player_id, joined_on FROM leaderboard_chat_members WHERE chat_id = $1
         ON CONFLICT DO NOTHING",
    )
    .bind(old_id)
    .bind(new_id)
    .run(&mut tx)
    .await?;
    query("DELETE FROM leaderboard_chat_members WHERE chat_id = $1 AND chat_id <> $2")
        .bind(old_id)
        .bind(new_id)
        .run(&mut tx)
        .await?;
    tx.commit().await
}

/// The days up to `last` on which a member scored in one of these contests, newest first. An
/// endless round counts if it was the chat's own.
pub async fn days_with_scores(
    sql: &Sql,
    chat_id: i64,
    contests: &[Contest],
    last: Date,
) -> Result<Vec<Date>> {
    let contests = contests
        .iter()
        .map(|it| [(&it.id).into(), it.has_chat_boards.into()]);
    let rows: Vec<(String,)> = query(
        "SELECT DISTINCT result.day
         FROM leaderboard_chat_members member
         CROSS JOIN {rows}
         CROSS JOIN leaderboard_results result
         WHERE member.chat_id = $1
           AND result.player_id = member.player_id
           AND result.contest_id = batch.contest_id
           AND result.day BETWEEN member.joined_on AND $2
           AND result.score IS NOT NULL
           AND result.is_removed = 0
           AND (batch.has_chat_boards = 0 OR result.chat_id = $1)
         ORDER BY result.day DESC",
    )
    .bind(chat_id)
    .bind(last)
    .rows(Rows::new(["contest_id", "has_chat_boards"], contests))
    .all(sql)
    .await?;
    rows.iter().map(|(day,)| input::date(day)).collect()
}
