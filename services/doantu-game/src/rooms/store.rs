//! All of the rooms' SQL.

use wordhall_proto::common::v1::Player;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};

const ROOMS_SWEPT_AT_ONCE: u32 = 20;

#[derive(Clone, Default, sqlx::FromRow)]
pub struct RoomRow {
    pub code: String,
    pub game: String,
    pub target: String,
    pub model: String,
    pub is_word_chosen: i64,
    pub started_at: i64,
    pub ended_at: Option<i64>,
    pub is_solved: i64,
    pub give_up_id: Option<String>,
    pub expires_at: i64,
    pub version: i64,
    pub revision: i64,
    pub moves: i64,
    pub next_code: Option<String>,
}

#[derive(sqlx::FromRow)]
pub struct MemberRow {
    pub player_id: String,
    pub joined_in: i64,
    pub name: String,
}

#[derive(Clone, sqlx::FromRow)]
pub struct GuessRow {
    pub place: i64,
    pub player_id: String,
    pub request_id: Option<String>,
    pub guess: String,
}

pub async fn room(sql: &Sql, code: &str) -> Result<Option<RoomRow>> {
    query("SELECT * FROM doantu_rooms WHERE code = $1")
        .bind(code)
        .optional(sql)
        .await
}

/// Those who joined after `old` and by `new`, in order.
pub async fn new_members(sql: &Sql, old: &RoomRow, new: &RoomRow) -> Result<Vec<MemberRow>> {
    query(
        "SELECT player_id, joined_in, name FROM doantu_room_members
         WHERE code = $1 AND joined_in > $2 AND joined_in <= $3
         ORDER BY joined_in",
    )
    .bind(&new.code)
    .bind(old.version)
    .bind(new.version)
    .all(sql)
    .await
}

/// Those that `new` has and `old` lacks, in order.
pub async fn new_guesses(sql: &Sql, old: &RoomRow, new: &RoomRow) -> Result<Vec<GuessRow>> {
    query(
        "SELECT place, player_id, request_id, guess FROM doantu_room_guesses
         WHERE code = $1 AND place >= $2 AND place < $3
         ORDER BY place",
    )
    .bind(&new.code)
    .bind(old.moves)
    .bind(new.moves)
    .all(sql)
    .await
}

/// Stores a new room, or a room over the version before its own. False if another came first.
pub async fn save_room(tx: &mut Tx, room: &RoomRow) -> Result<bool> {
    let saved = query(
        "INSERT INTO doantu_rooms (
             code, game, target, model, is_word_chosen, started_at, ended_at, is_solved, give_up_id,
             expires_at, version, revision, moves
         )
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
         ON CONFLICT (code) DO UPDATE
         SET model = $4, ended_at = $7, is_solved = $8, give_up_id = $9, expires_at = $10,
             version = $11, revision = $12, moves = $13
         WHERE doantu_rooms.version = $11 - 1",
    )
    .bind(&room.code)
    .bind(&room.game)
    .bind(&room.target)
    .bind(&room.model)
    .bind(room.is_word_chosen)
    .bind(room.started_at)
    .bind(room.ended_at)
    .bind(room.is_solved)
    .bind(room.give_up_id.clone())
    .bind(room.expires_at)
    .bind(room.version)
    .bind(room.revision)
    .bind(room.moves)
    .run(tx)
    .await?;
    Ok(saved == 1)
}

