use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use wordhall_rules::contests::Order;
use wordhall_runtime::sql::{Query, Rows, Sql, Target, Tx, query};
use wordhall_runtime::{Result, input};

use crate::results::result::{ContestResult, ResultId};

#[derive(sqlx::FromRow)]
struct ResultRow {
    player_id: String,
    contest_id: String,
    key: String,
    day: String,
    score: Option<i64>,
    revision: i64,
    played_at: i64,
    reached_at: i64,
    seq: i64,
    chat_id: Option<i64>,
    initials: Option<String>,
    history: Option<String>,
    first_rank: Option<i64>,
    is_removed: i64,
    flags: Option<String>,
    is_held: i64,
    is_guest: i64,
    is_quick_win: i64,
    is_reviewed: i64,
    is_second_try: i64,
}

pub async fn find_all(
    sql: Sql,
    wanted: Vec<(String, ResultId)>,
) -> Result<Vec<Option<ContestResult>>> {
    let mut by_contest = BTreeMap::<&str, BTreeSet<ResultId>>::new();
    for (contest_id, id) in &wanted {
        by_contest.entry(contest_id).or_default().insert(id.clone());
    }
    let mut found = BTreeMap::new();
    for (contest_id, ids) in by_contest {
        found.insert(contest_id, load(&sql, contest_id, ids).await?);
    }
    let results = wanted
        .iter()
        .map(|(contest_id, id)| found[contest_id.as_str()].get(id).cloned());
    Ok(results.collect())
}

pub async fn load(
    target: impl Into<Target<'_>>,
    contest_id: &str,
    ids: BTreeSet<ResultId>,
) -> Result<BTreeMap<ResultId, ContestResult>> {
    let select = query(
        "SELECT result.*
         FROM {rows} CROSS JOIN leaderboard_results result
         WHERE result.player_id = batch.player_id
           AND result.contest_id = batch.contest_id
           AND result.key = batch.key",
    )
    .rows(id_rows(contest_id, ids));
    let results = fetch(select, target).await?;
    Ok(results
        .into_iter()
        .map(|result| (result.id(), result))
        .collect())
}

/// These players' results in every contest.
pub async fn of_players(
    target: impl Into<Target<'_>>,
    player_ids: &[String],
) -> Result<Vec<ContestResult>> {
    let select = query(
        "SELECT result.*
         FROM {rows} CROSS JOIN leaderboard_results result
         WHERE result.player_id = batch.player_id",
    )
    .rows(Rows::new(
        ["player_id"],
        player_ids.iter().map(|id| [id.into()]),
    ));
    fetch(select, target).await
}

/// These players' results in one contest, without their histories.
pub async fn in_contest(
    target: impl Into<Target<'_>>,
    contest_id: &str,
    player_ids: impl IntoIterator<Item = &str>,
) -> Result<Vec<ContestResult>> {
    let rows = player_ids
        .into_iter()
        .map(|id| [id.into(), contest_id.into()]);
    let select = query(
        "SELECT result.player_id, result.contest_id, key, day, score, revision, played_at, reached_at,
                seq, chat_id, initials, CAST(NULL AS TEXT) AS history, first_rank, is_removed,
                flags, is_held, is_guest, is_quick_win, is_reviewed, is_second_try
         FROM {rows} CROSS JOIN leaderboard_results result
         WHERE result.player_id = batch.player_id AND result.contest_id = batch.contest_id",
    )
    .rows(Rows::new(["player_id", "contest_id"], rows));
    fetch(select, target).await
}

/// What streaks and totals need of a result.
pub struct Outcome {
    pub day: Date,
    pub score: Option<i64>,
    pub is_removed: bool,
    pub is_second_try: bool,
}

pub async fn outcomes(sql: &Sql, player_id: &str, contest_id: &str) -> Result<Vec<Outcome>> {
    let rows = query(
        "SELECT day, score, is_removed, is_second_try FROM leaderboard_results
         WHERE player_id = $1 AND contest_id = $2",
    )
    .bind(player_id)
    .bind(contest_id)
    .all(sql)
    .await?;
    let parse = |(day, score, is_removed, is_second_try): (String, Option<i64>, i64, i64)| {
        Ok(Outcome {
            day: input::date(&day)?,
            score,
            is_removed: is_removed == 1,
            is_second_try: is_second_try == 1,
        })
    };
    rows.into_iter().map(parse).collect()
}

/// A player's results that are struck or withheld.
pub async fn off_the_boards(sql: &Sql, player_id: &str) -> Result<Vec<ContestResult>> {
    let select = query(
        "SELECT * FROM leaderboard_results
         WHERE player_id = $1 AND (is_removed = 1 OR is_held = 1 OR is_guest = 1 OR is_second_try = 1)",
    )
    .bind(player_id);
    fetch(select, sql).await
}

