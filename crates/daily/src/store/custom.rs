use jiff::civil::Date;
use wordhall_proto::common::v1::Player;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Tx, query};

/// The `maker_id` of an editor's puzzle.
pub const EDITOR: &str = "";

/// What `daily_plays` has as the game of a puzzle without a day.
pub fn plays_key(game: &str) -> String {
    format!("{game} custom")
}

#[derive(sqlx::FromRow)]
pub struct CustomRow {
    pub code: String,
    pub maker_id: String,
    pub maker_name: Option<String>,
    pub puzzle: String,
    pub setup: String,
    pub byline: Option<String>,
    pub created_at: i64,
    pub last_day: Option<String>,
}

#[derive(sqlx::FromRow)]
pub struct ListedRow {
    pub code: String,
    pub maker_name: Option<String>,
    pub puzzle: String,
    pub created_at: i64,
    pub players: i64,
}

#[derive(sqlx::FromRow)]
pub struct FriendRow {
    pub name: String,
    pub guesses: i64,
    pub ended_at: Option<i64>,
    pub is_won: i64,
}

pub async fn game_of(sql: &Sql, code: &str) -> Result<Option<String>> {
    let row = query("SELECT game FROM daily_custom_puzzles WHERE code = $1").bind(code);
    Ok(row.optional(sql).await?.map(|(game,)| game))
}

/// A banned maker's puzzle is not found.
pub async fn find(sql: &Sql, game: &str, code: &str, today: Date) -> Result<Option<CustomRow>> {
    query(
        "SELECT custom.*, maker.name AS maker_name
         FROM daily_custom_puzzles custom
         LEFT JOIN daily_names maker ON maker.player_id = custom.maker_id AND maker.game = custom.game
         WHERE custom.code = $2 AND custom.game = $1
           AND COALESCE(custom.last_day, $3) >= $3 AND COALESCE(maker.is_banned, 0) = 0",
    )
    .bind(game)
    .bind(code)
    .bind(today)
    .optional(sql)
    .await
}

pub async fn code_of_request(tx: &mut Tx, request_hash: i64) -> Result<Option<String>> {
    let row =
        query("SELECT code FROM daily_custom_puzzles WHERE request_hash = $1").bind(request_hash);
    Ok(row.optional(tx).await?.map(|(code,)| code))
}

pub async fn count_of_maker(tx: &mut Tx, game: &str, maker_id: &str) -> Result<i64> {
    let (count,) =
        query("SELECT COUNT(*) FROM daily_custom_puzzles WHERE maker_id = $2 AND game = $1")
            .bind(game)
            .bind(maker_id)
            .one(tx)
            .await?;
    Ok(count)
}

/// False if the same request has just made one.
pub async fn insert(
    tx: &mut Tx,
    game: &str,
    maker_id: &str,
    request_hash: i64,
    row: &CustomRow,
) -> Result<bool> {
    let inserted = query(
        "INSERT INTO daily_custom_puzzles (code, game, maker_id, request_hash, puzzle, setup, created_at, last_day, byline)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
         ON CONFLICT DO NOTHING",
    )
    .bind(&row.code)
    .bind(game)
    .bind(maker_id)
    .bind(request_hash)
    .bind(&row.puzzle)
    .bind(&row.setup)
    .bind(row.created_at)
    .bind(row.last_day.as_deref())
    .bind(row.byline.as_deref())
    .run(tx)
    .await?;
    Ok(inserted == 1)
}

pub async fn keep_until(tx: &mut Tx, code: &str, last_day: Date) -> Result<()> {
    query("UPDATE daily_custom_puzzles SET last_day = $2 WHERE code = $1 AND last_day < $2 AND maker_id <> ''")
        .bind(code)
        .bind(last_day)
        .run(tx)
        .await?;
    Ok(())
}

/// Newest first, without editors' previews.
pub async fn of_maker(sql: &Sql, game: &str, maker_id: &str, limit: u32) -> Result<Vec<ListedRow>> {
    query(
        "SELECT custom.code, custom.puzzle, custom.created_at, maker.name AS maker_name,
                (SELECT COUNT(*) FROM daily_plays WHERE game = $2 AND day = custom.code) AS players
         FROM daily_custom_puzzles custom
         LEFT JOIN daily_names maker ON maker.player_id = custom.maker_id AND maker.game = custom.game
         WHERE custom.maker_id = $3 AND custom.game = $1 AND (custom.maker_id <> '' OR custom.last_day IS NULL)
         ORDER BY custom.created_at DESC
         LIMIT $4",
    )
    .bind(game)
    .bind(plays_key(game))
    .bind(maker_id)
    .bind(limit)
    .all(sql)
    .await
}

