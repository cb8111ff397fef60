//! Names from earlier releases, kept so that programs written against them still compile.

#![allow(deprecated)]

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::http_server::{AddressQuota, QuotaPermit};
use crate::rpc::{SharedReaders, Updates};
use crate::sql::{Query, Sql, Target, Tx};
use crate::{Backoff, Result};

#[deprecated = "use `AddressQuota`"]
pub type Places = AddressQuota;
#[deprecated = "use `QuotaPermit`"]
pub type Place = QuotaPermit;
#[deprecated = "use `Backoff`"]
pub type Tries = Backoff;

impl Backoff {
    #[deprecated = "use `wait`"]
    pub async fn begin(&mut self) {
        self.wait().await;
    }
}

impl Sql {
    #[deprecated = "use `begin_locked`"]
    pub async fn begin_in_turn(&self, lock: &str) -> Result<(Tx, i64)> {
        self.begin_locked(lock).await
    }
}

#[deprecated = "use `Sql::begin_locked`"]
#[derive(Clone)]
pub struct Turns {
    sql: Sql,
    lock: &'static str,
}

#[deprecated = "use `Sql::begin_locked`"]
pub struct Turn {
    pub number: i64,
    tx: Tx,
}

impl Turns {
    pub fn new(sql: Sql, lock: &'static str) -> Self {
        Self { sql, lock }
    }

    pub async fn hold(&self) -> Result<Turn> {
        let (tx, number) = self.sql.begin_locked(self.lock).await?;
        Ok(Turn { number, tx })
    }

    pub async fn presume(&self) -> Result<Turn> {
        self.hold().await
    }
}

impl Turn {
    pub fn reader(&mut self) -> Target<'_> {
        Target::Tx(&mut self.tx)
    }

    pub fn tx(&mut self) -> Result<&mut Tx> {
        Ok(&mut self.tx)
    }

    pub async fn commit(mut self, writes: Vec<Query>) -> Result<bool> {
        for write in writes {
            write.run(&mut self.tx).await?;
        }
        self.tx.commit().await?;
        Ok(true)
    }
}

#[deprecated = "use `SharedReaders`"]
pub async fn watch<T, Read>(
    stopping: &CancellationToken,
    every: Duration,
    read: impl Fn() -> Read + Send + Sync + 'static,
) -> Result<Updates<T>>
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Read: Future<Output = Result<T>> + Send,
{
    let read = std::sync::Arc::new(read);
    let readers = SharedReaders::new(stopping, every, move |()| {
        let read = read.clone();
        async move { read().await }
    });
    readers.watch((), |state: &T| Ok(state.clone())).await
}