/// Leads an ended room, and those that led to it, to a new one.
pub async fn lead_on(tx: &mut Tx, code: &str, next_code: &str) -> Result<()> {
    query("UPDATE doantu_rooms SET next_code = $2, version = version + 1 WHERE code = $1 OR next_code = $1")
        .bind(code)
        .bind(next_code)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn add_member(tx: &mut Tx, code: &str, member: &MemberRow) -> Result<()> {
    query("INSERT INTO doantu_room_members (code, player_id, joined_in, name) VALUES ($1, $2, $3, $4)")
        .bind(code)
        .bind(&member.player_id)
        .bind(member.joined_in)
        .bind(&member.name)
        .run(tx)
        .await?;
    Ok(())
}

/// A guess that is there already gets only its new score.
pub async fn save_guesses(tx: &mut Tx, code: &str, guesses: Vec<GuessRow>) -> Result<()> {
    let rows = guesses.into_iter().map(|row| {
        [
            row.place.into(),
            row.player_id.into(),
            row.request_id.into(),
            row.guess.into(),
        ]
    });
    query(
        "INSERT INTO doantu_room_guesses (code, place, player_id, request_id, guess)
         SELECT $1, place, player_id, request_id, guess FROM {rows} WHERE true
         ON CONFLICT (code, place) DO UPDATE SET guess = excluded.guess",
    )
    .bind(code)
    .rows(Rows::new(
        ["place", "player_id", "request_id", "guess"],
        rows,
    ))
    .run(tx)
    .await?;
    Ok(())
}

/// The rooms of a game that a player has made or joined, and that have not expired.
pub async fn joined_codes(
    target: impl Into<Target<'_>>,
    game: &str,
    player_id: &str,
    now: i64,
) -> Result<Vec<String>> {
    let rows = query(
        "SELECT room.code FROM doantu_room_members member
         JOIN doantu_rooms room ON room.code = member.code
         WHERE member.player_id = $1 AND room.game = $2 AND room.expires_at > $3
         ORDER BY room.started_at, room.code",
    )
    .bind(player_id)
    .bind(game)
    .bind(now)
    .all(target)
    .await?;
    Ok(rows.into_iter().map(|(code,)| code).collect())
}

/// Puts `successor` in a player's place in all of their rooms.
pub async fn replace_player(sql: &Sql, old_id: &str, successor: &Player) -> Result<()> {
    let mut tx = sql.begin().await?;
    let rooms = query(
        "UPDATE doantu_rooms SET version = version + 1, revision = revision + 1
         WHERE code IN (SELECT code FROM doantu_room_members WHERE player_id = $1)",
    );
    if rooms.bind(old_id).run(&mut tx).await? == 0 {
        return Ok(());
    }
    query(
        "UPDATE doantu_room_guesses SET player_id = $2
         WHERE code IN (SELECT code FROM doantu_room_members WHERE player_id = $1)
           AND player_id = $1 AND $1 <> $2",
    )
    .bind(old_id)
    .bind(&successor.id)
    .run(&mut tx)
    .await?;
    // Both of two linked players may have been in a room. The earlier place is kept.
    query(
        "DELETE FROM doantu_room_members
         WHERE player_id IN ($1, $2) AND EXISTS (
             SELECT 1 FROM doantu_room_members other
             WHERE other.code = doantu_room_members.code AND other.player_id IN ($1, $2)
               AND other.joined_in < doantu_room_members.joined_in
         )",
    )
    .bind(old_id)
    .bind(&successor.id)
    .run(&mut tx)
    .await?;
    query("UPDATE doantu_room_members SET player_id = $2, name = $3 WHERE player_id = $1")
        .bind(old_id)
        .bind(&successor.id)
        .bind(&successor.name)
        .run(&mut tx)
        .await?;
    tx.commit().await
}

/// Deletes some of the rooms that had expired by `time`. False when there were none.
pub async fn delete_some_expired(sql: &Sql, time: i64) -> Result<bool> {
    let mut tx = sql.begin().await?;
    let codes: Vec<(String,)> = query(
        "DELETE FROM doantu_rooms
         WHERE code IN (SELECT code FROM doantu_rooms WHERE expires_at <= $1 LIMIT $2)
         RETURNING code",
    )
    .bind(time)
    .bind(ROOMS_SWEPT_AT_ONCE)
    .all(&mut tx)
    .await?;
    for statement in [
        "DELETE FROM doantu_room_members WHERE code IN (SELECT code FROM {rows})",
        "DELETE FROM doantu_room_guesses WHERE code IN (SELECT code FROM {rows})",
    ] {
        let rows = Rows::new(["code"], codes.iter().map(|(code,)| [code.into()]));
        query(statement).rows(rows).run(&mut tx).await?;
    }
    tx.commit().await?;
    Ok(!codes.is_empty())
}
