use std::collections::HashMap;

use wordhall_runtime::batch::Batcher;
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};
use wordhall_runtime::{Context, Reason, Result};

use crate::account::{Account, Identity};

const SEEN_PRECISION_MS: i64 = 7 * 24 * 3_600_000;

/// A player who was not merged into another.
pub async fn find(target: impl Into<Target<'_>>, id: &str) -> Result<Option<Account>> {
    query("SELECT * FROM players WHERE id = $1 AND merged_into IS NULL")
        .bind(id)
        .optional(target)
        .await
}

pub async fn get(target: impl Into<Target<'_>>, id: &str) -> Result<Account> {
    let unknown = || Reason::UnknownPlayer.because(format_args!("there is no player {id:?}"));
    find(target, id).await?.ok_or_else(unknown)
}

/// A player's own row, also after they were merged.
pub async fn find_own_row(tx: &mut Tx, id: &str) -> Result<Option<Account>> {
    query("SELECT * FROM players WHERE id = $1")
        .bind(id)
        .optional(tx)
        .await
}

pub async fn of_identity(
    target: impl Into<Target<'_>>,
    identity: &Identity,
) -> Result<Option<Account>> {
    let find = match identity {
        Identity::Telegram(id) => query("SELECT * FROM players WHERE telegram_id = $1").bind(*id),
        Identity::Discord(id) => query("SELECT * FROM players WHERE discord_id = $1").bind(id),
        Identity::Host(subject) => {
            query("SELECT * FROM players WHERE host_subject = $1").bind(subject)
        }
    };
    find.optional(target).await
}

pub async fn search(sql: &Sql, text: &str) -> Result<Vec<Account>> {
    // LIKE would treat % and _ in a name as patterns.
    query(
        "SELECT * FROM players
         WHERE merged_into IS NULL
           AND (id = $1 OR $1 = '' OR replace(lower_case_name, $1, '') <> lower_case_name)
         ORDER BY id
         LIMIT 100",
    )
    .bind(text.trim().to_lowercase())
    .all(sql)
    .await
}

/// For the rows of a release that did not keep them.
pub async fn fill_lower_case_names(sql: &Sql) -> Result<()> {
    loop {
        let (mut tx, _) = sql.begin_locked("players").await?;
        let names: Vec<(String, String)> =
            query("SELECT id, name FROM players WHERE lower_case_name IS NULL LIMIT 5000")
                .all(&mut tx)
                .await?;
        if names.is_empty() {
            return Ok(());
        }
        let rows = names
            .into_iter()
            .map(|(id, name)| [id.into(), name.to_lowercase().into()]);
        query("UPDATE players SET lower_case_name = batch.name FROM {rows} WHERE players.id = batch.id")
            .rows(Rows::new(["id", "name"], rows))
            .run(&mut tx)
            .await?;
        tx.commit().await?;
    }
}

/// Of any player. 0 if there is none.
pub async fn last_visit(sql: &Sql) -> Result<i64> {
    let (time,) = query("SELECT COALESCE(MAX(seen_at), 0) FROM players")
        .one(sql)
        .await?;
    Ok(time)
}

/// Some of those who were last seen before `time`, and have no way back but a cookie.
pub async fn absent_since(target: impl Into<Target<'_>>, time: i64) -> Result<Vec<Account>> {
    query(
        "SELECT * FROM players
         WHERE seen_at < $1 AND merged_into IS NULL
           AND telegram_id IS NULL AND discord_id IS NULL AND host_subject IS NULL
           AND NOT EXISTS (
               SELECT 1 FROM players_codes WHERE player_id = players.id AND expires_at IS NULL
           )
         LIMIT 100",
    )
    .bind(time)
    .all(target)
    .await
}

/// Passes over an account whose identity has a player.
pub async fn insert(target: impl Into<Target<'_>>, accounts: Vec<Account>) -> Result<()> {
    let rows = accounts.into_iter().map(|new| {
        [
            new.id.into(),
            (&new.name).into(),
            new.name.to_lowercase().into(),
            new.has_chosen_name.into(),
            new.telegram_id.into(),
            new.discord_id.into(),
            new.created_at.into(),
        ]
    });
    let columns = [
        "id",
        "name",
        "lower_case_name",
        "has_chosen_name",
        "telegram_id",
        "discord_id",
        "at",
    ];
    query(
        "INSERT INTO players (
             id, name, lower_case_name, has_chosen_name, telegram_id, discord_id,
             banned, revision, created_at, seen_at
         )
         SELECT id, name, lower_case_name, has_chosen_name, telegram_id, discord_id, 0, 0, at, at
         FROM {rows} WHERE true
         ON CONFLICT DO NOTHING",
    )
    .rows(Rows::new(columns, rows))
    .run(target)
    .await?;
    Ok(())
}

