use std::collections::HashSet;

use jiff::civil::Date;
use wordhall_rules::daily::{Play, Summary};
use wordhall_runtime::departures::Departure;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};
use wordhall_runtime::{Result, ServiceName, input};

#[derive(PartialEq, Eq, Hash, PartialOrd, Ord, sqlx::FromRow)]
pub struct PlayId {
    pub player_id: String,
    pub game: String,
    pub day: String,
}

pub struct PlayRow {
    pub id: PlayId,
    pub version: i64,
    pub play: String,
    pub requests: String,
    pub summary: Summary,
    pub last_played_on: Option<Date>,
    /// Only that of the first version is kept.
    pub started_at: Option<i64>,
}

impl PlayRow {
    /// A first version, with no requests.
    pub fn of(id: PlayId, play: &impl Play) -> Result<Self> {
        Ok(Self {
            id,
            version: 1,
            play: serde_json::to_string(play)?,
            requests: "[]".into(),
            summary: play.summary(),
            last_played_on: None,
            started_at: None,
        })
    }
}

/// All that a move needs to read, at one moment.
#[derive(Default)]
pub(crate) struct Found {
    /// 0 before the first move.
    pub version: i64,
    pub play: Option<String>,
    pub requests: Option<String>,
    pub day_version: Option<i64>,
    pub departure: Option<Departure>,
}

#[derive(sqlx::FromRow)]
pub(crate) struct OldPlay {
    #[sqlx(flatten)]
    pub id: PlayId,
    pub version: i64,
    pub play: String,
}

pub(crate) async fn find_all(
    sql: Sql,
    service: ServiceName,
    ids: Vec<PlayId>,
) -> Result<Vec<Found>> {
    /// Each outer join leaves NULL where it found nothing.
    #[derive(sqlx::FromRow)]
    struct Row {
        number: i64,
        version: Option<i64>,
        play: Option<String>,
        requests: Option<String>,
        day_version: Option<i64>,
        departed_id: Option<String>,
        #[sqlx(flatten)]
        departure: Departure,
    }
    let wanted = (0_i64..).zip(ids).map(|(number, id)| {
        [
            number.into(),
            id.player_id.into(),
            id.game.into(),
            id.day.into(),
        ]
    });
    let mut rows: Vec<Row> = query(
        "SELECT batch.number, saved.version, saved.play, saved.requests, begun.version AS day_version,
                departure.player_id AS departed_id, departure.successor_id, departure.successor_name
         FROM {rows}
         LEFT JOIN daily_plays saved
             ON saved.player_id = batch.player_id AND saved.game = batch.game AND saved.day = batch.day
         LEFT JOIN daily_days begun ON begun.game = batch.game AND begun.day = batch.day
         LEFT JOIN runtime_departures departure
             ON departure.player_id = batch.player_id AND departure.service = $1",
    )
    .bind(service.as_str())
    .rows(Rows::new(["number", "player_id", "game", "day"], wanted))
    .all(&sql)
    .await?;
    rows.sort_by_key(|row| row.number);
    let found = |row: Row| Found {
        version: row.version.unwrap_or(0),
        play: row.play,
        requests: row.requests,
        day_version: row.day_version,
        departure: row.departed_id.map(|_| row.departure),
    };
    Ok(rows.into_iter().map(found).collect())
}

/// Returns those that were written: each over the version before its own, for a player who is here.
pub async fn save(
    tx: &mut Tx,
    service: ServiceName,
    plays: impl IntoIterator<Item = &PlayRow>,
) -> Result<HashSet<PlayId>> {
    let rows = plays.into_iter().map(|row| {
        [
            (&row.id.player_id).into(),
            (&row.id.game).into(),
            (&row.id.day).into(),
            row.version.into(),
            (&row.play).into(),
            (&row.requests).into(),
            row.summary.guesses.into(),
            row.summary.hints.into(),
            row.summary.ended_at.into(),
            row.summary.is_won.into(),
            row.last_played_on.into(),
            row.started_at.into(),
        ]
    });
    let columns = [
        "player_id",
        "game",
        "day",
        "version",
        "play",
        "requests",
        "guesses",
        "hints",
        "ended_at",
        "is_won",
        "last_played_on",
        "started_at",
    ];
    let written = query(
        "INSERT INTO daily_plays (
             player_id, game, day, version, play, requests, guesses, hints, ended_at, is_won, last_played_on,
             started_at
         )
         SELECT * FROM {rows}
         WHERE NOT EXISTS (
             SELECT 1 FROM runtime_departures WHERE player_id = batch.player_id AND service = $1
         )
         ON CONFLICT (player_id, game, day) DO UPDATE
         SET version = excluded.version, play = excluded.play, requests = excluded.requests,
             guesses = excluded.guesses, hints = excluded.hints, ended_at = excluded.ended_at,
             is_won = excluded.is_won, last_played_on = excluded.last_played_on
         WHERE daily_plays.version = excluded.version - 1
         RETURNING player_id, game, day",
    )
    .bind(service.as_str())
    .rows(Rows::new(columns, rows))
    .all(tx)
    .await?;
    Ok(written.into_iter().collect())
}

