use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use clap::Args;
use wordhall_packs::install;
use wordhall_rules::calendar::Calendar;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::sql::snapshot::{ColumnType, Table};
use wordhall_runtime::sql::{Tx, Value};
use wordhall_runtime::{Secret, ServiceName, Stores};

use super::HOUSEKEEPING_KEYS;
use super::file::{Cell, Reader, Record};
use crate::services;
use crate::settings::Storage;

/// What a server writes just by starting. The backup's rows replace them.
const HOUSEKEEPING_TABLES: [&str; 5] = [
    super::LEASES_TABLE,
    "runtime_instance",
    "runtime_locks",
    "leaderboard_activity",
    "leaderboard_point_days",
];
const ROWS_A_BATCH: usize = 2000;
const KEYS_A_COMMIT: usize = 200;

#[derive(Args)]
#[command(
    after_help = "Example, moving from SQLite:\n  DATABASE_URL=postgres://... REDIS_URL=redis://... wordhall restore tonight.backup"
)]
pub struct Restore {
    file: PathBuf,
    #[command(flatten)]
    storage: Storage,
}

/// What a first reading of the whole file finds.
#[derive(Default)]
struct Contents {
    secret: String,
    time_zone: String,
    packs: BTreeMap<String, Vec<u8>>,
}

impl Restore {
    pub async fn run(self) -> anyhow::Result<()> {
        let contents =
            inspect(&self.file).with_context(|| format!("cannot use {}", self.file.display()))?;
        let identity = &self.storage.identity;
        let secret = Secret::new(&contents.secret)?;
        ensure!(
            identity
                .known_text()?
                .is_none_or(|known| known == contents.secret),
            "this instance has another secret than the backup; unset WORDHALL_SECRET, and use an empty WORDHALL_DATA_DIR"
        );
        let stores = self.storage.open_or_create(&ServiceName::ALL)?;
        stores.reach().await?;
        refuse_unless_empty(&stores).await?;
        stores
            .is_claimed_by(&secret)
            .await
            .context("empty the stores first")?;

        stores.sql.migrate_shared().await?;
        services::migrate(&ServiceName::ALL, &stores).await?;
        let mut tx = stores.sql.begin_patiently().await?;
        let rows = fill_tables(&self.file, &mut tx)
            .await
            .context("nothing was restored")?;
        if !identity.is_given() {
            identity.data_dir.keep_secret(&contents.secret)?;
        }
        for (name, file) in &contents.packs {
            identity.data_dir.create()?;
            install::write_atomically(&identity.data_dir.packs().join(name), |out| {
                out.write_all(file)
            })?;
        }
        tx.commit().await?;
        let keys = fill_keys(&self.file, &stores)
            .await
            .context("the restore stopped halfway; empty the stores, and run it again")?;
        let clock = self.storage.clock()?;
        let today = Calendar::new(self.storage.time_zone.clone()).day_at(clock.now());
        stores.forget_kv_home().await?;
        stores.claim(&secret, &clock, today).await?;
        // This converts the rows of a backup from an earlier release.
        services::migrate(&ServiceName::ALL, &stores).await?;
        stores.sql.close().await;

        say!(
            "Restored {rows} rows, {keys} keys and {} packs.",
            contents.packs.len()
        );
        say!(
            "If Wordhall is running on these stores, restart it to open the archive and load the packs."
        );
        if self.storage.database_url.is_some() && !identity.is_given() {
            say!(
                "Serve with WORDHALL_SECRET set to the content of {}.",
                identity.data_dir.secret().display()
            );
        }
        if contents.time_zone != self.storage.time_zone_name() {
            say!(
                "Serve with WORDHALL_TIME_ZONE={}, as before.",
                contents.time_zone
            );
        }
        Ok(())
    }
}

fn inspect(path: &Path) -> anyhow::Result<Contents> {
    let mut reader = Reader::new(File::open(path)?)?;
    let mut contents = Contents::default();
    while let Some(record) = reader.read()? {
        match record {
            Record::Instance {
                secret, time_zone, ..
            } => {
                contents.secret = secret;
                contents.time_zone = time_zone;
            }
            Record::Pack { name, base64 } => {
                let is_plain = name.ends_with(".pack")
                    && Path::new(&name)
                        .file_name()
                        .is_some_and(|bare| *bare == *name);
                ensure!(is_plain, "{name:?} is not a pack's name");
                BASE64.decode_vec(base64, contents.packs.entry(name).or_default())?;
            }
            _ => {}
        }
    }
    ensure!(!contents.secret.is_empty(), "it holds no secret");
    Ok(contents)
}

