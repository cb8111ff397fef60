//! Recovery and link codes. Only a keyed hash of each is stored.

use wordhall_proto::players::v1::CodeKind;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Target, Tx, query};

use crate::account::Account;

/// Replaces any earlier code of its kind.
pub async fn save(
    tx: &mut Tx,
    player_id: &str,
    kind: CodeKind,
    hash: &str,
    expires_at: Option<i64>,
) -> Result<()> {
    query(
        "INSERT INTO players_codes (player_id, kind, hash, expires_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id, kind) DO UPDATE
         SET hash = excluded.hash, expires_at = excluded.expires_at",
    )
    .bind(player_id)
    .bind(kind as i64)
    .bind(hash)
    .bind(expires_at)
    .run(tx)
    .await?;
    Ok(())
}

pub async fn owner(
    target: impl Into<Target<'_>>,
    kind: CodeKind,
    hash: &str,
    now: i64,
) -> Result<Option<Account>> {
    query(
        "SELECT players.*
         FROM players_codes JOIN players ON players.id = player_id
         WHERE hash = $1 AND kind = $2 AND (expires_at IS NULL OR expires_at > $3)",
    )
    .bind(hash)
    .bind(kind as i64)
    .bind(now)
    .optional(target)
    .await
}

pub async fn has_recovery_code(sql: &Sql, player_id: &str) -> Result<bool> {
    let row = query("SELECT kind FROM players_codes WHERE player_id = $1 AND kind = $2")
        .bind(player_id)
        .bind(CodeKind::Recovery as i64)
        .optional::<(i64,)>(sql)
        .await?;
    Ok(row.is_some())
}

pub async fn delete_of_player(tx: &mut Tx, player_id: &str) -> Result<()> {
    query("DELETE FROM players_codes WHERE player_id = $1")
        .bind(player_id)
        .run(tx)
        .await?;
    Ok(())
}
