use wordhall_proto::access::v1::AuditEntry;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, query};

pub async fn save(sql: &Sql, entry: AuditEntry) -> Result<()> {
    query(
        "INSERT INTO players_audit (id, at, operator, action, subject, is_confirmed)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (id) DO UPDATE SET is_confirmed = $6",
    )
    .bind(entry.id)
    .bind(entry.at)
    .bind(entry.operator)
    .bind(entry.action)
    .bind(entry.subject)
    .bind(entry.is_confirmed)
    .run(sql)
    .await?;
    Ok(())
}

pub async fn withdraw(sql: &Sql, id: &str) -> Result<()> {
    query("DELETE FROM players_audit WHERE id = $1 AND is_confirmed = 0")
        .bind(id)
        .run(sql)
        .await?;
    Ok(())
}

pub async fn newest_before(sql: &Sql, id: &str) -> Result<Vec<AuditEntry>> {
    let rows = query(
        "SELECT id, at, operator, action, subject, is_confirmed FROM players_audit
         WHERE id < $1
         ORDER BY id DESC
         LIMIT 100",
    )
    .bind(id)
    .all::<(_, _, _, _, _, i64)>(sql)
    .await?;
    let entry = |(id, at, operator, action, subject, is_confirmed)| AuditEntry {
        id,
        at,
        operator,
        action,
        subject,
        is_confirmed: is_confirmed == 1,
    };
    Ok(rows.into_iter().map(entry).collect())
}
