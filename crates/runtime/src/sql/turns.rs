//! Writers that take numbered turns at a lock, across replicas.
//!
//! Holding the lock costs three round trips to PostgreSQL: begin, lock and commit. So a writer who had the last two
//! turns presumes that the next is theirs too. They read with no lock, and send their writes as one statement, which
//! does nothing unless the lock still has the number that they left it with.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Query, Sql, Target, Tx, query};
use crate::{Error, Result};

impl Sql {
    /// Starts a transaction once every other that holds `lock` has ended, and returns the number of its turn.
    pub async fn begin_in_turn(&self, lock: &str) -> Result<(Tx, i64)> {
        let mut tx = self.begin().await?;
        let take = query(
            "INSERT INTO runtime_locks (name, turn) VALUES ($1, 1)
             ON CONFLICT (name) DO UPDATE SET turn = runtime_locks.turn + 1 RETURNING turn",
        );
        let (turn,) = take.bind(lock).one(&mut tx).await?;
        Ok((tx, turn))
    }
}

/// One process's turns at one lock.
#[derive(Clone)]
pub struct Turns {
    sql: Sql,
    lock: &'static str,
    last: Arc<Mutex<Last>>,
}

#[derive(Clone, Copy, Default)]
struct Last {
    number: i64,
    /// Nobody else had a turn just before it.
    was_alone: bool,
}

pub struct Turn {
    pub number: i64,
    turns: Turns,
    /// `None` for a turn that is presumed.
    tx: Option<Tx>,
}

impl Turns {
    pub fn new(sql: Sql, lock: &'static str) -> Self {
        Self {
            sql,
            lock,
            last: Arc::default(),
        }
    }

    /// A turn that nobody can take away.
    pub async fn hold(&self) -> Result<Turn> {
        let (tx, number) = self.sql.begin_in_turn(self.lock).await?;
        Ok(Turn {
            number,
            turns: self.clone(),
            tx: Some(tx),
        })
    }

    /// A turn that may prove to be another's when it commits. SQLite has no round trips to save.
    pub async fn presume(&self) -> Result<Turn> {
        let last = *self.last.lock();
        if last.was_alone && matches!(self.sql, Sql::Postgres(_)) {
            return Ok(Turn {
                number: last.number + 1,
                turns: self.clone(),
                tx: None,
            });
        }
        self.hold().await
    }
}

impl Turn {
    /// Where to read. What was read holds only if [`commit`](Self::commit) says so.
    pub fn reader(&mut self) -> Target<'_> {
        self.tx
            .as_mut()
            .map_or(Target::Pool(&self.turns.sql), Target::Tx)
    }

    /// The transaction of a turn that is [held](Turns::hold).
    pub fn tx(&mut self) -> Result<&mut Tx> {
        self.tx
            .as_mut()
            .ok_or_else(|| Error::internal("a presumed turn has no transaction"))
    }

    /// Makes `writes` durable and returns true, or else finds that the turn was another's and writes nothing.
    /// Each write takes its input from `{rows}`, and no two touch the same row.
    pub async fn commit(self, mut writes: Vec<Query>) -> Result<bool> {
        let Self { number, turns, tx } = self;
        if writes.iter().any(|write| write.rows.is_none()) {
            return Err(Error::internal("a turn's write has no {rows}"));
        }
        writes.retain(|write| !write.has_no_rows());
        let is_ours = match tx {
            Some(mut tx) => {
                if matches!(tx, Tx::Postgres(_)) {
                    writes = vec![Query {
                        dependents: writes,
                        ..query("SELECT 1")
                    }];
                }
                for write in writes {
                    write.run(&mut tx).await?;
                }
                tx.commit().await.map(|()| true)?
            }
            None => {
                let claim = query(
                    "UPDATE runtime_locks SET turn = $2 WHERE name = $1 AND turn = $2 - 1 RETURNING 1",
                );
                Query {
                    dependents: writes,
                    ..claim.bind(turns.lock).bind(number)
                }
                .run(&turns.sql)
                .await?
                    == 1
            }
        };
        let mut last = turns.last.lock();
        *last = if is_ours {
            Last {
                number,
                was_alone: number == last.number + 1,
            }
        } else {
            Last::default()
        };
        Ok(is_ours)
    }
}
