use std::process::Command;

use sqlx::{AssertSqlSafe, Connection};

/// An empty database in each store.
pub struct StoreUrls {
    pub postgres: String,
    pub redis: String,
}

impl StoreUrls {
    /// On the servers that `scripts/stores run` started for all tests.
    pub async fn fresh() -> Self {
        let url = |name| std::env::var(name).expect("run this through `scripts/stores run`");
        let postgres = url("WORDHALL_TEST_DATABASE_URL");
        let redis = url("WORDHALL_TEST_REDIS_URL");
        let name = format!("test_{}", uuid::Uuid::new_v4().simple());
        let mut connection = sqlx::PgConnection::connect(&postgres).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
            .execute(&mut connection)
            .await
            .unwrap();
        let mut connection = redis::Client::open(&*redis).unwrap();
        let number: u32 = redis::cmd("INCR")
            .arg("databases taken")
            .query(&mut connection)
            .unwrap();
        let postgres = format!("{}/{name}", postgres.rsplit_once('/').unwrap().0);
        let urls = Self {
            postgres,
            redis: format!("{redis}/{}", 1 + number % 1023),
        };
        urls.redis::<()>(&["FLUSHDB"]);
        urls
    }

    pub fn redis<T: redis::FromRedisValue>(&self, command: &[&str]) -> T {
        redis::Cmd::new()
            .arg(command)
            .query(&mut redis::Client::open(&*self.redis).unwrap())
            .unwrap()
    }

    pub fn settings(&self) -> [(&str, &str); 2] {
        [("DATABASE_URL", &self.postgres), ("REDIS_URL", &self.redis)]
    }
}

/// Servers of one test's own, which it may crash.
pub struct OwnStores(tempfile::TempDir);

impl OwnStores {
    pub fn new() -> Self {
        Self::by_script("start", "")
    }

    pub fn by_script(action: &str, argument: &str) -> Self {
        let stores = Self(tempfile::tempdir().unwrap());
        stores.script(action, argument);
        stores
    }

    pub fn port(&self, store: &str) -> String {
        let file = self.0.path().join(format!("{store}.port"));
        std::fs::read_to_string(file).unwrap().trim().into()
    }

    pub fn urls(&self) -> StoreUrls {
        let urls = std::fs::read_to_string(self.0.path().join("urls")).unwrap();
        let mut urls = urls
            .lines()
            .map(|line| line.split_once('=').unwrap().1.to_owned());
        StoreUrls {
            postgres: urls.next().unwrap(),
            redis: urls.next().unwrap(),
        }
    }

    pub fn postgres_log(&self) -> String {
        std::fs::read_to_string(self.0.path().join("postgres/log")).unwrap()
    }

    /// Signals a store's server, and the processes that it has started.
    pub fn signal(&self, store: &str, name: &str) {
        let file = if store == "redis" {
            "redis/pid"
        } else {
            "postgres/postmaster.pid"
        };
        let text = std::fs::read_to_string(self.0.path().join(file)).unwrap();
        let id = text.lines().next().unwrap();
        super::process::signal(id.parse().unwrap(), name);
        // A child may end meanwhile.
        let children = format!("kill -s {name} $(cat /proc/{id}/task/{id}/children)");
        Command::new("sh").args(["-c", &children]).output().unwrap();
    }

    /// See `scripts/stores`.
    pub fn script(&self, action: &str, argument: &str) {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/stores"));
        assert!(
            script
                .arg(action)
                .arg(self.0.path())
                .arg(argument)
                .status()
                .unwrap()
                .success()
        );
    }
}

impl Drop for OwnStores {
    fn drop(&mut self) {
        self.script("stop", "");
    }
}