/// As [`of_maker`], of all makers. Every code matches an empty one.
pub async fn latest(sql: &Sql, game: &str, code: &str, limit: u32) -> Result<Vec<ListedRow>> {
    query(
        "SELECT custom.code, custom.puzzle, custom.created_at, maker.name AS maker_name,
                (SELECT COUNT(*) FROM daily_plays WHERE game = $2 AND day = custom.code) AS players
         FROM daily_custom_puzzles custom
         LEFT JOIN daily_names maker ON maker.player_id = custom.maker_id AND maker.game = custom.game
         WHERE custom.game = $1 AND (custom.code = $3 OR ($3 = '' AND custom.maker_id <> ''))
         ORDER BY custom.created_at DESC
         LIMIT $4",
    )
    .bind(game)
    .bind(plays_key(game))
    .bind(code)
    .bind(limit)
    .all(sql)
    .await
}

/// The best first, without the maker.
pub async fn friends(
    sql: &Sql,
    game: &str,
    code: &str,
    maker_id: &str,
    limit: u32,
) -> Result<Vec<FriendRow>> {
    query(
        "SELECT friend.name, play.guesses, play.ended_at, play.is_won
         FROM daily_plays play
         JOIN daily_names friend ON friend.player_id = play.player_id AND friend.game = $1
         WHERE play.game = $2 AND play.day = $3 AND play.player_id <> $4 AND friend.is_banned = 0
         ORDER BY play.is_won DESC, play.ended_at IS NULL, play.guesses, play.ended_at
         LIMIT $5",
    )
    .bind(game)
    .bind(plays_key(game))
    .bind(code)
    .bind(maker_id)
    .bind(limit)
    .all(sql)
    .await
}

/// The code of any one.
pub async fn expired(sql: &Sql, game: &str, today: Date) -> Result<Option<String>> {
    let row =
        query("SELECT code FROM daily_custom_puzzles WHERE last_day < $2 AND game = $1 LIMIT 1")
            .bind(game)
            .bind(today);
    Ok(row.optional(sql).await?.map(|(code,)| code))
}

/// With its plays.
pub async fn delete(tx: &mut Tx, game: &str, code: &str) -> Result<()> {
    query("DELETE FROM daily_plays WHERE game = $1 AND day = $2")
        .bind(plays_key(game))
        .bind(code)
        .run(&mut *tx)
        .await?;
    query("DELETE FROM daily_custom_puzzles WHERE code = $2 AND game = $1")
        .bind(game)
        .bind(code)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn add_name(tx: &mut Tx, game: &str, player: &Player) -> Result<()> {
    query("INSERT INTO daily_names (player_id, game, name, is_banned) VALUES ($2, $1, $3, 0) ON CONFLICT DO NOTHING")
        .bind(game)
        .bind(&player.id)
        .bind(&player.name)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn update_name(tx: &mut Tx, game: &str, player: &Player, is_banned: bool) -> Result<()> {
    query("UPDATE daily_names SET name = $3, is_banned = $4 WHERE player_id = $2 AND game = $1")
        .bind(game)
        .bind(&player.id)
        .bind(&player.name)
        .bind(is_banned)
        .run(tx)
        .await?;
    Ok(())
}

/// Gives a player's puzzles to the player who was `kept`, or else deletes them with their plays.
pub async fn hand_over(
    tx: &mut Tx,
    game: &str,
    player_id: &str,
    kept: Option<&Player>,
) -> Result<()> {
    let names = query("DELETE FROM daily_names WHERE player_id = $2 AND game = $1")
        .bind(game)
        .bind(player_id);
    if names.run(&mut *tx).await? == 0 {
        return Ok(());
    }
    if let Some(kept) = kept {
        add_name(tx, game, kept).await?;
        query("UPDATE daily_custom_puzzles SET maker_id = $3 WHERE maker_id = $2 AND game = $1")
            .bind(game)
            .bind(player_id)
            .bind(&kept.id)
            .run(tx)
            .await?;
        return Ok(());
    }
    let made = query("SELECT code FROM daily_custom_puzzles WHERE maker_id = $2 AND game = $1")
        .bind(game)
        .bind(player_id);
    for (code,) in made.all::<(String,)>(&mut *tx).await? {
        delete(tx, game, &code).await?;
    }
    Ok(())
}