/// A player's results in a daily contest, whose keys are their days.
pub async fn daily_from(
    sql: &Sql,
    player_id: &str,
    contest_id: &str,
    first: Date,
) -> Result<Vec<ContestResult>> {
    let select = query(
        "SELECT * FROM leaderboard_results WHERE player_id = $1 AND contest_id = $2 AND key >= $3",
    )
    .bind(player_id)
    .bind(contest_id)
    .bind(first);
    fetch(select, sql).await
}

/// The id and the name of the first other player on a day's board who submitted the same words.
pub async fn first_with_same_words(
    sql: &Sql,
    result: &ContestResult,
    board: &str,
) -> Result<Option<(String, String)>> {
    query(
        "SELECT player.id, player.name
         FROM leaderboard_entries entry
         JOIN leaderboard_results other
             ON other.player_id = entry.player_id AND other.contest_id = $3 AND other.key = $4
         JOIN leaderboard_players player ON player.id = entry.player_id
         WHERE entry.board = $1 AND entry.sort = $2 AND other.history = $5 AND entry.player_id <> $6
         ORDER BY entry.reached_at, entry.seq
         LIMIT 1",
    )
    .bind(board)
    .bind(Order::High.sort_key(result.score.unwrap_or_default()))
    .bind(&result.contest_id)
    .bind(&result.key)
    .bind(serde_json::to_string(&result.history)?)
    .bind(&result.player_id)
    .optional(sql)
    .await
}

pub async fn in_chat(sql: &Sql, chat_id: i64) -> Result<Vec<ContestResult>> {
    let select = query(
        "SELECT * FROM leaderboard_results WHERE chat_id = $1 ORDER BY contest_id, player_id",
    )
    .bind(chat_id);
    fetch(select, sql).await
}

pub async fn newest_flagged(sql: &Sql, limit: u32) -> Result<Vec<ContestResult>> {
    let select = query(
        "SELECT * FROM leaderboard_results WHERE flags IS NOT NULL
         ORDER BY played_at DESC
         LIMIT $1",
    )
    .bind(limit);
    fetch(select, sql).await
}

/// How many of a player's latest results in a contest are quick wins.
pub async fn count_quick_wins(sql: &Sql, result: &ContestResult, latest: usize) -> Result<usize> {
    let rows: Vec<(i64,)> = query(
        "SELECT is_quick_win FROM leaderboard_results
         WHERE player_id = $1 AND contest_id = $2
         ORDER BY played_at DESC
         LIMIT $3",
    )
    .bind(&result.player_id)
    .bind(&result.contest_id)
    .bind(latest as i64)
    .all(sql)
    .await?;
    Ok(rows
        .iter()
        .filter(|(is_quick_win,)| *is_quick_win == 1)
        .count())
}

pub async fn count_lost(sql: &Sql, contest_id: &str, day: Date) -> Result<i64> {
    let (count,) = query(
        "SELECT COUNT(*) FROM leaderboard_results
         WHERE contest_id = $1 AND day = $2 AND score IS NULL",
    )
    .bind(contest_id)
    .bind(day)
    .one(sql)
    .await?;
    Ok(count)
}

pub async fn save(tx: &mut Tx, results: impl IntoIterator<Item = &ContestResult>) -> Result<()> {
    query(
        "INSERT INTO leaderboard_results (
             player_id, contest_id, key, day, score, revision, played_at, reached_at,
             seq, chat_id, initials, history, first_rank, is_removed,
             flags, is_held, is_guest, is_quick_win, is_reviewed, is_second_try
         )
         SELECT * FROM {rows} WHERE true
         ON CONFLICT (player_id, contest_id, key) DO UPDATE
         SET day = excluded.day,
             score = excluded.score,
             revision = excluded.revision,
             played_at = excluded.played_at,
             reached_at = excluded.reached_at,
             seq = excluded.seq,
             chat_id = excluded.chat_id,
             initials = excluded.initials,
             history = excluded.history,
             first_rank = excluded.first_rank,
             is_removed = excluded.is_removed,
             flags = excluded.flags,
             is_held = excluded.is_held,
             is_guest = excluded.is_guest,
             is_quick_win = excluded.is_quick_win,
             is_reviewed = excluded.is_reviewed,
             is_second_try = excluded.is_second_try",
    )
    .rows(result_rows(results)?)
    .run(tx)
    .await?;
    Ok(())
}

pub async fn delete(tx: &mut Tx, contest_id: &str, ids: BTreeSet<ResultId>) -> Result<()> {
    query(
        "DELETE FROM leaderboard_results
         WHERE (player_id, contest_id, key) IN (SELECT player_id, contest_id, key FROM {rows})",
    )
    .rows(id_rows(contest_id, ids))
    .run(tx)
    .await?;
    Ok(())
}

pub async fn delete_of_player(sql: &Sql, player_id: &str) -> Result<()> {
    query("DELETE FROM leaderboard_results WHERE player_id = $1")
        .bind(player_id)
        .run(sql)
        .await?;
    Ok(())
}