async fn refuse_unless_empty(stores: &Stores) -> anyhow::Result<()> {
    let mut snapshot = stores.sql.begin_snapshot().await?;
    let tables = snapshot.tables().await?;
    for table in tables
        .iter()
        .filter(|table| !HOUSEKEEPING_TABLES.contains(&table.name.as_str()))
    {
        let is_empty = table.name == super::VALUES_TABLE || snapshot.is_empty(table).await?;
        ensure!(
            is_empty,
            "the database is not empty ({} has rows); restore into a new one",
            table.name
        );
    }
    if stores.uses_redis || !tables.is_empty() {
        let mut found = stores.kv.all_items().await?.pop().map(|item| item.queue);
        let mut scan = stores.kv.scan("");
        while found.is_none()
            && let Some(entries) = scan.next_page().await?
        {
            let mut keys = entries.into_iter().map(|entry| entry.key);
            found = keys.find(|key| !HOUSEKEEPING_KEYS.contains(&key.as_str()));
        }
        if let Some(key) = found {
            bail!("the key-value store is not empty (it has {key}); restore into a new one");
        }
    }
    Ok(())
}

async fn fill_tables(path: &Path, tx: &mut Tx) -> anyhow::Result<usize> {
    let known = tx.tables().await?;
    for table in &known {
        if HOUSEKEEPING_TABLES.contains(&table.name.as_str()) {
            tx.clear_table(table).await?;
        }
    }
    let mut reader = Reader::new(File::open(path)?)?;
    let mut table = None::<Table>;
    let mut rows = Vec::new();
    let mut count = 0;
    loop {
        let record = reader.read()?;
        if let Some(table) = table
            .as_ref()
            .filter(|_| rows.len() >= ROWS_A_BATCH || !matches!(record, Some(Record::Row(_))))
        {
            count += rows.len();
            tx.fill_table(table, &std::mem::take(&mut rows)).await?;
        }
        match record {
            Some(Record::Table { name, columns }) => {
                table = Some(matching(&known, &name, &columns)?)
            }
            Some(Record::Row(cells)) => rows.push(row(
                table.as_ref().context("a row comes before any table")?,
                cells,
            )?),
            Some(_) => {}
            None => return Ok(count),
        }
    }
}

/// A backup names its columns, so one from before a column was added still fits. A table that was
/// replaced lives on with a suffix such as `_v1`, and its service converts what is put there.
fn matching(known: &[Table], name: &str, columns: &[String]) -> anyhow::Result<Table> {
    let is_candidate =
        |table: &&Table| table.name == name || table.name.starts_with(&format!("{name}_v"));
    let with_columns = |table: &Table| {
        let column = |wanted: &String| table.columns.iter().find(|(own, _)| own == wanted).cloned();
        Some(Table {
            name: table.name.clone(),
            columns: columns.iter().map(column).collect::<Option<_>>()?,
        })
    };
    let found = known.iter().filter(is_candidate).find_map(with_columns);
    found
        .filter(|table| !table.columns.is_empty())
        .with_context(|| format!("a newer Wordhall wrote the table {name:?}; upgrade this one"))
}

fn row(table: &Table, cells: Vec<Cell>) -> anyhow::Result<Vec<Value>> {
    ensure!(
        cells.len() == table.columns.len(),
        "a row does not fit {}",
        table.name
    );
    let value = |(cell, (column, kind)): (Cell, &(String, ColumnType))| match (cell, kind) {
        (Cell::Null, ColumnType::Int) => Ok(Value::Int(None)),
        (Cell::Null, ColumnType::Text) => Ok(Value::Text(None)),
        (Cell::Int(number), ColumnType::Int) => Ok(number.into()),
        (Cell::Text(text), ColumnType::Text) => Ok(text.into()),
        (Cell::Text(text), ColumnType::Bytes) => Ok(BASE64.decode(text)?.into()),
        _ => bail!("a cell does not fit {}.{column}", table.name),
    };
    cells.into_iter().zip(&table.columns).map(value).collect()
}

async fn fill_keys(path: &Path, stores: &Stores) -> anyhow::Result<usize> {
    let mut reader = Reader::new(File::open(path)?)?;
    let mut commit = Commit::default();
    let mut count = 0;
    while let Some(record) = reader.read()? {
        commit = match record {
            Record::Value(entry) => commit.put(&entry.key, entry.value, entry.expires_at),
            Record::Item(item) => commit.enqueue(item),
            _ => continue,
        };
        count += 1;
        if count % KEYS_A_COMMIT == 0 {
            stores.kv.commit(std::mem::take(&mut commit)).await?;
        }
    }
    stores.kv.commit(commit).await?;
    Ok(count)
}
