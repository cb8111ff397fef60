use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use jiff::tz::TimeZone;
use wordhall_runtime::kv::Kv;
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Clock, ServiceName, Stores};

use super::Identity;

/// An instance's stores, and the time that it keeps.
#[derive(Args)]
#[command(next_help_heading = "Instance")]
pub struct Storage {
    #[command(flatten)]
    pub identity: Identity,
    /// PostgreSQL, in place of SQLite
    #[arg(long, env = "DATABASE_URL")]
    pub database_url: Option<String>,
    /// The most connections that this process opens to PostgreSQL
    #[arg(long, env = "WORDHALL_DATABASE_CONNECTIONS", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=1000))]
    database_connections: u32,
    /// Redis, in place of the SQL database's key-value tables
    #[arg(long, env = "REDIS_URL")]
    pub redis_url: Option<String>,
    /// The IANA time zone in which a day turns
    #[arg(long, env = "WORDHALL_TIME_ZONE", default_value = "UTC", value_parser = TimeZone::get)]
    pub time_zone: TimeZone,
    /// For tests: stand at the RFC 3339 time in this file
    #[arg(long, env = "WORDHALL_CLOCK_FILE")]
    clock_file: Option<PathBuf>,
}

impl Storage {
    pub fn clock(&self) -> anyhow::Result<Clock> {
        self.clock_file
            .clone()
            .map_or(Ok(Clock::system()), Clock::from_file)
            .context("WORDHALL_CLOCK_FILE is wrong")
    }

    pub fn time_zone_name(&self) -> String {
        self.time_zone.iana_name().unwrap_or("UTC").into()
    }

    /// The stores that these services need. SQLite's file is made if it is missing.
    pub fn open_or_create(&self, services: &[ServiceName]) -> anyhow::Result<Stores> {
        let stores = self.stores(services)?;
        if stores.uses_sql && self.database_url.is_none() {
            self.identity.data_dir.create_database()?;
        }
        Ok(stores)
    }

    /// All the stores of an instance that has run before.
    pub async fn open_existing(&self) -> anyhow::Result<Stores> {
        let advice = "set WORDHALL_DATA_DIR or DATABASE_URL as for the server";
        let file = self.identity.data_dir.database();
        ensure!(
            self.database_url.is_some() || file.exists(),
            "there is no {}; {advice}",
            file.display()
        );
        let stores = self.stores(&ServiceName::ALL)?;
        stores.reach().await?;
        ensure!(
            stores.is_claimed_by(&self.identity.secret()?).await?,
            "Wordhall has never used this database; {advice}"
        );
        Ok(stores)
    }

    pub fn stores(&self, services: &[ServiceName]) -> anyhow::Result<Stores> {
        let sql = match &self.database_url {
            Some(url) => Sql::postgres(url.trim(), self.database_connections)
                .context("DATABASE_URL is wrong")?,
            None => Sql::sqlite(&self.identity.data_dir.database()),
        };
        let uses_kv = services.iter().any(|service| service.uses_kv());
        let uses_redis = uses_kv && self.redis_url.is_some();
        let uses_sql = services.iter().any(|service| service.uses_sql());
        let kv = match &self.redis_url {
            Some(url) => Kv::in_redis(url.trim(), self.clock()?).context("REDIS_URL is wrong")?,
            None => Kv::in_sql(sql.clone(), self.clock()?),
        };
        Ok(Stores {
            sql,
            kv,
            uses_sql,
            uses_kv,
            uses_redis,
        })
    }
}