pub async fn review(
    tx: &mut Tx,
    contest_id: &str,
    ids: BTreeSet<ResultId>,
    is_removed: bool,
) -> Result<()> {
    query(
        "UPDATE leaderboard_results SET is_removed = $1, is_held = 0, flags = NULL, is_reviewed = 1
         WHERE (player_id, contest_id, key) IN (SELECT player_id, contest_id, key FROM {rows})",
    )
    .bind(is_removed)
    .rows(id_rows(contest_id, ids))
    .run(tx)
    .await?;
    Ok(())
}

/// Returns how many of them had one.
pub async fn clear_histories(sql: &Sql, contest_id: &str, ids: BTreeSet<ResultId>) -> Result<u64> {
    query(
        "UPDATE leaderboard_results SET history = NULL
         WHERE (player_id, contest_id, key) IN (SELECT player_id, contest_id, key FROM {rows})
           AND history IS NOT NULL",
    )
    .rows(id_rows(contest_id, ids))
    .run(sql)
    .await
}

pub async fn mark_as_members(sql: &Sql, player_id: &str) -> Result<()> {
    query("UPDATE leaderboard_results SET is_guest = 0 WHERE player_id = $1 AND is_guest = 1")
        .bind(player_id)
        .run(sql)
        .await?;
    Ok(())
}

pub async fn mark_second_tries(sql: &Sql, player_id: &str, day: Date) -> Result<()> {
    query("UPDATE leaderboard_results SET is_second_try = 1 WHERE player_id = $1 AND key = $2 AND day = $2")
        .bind(player_id)
        .bind(day)
        .run(sql)
        .await?;
    Ok(())
}

pub async fn set_chat(
    tx: &mut Tx,
    contest_id: &str,
    ids: BTreeSet<ResultId>,
    chat_id: i64,
) -> Result<()> {
    query(
        "UPDATE leaderboard_results SET chat_id = $1
         WHERE (player_id, contest_id, key) IN (SELECT player_id, contest_id, key FROM {rows})",
    )
    .bind(chat_id)
    .rows(id_rows(contest_id, ids))
    .run(tx)
    .await?;
    Ok(())
}

fn result_rows<'a>(results: impl IntoIterator<Item = &'a ContestResult>) -> Result<Rows> {
    let mut rows = Vec::new();
    for result in results {
        let history = (!result.history.is_empty()).then(|| serde_json::to_string(&result.history));
        let flags: Vec<i32> = result.flags.iter().map(|&flag| flag.into()).collect();
        let flags = (!flags.is_empty()).then(|| serde_json::to_string(&flags));
        rows.push([
            (&result.player_id).into(),
            (&result.contest_id).into(),
            (&result.key).into(),
            result.day.into(),
            result.score.into(),
            result.revision.into(),
            result.played_at.into(),
            result.reached_at.into(),
            result.seq.into(),
            result.chat_id.into(),
            result.initials.as_deref().into(),
            history.transpose()?.into(),
            result.first_rank.into(),
            result.is_removed.into(),
            flags.transpose()?.into(),
            result.is_held.into(),
            result.is_guest.into(),
            result.is_quick_win.into(),
            result.is_reviewed.into(),
            result.is_second_try.into(),
        ]);
    }
    let columns = [
        "player_id",
        "contest_id",
        "key",
        "day",
        "score",
        "revision",
        "played_at",
        "reached_at",
        "seq",
        "chat_id",
        "initials",
        "history",
        "first_rank",
        "is_removed",
        "flags",
        "is_held",
        "is_guest",
        "is_quick_win",
        "is_reviewed",
        "is_second_try",
    ];
    Ok(Rows::new(columns, rows))
}

fn id_rows(contest_id: &str, ids: BTreeSet<ResultId>) -> Rows {
    let rows = ids
        .into_iter()
        .map(|id| [id.player_id.into(), contest_id.into(), id.key.into()]);
    Rows::new(["player_id", "contest_id", "key"], rows)
}

async fn fetch(select: Query, target: impl Into<Target<'_>>) -> Result<Vec<ContestResult>> {
    select.all(target).await?.into_iter().map(parse).collect()
}

fn parse(row: ResultRow) -> Result<ContestResult> {
    let history = row
        .history
        .as_deref()
        .map(serde_json::from_str)
        .transpose()?;
    let flags: Vec<i32> = serde_json::from_str(row.flags.as_deref().unwrap_or("[]"))?;
    Ok(ContestResult {
        player_id: row.player_id,
        contest_id: row.contest_id,
        key: row.key,
        day: input::date(&row.day)?,
        score: row.score,
        revision: row.revision,
        played_at: row.played_at,
        reached_at: row.reached_at,
        seq: row.seq,
        chat_id: row.chat_id,
        initials: row.initials,
        history: history.unwrap_or_default(),
        first_rank: row.first_rank,
        is_removed: row.is_removed == 1,
        flags: flags
            .into_iter()
            .filter_map(|flag| flag.try_into().ok())
            .collect(),
        is_held: row.is_held == 1,
        is_guest: row.is_guest == 1,
        is_quick_win: row.is_quick_win == 1,
        is_reviewed: row.is_reviewed == 1,
        is_second_try: row.is_second_try == 1,
    })
}
