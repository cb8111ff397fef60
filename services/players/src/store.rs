use std::collections::HashMap;

use wordhall_proto::common::v1::Player;
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};
use wordhall_runtime::{Context, Reason, Result, random_code};

const SEEN_PRECISION_MS: i64 = 7 * 24 * 3_600_000;

#[derive(Debug, Clone, sqlx::FromRow)]
pub struct Record {
    pub id: String,
    pub name: String,
    pub telegram_id: Option<i64>,
    pub banned: i64,
    pub merged_into: Option<String>,
    pub revision: i64,
    pub created_at: i64,
    pub seen_at: i64,
}

impl Record {
    pub fn new(name: Option<String>, telegram_id: Option<i64>, now: i64) -> Self {
        Self {
            // Ids that rise with time keep new players' rows together in every index.
            id: uuid::Uuid::now_v7().to_string(),
            name: name.unwrap_or_else(|| format!("Player {}", random_code(1))),
            telegram_id,
            banned: 0,
            merged_into: None,
            revision: 0,
            created_at: now,
            seen_at: now,
        }
    }

    pub fn player(&self) -> Player {
        Player {
            id: self.id.clone(),
            name: self.name.clone(),
            telegram_id: self.telegram_id,
        }
    }

    pub fn unless_banned(self) -> Result<Self> {
        if self.banned == 0 {
            Ok(self)
        } else {
            Err(Reason::Banned.because("an operator has banned this player"))
        }
    }

    /// A player who was not merged into another.
    pub async fn load(target: impl Into<Target<'_>>, id: &str) -> Result<Self> {
        let found = query("SELECT * FROM players WHERE id = $1 AND merged_into IS NULL")
            .bind(id)
            .optional(target)
            .await?;
        found
            .ok_or_else(|| Reason::UnknownPlayer.because(format_args!("there is no player {id:?}")))
    }

    pub async fn of_telegram(
        target: impl Into<Target<'_>>,
        telegram_id: i64,
    ) -> Result<Option<Self>> {
        query("SELECT * FROM players WHERE telegram_id = $1")
            .bind(telegram_id)
            .optional(target)
            .await
    }

    /// Stores a change as the next revision.
    pub async fn save(&mut self, tx: &mut Tx) -> Result<()> {
        self.revision += 1;
        let update = query(
            "UPDATE players SET name = $2, telegram_id = $3, banned = $4, merged_into = $5, revision = $6 WHERE id = $1",
        );
        let update = update
            .bind(&self.id)
            .bind(&self.name)
            .bind(self.telegram_id)
            .bind(self.banned);
        update
            .bind(self.merged_into.clone())
            .bind(self.revision)
            .run(tx)
            .await
            .map(drop)
    }
}

/// The two calls that every player makes, batched.
pub struct Store {
    inserts: Batcher<Record, ()>,
    visits: Batcher<String, Option<Record>>,
}

impl Store {
    pub fn new(context: &Context) -> Self {
        let (sql, context) = (context.sql().clone(), context.clone());
        Self {
            inserts: Batcher::new(move |records| insert_all(sql.clone(), records)),
            visits: Batcher::new(move |ids| visit_all(context.sql().clone(), context.now(), ids)),
        }
    }

    /// Does nothing if the record's Telegram account has a player.
    pub async fn insert(&self, record: Record) -> Result<()> {
        self.inserts.call(record).await
    }

    /// Reads a player, or the one that they were merged into, and notes that they are still around.
    pub async fn visit(&self, id: &str) -> Result<Option<Record>> {
        match self.visits.call(id.into()).await? {
            Some(Record {
                merged_into: Some(kept),
                ..
            }) => self.visits.call(kept).await,
            found => Ok(found),
        }
    }
}

async fn insert_all(sql: Sql, records: Vec<Record>) -> Result<Vec<()>> {
    let insert = query(
        "INSERT INTO players (id, name, telegram_id, banned, revision, created_at, seen_at)
         SELECT player, name, telegram_id, 0, 0, at, at FROM {rows} WHERE true ON CONFLICT DO NOTHING",
    );
    let done = vec![(); records.len()];
    let rows = records.into_iter().map(|new| {
        [
            new.id.into(),
            new.name.into(),
            new.telegram_id.into(),
            new.created_at.into(),
        ]
    });
    let rows = Rows::new(["player", "name", "telegram_id", "at"], rows);
    insert.rows(rows).run(&sql).await?;
    Ok(done)
}

async fn visit_all(sql: Sql, now: i64, ids: Vec<String>) -> Result<Vec<Option<Record>>> {
    let select =
        query("SELECT players.* FROM {rows} CROSS JOIN players WHERE players.id = batch.player");
    let wanted = Rows::new(["player"], ids.iter().map(|id| [id.into()]));
    let records: Vec<Record> = select.rows(wanted).all(&sql).await?;
    let returning = records
        .iter()
        .filter(|record| record.seen_at < now - SEEN_PRECISION_MS);
    let returning = Rows::new(["player"], returning.map(|record| [(&record.id).into()]));
    // A full disk must not sign anybody out, and the next visit tries again.
    let _ = query("UPDATE players SET seen_at = $1 WHERE id IN (SELECT player FROM {rows})")
        .bind(now)
        .rows(returning)
        .run(&sql)
        .await;
    let by_id: HashMap<&str, &Record> = records
        .iter()
        .map(|record| (record.id.as_str(), record))
        .collect();
    Ok(ids
        .iter()
        .map(|id| by_id.get(id.as_str()).map(|&record| record.clone()))
        .collect())
}
