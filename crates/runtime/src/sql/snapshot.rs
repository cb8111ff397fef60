//! Reads and fills whole tables, for backup and restore. It finds them by name, so a new table
//! needs no code here.

use anyhow::{Context, ensure};
use futures::TryStreamExt;
use sqlx::{AssertSqlSafe, Row};

use super::{Query, Sql, Tx, Value, query};
use crate::{Result, ServiceName};

/// SQLite's limit on parameters is the lower one.
const PARAMETERS_A_STATEMENT: usize = 8000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ColumnType {
    Int,
    Text,
    Bytes,
}

#[derive(Debug, Clone)]
pub struct Table {
    pub name: String,
    pub columns: Vec<(String, ColumnType)>,
}

impl Sql {
    /// Starts a transaction that sees one moment of the database, and holds up no writer.
    pub async fn begin_snapshot(&self) -> Result<Tx> {
        Ok(match self {
            Self::Sqlite { readers, .. } => Tx::Sqlite(readers.begin().await?),
            Self::Postgres(pool) => {
                let begin = "BEGIN ISOLATION LEVEL REPEATABLE READ;
                    SET LOCAL idle_in_transaction_session_timeout = 0";
                Tx::Postgres(pool.begin_with(begin).await?)
            }
        })
    }
}

impl Tx {
    /// Wordhall's tables, which all start with the first word of their owner's name.
    pub async fn tables(&mut self) -> Result<Vec<Table>> {
        let catalogue = match self {
            Self::Sqlite(_) => {
                "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
                 WHERE t.type = 'table' ORDER BY t.name, c.cid"
            }
            Self::Postgres(_) => {
                "SELECT table_name::text, column_name::text, data_type::text FROM information_schema.columns
                 WHERE table_schema = current_schema() ORDER BY table_name, ordinal_position"
            }
        };
        let mut columns: Vec<(String, String, String)> = query(catalogue).all(&mut *self).await?;
        let owners = ServiceName::ALL
            .into_iter()
            .filter(|service| service.uses_sql())
            .map(ServiceName::as_str);
        let owners: Vec<_> = owners
            .chain(["runtime", "daily"])
            .map(|owner| owner.split('-').next())
            .collect();
        columns.retain(|(table, ..)| owners.contains(&table.split('_').next()));
        let column = |(_, name, kind): &(String, String, String)| match kind.to_lowercase().as_str()
        {
            "bigint" => (name.clone(), ColumnType::Int),
            "bytea" => (name.clone(), ColumnType::Bytes),
            _ => (name.clone(), ColumnType::Text),
        };
        let tables = columns.chunk_by(|left, right| left.0 == right.0);
        Ok(tables
            .map(|rows| Table {
                name: rows[0].0.clone(),
                columns: rows.iter().map(column).collect(),
            })
            .collect())
    }

    pub async fn is_empty(&mut self, table: &Table) -> Result<bool> {
        let any = Query::assembled(
            format!("SELECT CAST(1 AS BIGINT) FROM {} LIMIT 1", table.name).into(),
        );
        Ok(any.optional::<(i64,)>(self).await?.is_none())
    }

    pub async fn clear_table(&mut self, table: &Table) -> Result<()> {
        let delete = Query::assembled(format!("DELETE FROM {}", table.name).into());
        delete.run(self).await?;
        Ok(())
    }

    /// Streams a table's rows.
    pub async fn read_table(
        &mut self,
        table: &Table,
        mut visit: impl FnMut(Vec<Value>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let select = AssertSqlSafe(format!(
            "SELECT {} FROM {}",
            table.column_list(),
            table.name
        ));
        macro_rules! read {
            ($tx:expr) => {{
                let mut rows = sqlx::query(select).fetch($tx);
                while let Some(row) = rows.try_next().await? {
                    let cells = table
                        .columns
                        .iter()
                        .enumerate()
                        .map(|(position, (_, kind))| match kind {
                            ColumnType::Int => row.try_get(position).map(Value::Int),
                            ColumnType::Text => row.try_get(position).map(Value::Text),
                            ColumnType::Bytes => row.try_get(position).map(Value::Bytes),
                        });
                    visit(cells.collect::<sqlx::Result<_>>()?)?;
                }
            }};
        }
        match self {
            Self::Sqlite(tx) => read!(&mut **tx),
            Self::Postgres(tx) => read!(&mut **tx),
        }
        Ok(())
    }

    /// Inserts rows into a table that [`tables`](Self::tables) described.
    pub async fn fill_table(&mut self, table: &Table, rows: &[Vec<Value>]) -> anyhow::Result<()> {
        let width = table.columns.len();
        ensure!(
            width > 0 && rows.iter().all(|row| row.len() == width),
            "a row does not fit {}",
            table.name
        );
        for rows in rows.chunks(PARAMETERS_A_STATEMENT / width) {
            let tuple = |row: usize| {
                (1..=width)
                    .map(|cell| format!("${}", row * width + cell))
                    .collect::<Vec<_>>()
            };
            let tuples: Vec<_> = (0..rows.len())
                .map(|row| format!("({})", tuple(row).join(", ")))
                .collect();
            let text = format!(
                "INSERT INTO {} ({}) VALUES {}",
                table.name,
                table.column_list(),
                tuples.join(", ")
            );
            let insert = rows
                .iter()
                .flatten()
                .cloned()
                .fold(Query::assembled(text.into()), Query::bind);
            insert
                .run(&mut *self)
                .await
                .with_context(|| format!("cannot fill {}", table.name))?;
        }
        Ok(())
    }
}

impl Table {
    fn column_list(&self) -> String {
        self.columns
            .iter()
            .map(|(name, _)| name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    }
}
