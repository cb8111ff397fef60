//! People who use the console, keys, and the hashes of their tokens.

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Target, Tx, query};

#[derive(sqlx::FromRow)]
pub struct OperatorRow {
    pub id: String,
    pub name: String,
    pub role: Option<i64>,
    pub scopes: String,
    pub created_at: i64,
    pub has_signed_in: i64,
}

pub struct Token {
    pub hash: String,
    pub is_invitation: bool,
    pub expires_at: Option<i64>,
}

/// Names are unique and their number is limited, so all changes share one lock.
pub async fn begin(sql: &Sql) -> Result<Tx> {
    let (tx, _) = sql.begin_locked("operators").await?;
    Ok(tx)
}

pub async fn all(target: impl Into<Target<'_>>) -> Result<Vec<OperatorRow>> {
    query("SELECT * FROM players_operators ORDER BY id")
        .all(target)
        .await
}

pub async fn save(tx: &mut Tx, operator: &OperatorRow) -> Result<()> {
    query(
        "INSERT INTO players_operators (id, name, role, scopes, created_at, has_signed_in)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (id) DO UPDATE SET name = $2, has_signed_in = $6",
    )
    .bind(&operator.id)
    .bind(&operator.name)
    .bind(operator.role)
    .bind(&operator.scopes)
    .bind(operator.created_at)
    .bind(operator.has_signed_in)
    .run(tx)
    .await?;
    Ok(())
}

pub async fn delete(tx: &mut Tx, id: &str) -> Result<()> {
    query("DELETE FROM players_operator_tokens WHERE operator_id = $1")
        .bind(id)
        .run(&mut *tx)
        .await?;
    query("DELETE FROM players_operators WHERE id = $1")
        .bind(id)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn owner_of(
    target: impl Into<Target<'_>>,
    hash: &str,
    is_invitation: bool,
    now: i64,
) -> Result<Option<OperatorRow>> {
    query(
        "SELECT owner.* FROM players_operator_tokens token
         JOIN players_operators owner ON owner.id = token.operator_id
         WHERE hash = $1 AND is_invitation = $2 AND (expires_at IS NULL OR expires_at > $3)",
    )
    .bind(hash)
    .bind(is_invitation)
    .bind(now)
    .optional(target)
    .await
}

/// Also clears away the operator's tokens that have expired.
pub async fn add_token(tx: &mut Tx, operator_id: &str, token: Token, now: i64) -> Result<()> {
    query("DELETE FROM players_operator_tokens WHERE operator_id = $1 AND expires_at <= $2")
        .bind(operator_id)
        .bind(now)
        .run(&mut *tx)
        .await?;
    query(
        "INSERT INTO players_operator_tokens (hash, operator_id, is_invitation, expires_at)
         VALUES ($1, $2, $3, $4)",
    )
    .bind(token.hash)
    .bind(operator_id)
    .bind(token.is_invitation)
    .bind(token.expires_at)
    .run(tx)
    .await?;
    Ok(())
}

pub async fn delete_invitations(tx: &mut Tx, operator_id: &str) -> Result<()> {
    query("DELETE FROM players_operator_tokens WHERE operator_id = $1 AND is_invitation = 1")
        .bind(operator_id)
        .run(tx)
        .await?;
    Ok(())
}

/// A key has no expiry, and is left alone.
pub async fn delete_session(sql: &Sql, hash: &str) -> Result<()> {
    query("DELETE FROM players_operator_tokens WHERE hash = $1 AND expires_at IS NOT NULL")
        .bind(hash)
        .run(sql)
        .await?;
    Ok(())
}