/// Stores a change as the next revision.
pub async fn save(tx: &mut Tx, account: &mut Account) -> Result<()> {
    account.revision += 1;
    query(
        "UPDATE players
         SET name = $2, has_chosen_name = $3, telegram_id = $4, banned = $5, merged_into = $6,
             revision = $7, lower_case_name = $8, name_is_locked = $9, host_subject = $10,
             discord_id = $11
         WHERE id = $1",
    )
    .bind(&account.id)
    .bind(&account.name)
    .bind(account.has_chosen_name)
    .bind(account.telegram_id)
    .bind(account.banned)
    .bind(account.merged_into.clone())
    .bind(account.revision)
    .bind(account.name.to_lowercase())
    .bind(account.name_is_locked)
    .bind(account.host_subject.clone())
    .bind(account.discord_id.clone())
    .run(tx)
    .await?;
    Ok(())
}

/// Those who were merged into one player now lead to another.
pub async fn redirect_merged(tx: &mut Tx, from: &str, to: &str) -> Result<()> {
    query("UPDATE players SET merged_into = $2 WHERE merged_into = $1")
        .bind(from)
        .bind(to)
        .run(tx)
        .await?;
    Ok(())
}

/// Revokes the tokens of a player, and of all who were merged into them.
pub async fn raise_token_generation(tx: &mut Tx, id: &str, request_hash: &str) -> Result<()> {
    query(
        "UPDATE players
         SET token_generation = token_generation + 1, sign_out_request = $2
         WHERE id IN (SELECT $1 UNION ALL SELECT id FROM players WHERE merged_into = $1)",
    )
    .bind(id)
    .bind(request_hash)
    .run(tx)
    .await?;
    Ok(())
}

/// Deletes a player, and all who were merged into them.
pub async fn delete(tx: &mut Tx, id: &str) -> Result<()> {
    query("DELETE FROM players WHERE id = $1")
        .bind(id)
        .run(&mut *tx)
        .await?;
    query("DELETE FROM players WHERE merged_into = $1")
        .bind(id)
        .run(tx)
        .await?;
    Ok(())
}

/// The two calls that every player makes, batched.
pub struct Batches {
    inserts: Batcher<Account, ()>,
    visits: Batcher<String, Option<Account>>,
}

impl Batches {
    pub fn new(context: &Context) -> Self {
        let sql = context.sql().clone();
        let context = context.clone();
        Self {
            inserts: Batcher::new(move |accounts| insert_all(sql.clone(), accounts)),
            visits: Batcher::new(move |ids| visit_all(context.sql().clone(), context.now(), ids)),
        }
    }

    /// Does nothing if the account's identity has a player.
    pub async fn insert(&self, account: Account) -> Result<()> {
        self.inserts.call(account).await
    }

    /// Reads a player's own row, and notes that they are still around.
    pub async fn visit(&self, id: &str) -> Result<Option<Account>> {
        self.visits.call(id.into()).await
    }
}

async fn insert_all(sql: Sql, accounts: Vec<Account>) -> Result<Vec<()>> {
    let count = accounts.len();
    insert(&sql, accounts).await?;
    Ok(vec![(); count])
}

async fn visit_all(sql: Sql, now: i64, ids: Vec<String>) -> Result<Vec<Option<Account>>> {
    let accounts: Vec<Account> =
        query("SELECT players.* FROM {rows} CROSS JOIN players WHERE players.id = batch.id")
            .rows(Rows::new(["id"], ids.iter().map(|id| [id.into()])))
            .all(&sql)
            .await?;
    let returning = accounts
        .iter()
        .filter(|account| account.seen_at < now - SEEN_PRECISION_MS);
    let returning: Vec<_> = returning.map(|account| [(&account.id).into()]).collect();
    if !returning.is_empty() {
        let note = query("UPDATE players SET seen_at = $1 WHERE id IN (SELECT id FROM {rows})")
            .bind(now)
            .rows(Rows::new(["id"], returning));
        // A full disk or a busy writer must not keep anybody from signing in. The next visit tries again.
        tokio::spawn(async move { note.run(&sql).await });
    }
    let by_id: HashMap<&String, &Account> = accounts
        .iter()
        .map(|account| (&account.id, account))
        .collect();
    Ok(ids
        .iter()
        .map(|id| by_id.get(id).copied().cloned())
        .collect())
}
