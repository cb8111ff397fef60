use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Target, Tx, query};

#[derive(Clone, sqlx::FromRow)]
pub struct RoomRow {
    pub maker_id: Option<String>,
    pub is_solo: i64,
}

pub async fn find(sql: &Sql, code: &str) -> Result<Option<RoomRow>> {
    query("SELECT maker_id, is_solo FROM chain_rooms WHERE code = $1")
        .bind(code)
        .optional(sql)
        .await
}

pub async fn insert(tx: &mut Tx, code: &str, maker_id: &str, is_solo: bool) -> Result<()> {
    query("INSERT INTO chain_rooms (code, maker_id, is_solo) VALUES ($1, $2, $3)")
        .bind(code)
        .bind(maker_id)
        .bind(is_solo)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn made_by(target: impl Into<Target<'_>>, player_id: &str) -> Result<Vec<String>> {
    let rows: Vec<(String,)> =
        query("SELECT code FROM chain_rooms WHERE maker_id = $1 ORDER BY code")
            .bind(player_id)
            .all(target)
            .await?;
    Ok(rows.into_iter().map(|(code,)| code).collect())
}

pub async fn hand_over(tx: &mut Tx, player_id: &str, successor_id: Option<&str>) -> Result<()> {
    query("UPDATE chain_rooms SET maker_id = $2 WHERE maker_id = $1")
        .bind(player_id)
        .bind(successor_id)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn delete_empty(sql: &Sql) -> Result<()> {
    query("DELETE FROM chain_rooms WHERE NOT EXISTS (SELECT 1 FROM chain_words WHERE match_id = code)")
        .run(sql)
        .await?;
    Ok(())
}
