//! Days that have been counted, and each player's last visit among them.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;
use wordhall_proto::leaderboard::v1::DayActivity;
use wordhall_rules::contests::BoardId;
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};
use wordhall_runtime::{Result, input};

#[derive(Clone, Copy)]
pub struct Visit {
    pub day: Date,
    pub days_in_a_row: i64,
}

pub async fn last_counted_day(target: impl Into<Target<'_>>) -> Result<Option<Date>> {
    let (day,): (Option<String>,) = query("SELECT MAX(day) FROM leaderboard_activity")
        .one(target)
        .await?;
    day.as_deref().map(input::date).transpose()
}

pub async fn days_from(sql: &Sql, first: Date) -> Result<Vec<DayActivity>> {
    #[derive(sqlx::FromRow)]
    struct Row {
        day: String,
        players: i64,
        returning_players: i64,
        streaks: String,
        first_in_month: Option<i64>,
        back_from_last_month: Option<i64>,
    }
    let rows: Vec<Row> = query("SELECT * FROM leaderboard_activity WHERE day >= $1 ORDER BY day")
        .bind(first)
        .all(sql)
        .await?;
    let parse = |row: Row| {
        Ok(DayActivity {
            date: row.day,
            players: row.players,
            returning: row.returning_players,
            streaks: serde_json::from_str(&row.streaks)?,
            first_in_month: row.first_in_month,
            back_from_last_month: row.back_from_last_month,
        })
    };
    rows.into_iter().map(parse).collect()
}

/// Those who are on a contest's board of a day, who lost its game, or whose result is withheld.
pub async fn players_of(sql: &Sql, contest_id: &str, day: Date) -> Result<Vec<String>> {
    let rows = query(
        "SELECT player_id FROM leaderboard_entries WHERE board = $1
         UNION ALL
         SELECT player_id FROM leaderboard_results WHERE contest_id = $2 AND day = $3 AND score IS NULL
         UNION ALL
         SELECT player_id FROM leaderboard_results
         WHERE contest_id = $2 AND day = $3 AND (is_guest = 1 OR is_held = 1)",
    )
    .bind(BoardId::of_day(contest_id, day).to_string())
    .bind(contest_id)
    .bind(day)
    .all(sql)
    .await?;
    Ok(rows.into_iter().map(|(id,)| id).collect())
}

pub async fn last_visits(
    sql: &Sql,
    player_ids: BTreeSet<&String>,
) -> Result<HashMap<String, Visit>> {
    let rows: Vec<(String, String, i64)> = query(
        "SELECT player_id, day, days_in_a_row FROM {rows} CROSS JOIN leaderboard_last_visits
         WHERE player_id = batch.id",
    )
    .rows(Rows::new(
        ["id"],
        player_ids.into_iter().map(|id| [id.into()]),
    ))
    .all(sql)
    .await?;
    let parse = |(id, day, days_in_a_row): (String, String, i64)| {
        Ok((
            id,
            Visit {
                day: input::date(&day)?,
                days_in_a_row,
            },
        ))
    };
    rows.into_iter().map(parse).collect()
}

/// Does nothing if another replica has counted that day.
pub async fn save_day(
    tx: &mut Tx,
    day: &DayActivity,
    visits: HashMap<String, Visit>,
) -> Result<()> {
    let added = query(
        "INSERT INTO leaderboard_activity (day, players, returning_players, streaks, first_in_month, back_from_last_month)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT DO NOTHING",
    )
    .bind(&day.date)
    .bind(day.players)
    .bind(day.returning)
    .bind(serde_json::to_string(&day.streaks)?)
    .bind(day.first_in_month)
    .bind(day.back_from_last_month)
    .run(&mut *tx)
    .await?;
    if added == 0 {
        return Ok(());
    }
    let rows = visits
        .into_iter()
        .map(|(id, visit)| [id.into(), visit.day.into(), visit.days_in_a_row.into()]);
    query(
        "INSERT INTO leaderboard_last_visits (player_id, day, days_in_a_row)
         SELECT * FROM {rows} WHERE true
         ON CONFLICT (player_id) DO UPDATE SET day = excluded.day, days_in_a_row = excluded.days_in_a_row",
    )
    .rows(Rows::new(["player_id", "day", "days_in_a_row"], rows))
    .run(tx)
    .await?;
    Ok(())
}

/// Deletes a player's, after giving it to the one who was kept in a link unless they have one.
pub async fn transfer_visit(sql: &Sql, from: &str, to: Option<&str>) -> Result<()> {
    if let Some(to) = to {
        query(
            "INSERT INTO leaderboard_last_visits (player_id, day, days_in_a_row)
             SELECT $2, day, days_in_a_row FROM leaderboard_last_visits WHERE player_id = $1
             ON CONFLICT DO NOTHING",
        )
        .bind(from)
        .bind(to)
        .run(sql)
        .await?;
    }
    query("DELETE FROM leaderboard_last_visits WHERE player_id = $1")
        .bind(from)
        .run(sql)
        .await?;
    Ok(())
}