/// Each day with its play, oldest first.
pub(crate) async fn of_player(
    sql: &Sql,
    game: &str,
    player_id: &str,
) -> Result<Vec<(String, String)>> {
    query("SELECT day, play FROM daily_plays WHERE player_id = $1 AND game = $2 ORDER BY day")
        .bind(player_id)
        .bind(game)
        .all(sql)
        .await
}

pub(crate) async fn summaries(
    sql: &Sql,
    game: &str,
    player_id: &str,
) -> Result<Vec<(Date, Summary)>> {
    let rows = query(
        "SELECT day, guesses, hints, ended_at, is_won FROM daily_plays
         WHERE player_id = $1 AND game = $2
         ORDER BY day DESC",
    )
    .bind(player_id)
    .bind(game)
    .all(sql)
    .await?;
    let parse = |(day, guesses, hints, ended_at, is_won): (String, i64, i64, Option<i64>, i64)| {
        let summary = Summary {
            guesses: guesses as u32,
            hints: hints as u32,
            ended_at,
            is_won: is_won == 1,
        };
        Ok((input::date(&day)?, summary))
    };
    rows.into_iter().map(parse).collect()
}

/// The plays of a day that have one number of guesses.
#[derive(sqlx::FromRow)]
pub(crate) struct Tally {
    pub guesses: i64,
    pub started: i64,
    pub finished: i64,
    pub won: i64,
}

/// By rising guesses.
pub(crate) async fn tally(sql: &Sql, game: &str, date: Date, closes_at: i64) -> Result<Vec<Tally>> {
    query(
        "SELECT guesses, COUNT(*) AS started,
                COUNT(*) FILTER (WHERE ended_at < $3) AS finished,
                COUNT(*) FILTER (WHERE ended_at < $3 AND is_won = 1) AS won
         FROM daily_plays WHERE game = $1 AND day = $2
         GROUP BY guesses ORDER BY guesses",
    )
    .bind(game)
    .bind(date)
    .bind(closes_at)
    .all(sql)
    .await
}

/// The next players after `after_id`, each with their play.
pub(crate) async fn of_day(
    sql: &Sql,
    game: &str,
    date: Date,
    after_id: &str,
    limit: u32,
) -> Result<Vec<(String, String)>> {
    query(
        "SELECT player_id, play FROM daily_plays
         WHERE game = $1 AND day = $2 AND player_id > $3
         ORDER BY player_id
         LIMIT $4",
    )
    .bind(game)
    .bind(date)
    .bind(after_id)
    .bind(limit)
    .all(sql)
    .await
}

pub(crate) async fn last_played_before(
    sql: &Sql,
    game: &str,
    date: Date,
    limit: u32,
) -> Result<Vec<OldPlay>> {
    query(
        "SELECT player_id, game, day, version, play FROM daily_plays
         WHERE last_played_on < $2 AND game = $1
         ORDER BY last_played_on
         LIMIT $3",
    )
    .bind(game)
    .bind(date)
    .bind(limit)
    .all(sql)
    .await
}

/// Where both players played a day, the play that ended first stands, never the better. Of two that
/// have not ended, the longer goes on.
pub(crate) async fn copy(tx: &mut Tx, game: &str, from_id: &str, to_id: &str) -> Result<()> {
    query(
        "INSERT INTO daily_plays (
             player_id, game, day, version, play, requests, guesses, hints, ended_at, is_won, last_played_on
         )
         SELECT $3, game, day, version, play, requests, guesses, hints, ended_at, is_won, last_played_on
         FROM daily_plays WHERE player_id = $2 AND game = $1
         ON CONFLICT (player_id, game, day) DO UPDATE
         SET version = daily_plays.version + 1, play = excluded.play, requests = excluded.requests,
             guesses = excluded.guesses, hints = excluded.hints, ended_at = excluded.ended_at,
             is_won = excluded.is_won, last_played_on = excluded.last_played_on
         WHERE excluded.ended_at < daily_plays.ended_at
            OR (daily_plays.ended_at IS NULL AND excluded.ended_at IS NOT NULL)
            OR (daily_plays.ended_at IS NULL
                AND excluded.guesses + excluded.hints > daily_plays.guesses + daily_plays.hints)",
    )
    .bind(game)
    .bind(from_id)
    .bind(to_id)
    .run(tx)
    .await?;
    Ok(())
}

pub(crate) async fn delete_of_player(tx: &mut Tx, game: &str, player_id: &str) -> Result<()> {
    query("DELETE FROM daily_plays WHERE player_id = $2 AND game = $1")
        .bind(game)
        .bind(player_id)
        .run(tx)
        .await?;
    Ok(())
}
