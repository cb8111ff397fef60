use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use clap::Args;
use wordhall_packs::{AtomicFile, Kind, install};
use wordhall_runtime::kv::{Commit, Entry, Item, Kv};
use wordhall_runtime::sql::{Tx, Value};
use wordhall_runtime::{Clock, Stores, random_code};

use super::file::{Cell, Record, Writer};
use super::{HOUSEKEEPING_KEYS, LEASES_TABLE, QUEUES_TABLE, VALUES_TABLE};
use crate::settings::Storage;

const PACK_PIECE_BYTES: u64 = 1 << 20;
/// A backup that is killed holds up links and erasures for no longer than this.
const MARK_LIFETIME_MS: i64 = 60_000;

type Out = Writer<AtomicFile>;

#[derive(Args)]
#[command(after_help = "Example:\n  wordhall backup tonight.backup")]
pub struct Backup {
    /// It holds the secret, so it is made readable by its owner only
    file: PathBuf,
    #[command(flatten)]
    storage: Storage,
}

impl Backup {
    pub async fn run(self) -> anyhow::Result<()> {
        let stores = self.storage.open_existing().await?;
        stores.require_kv_home().await?;
        ensure!(
            !stores.uses_redis || stores.is_redis_marked().await?,
            "this instance has not used that Redis; set REDIS_URL as for the server, or start the server once if Redis has been emptied"
        );
        self.save(&stores)
            .await
            .with_context(|| format!("cannot save {}", self.file.display()))?;
        say!(
            "Saved {} ({} bytes).",
            self.file.display(),
            std::fs::metadata(&self.file)?.len()
        );
        Ok(())
    }

    async fn save(&self, stores: &Stores) -> anyhow::Result<()> {
        let mut out = Writer::new(AtomicFile::create(&self.file)?)?;
        let secret = self.storage.identity.text()?;
        let clock = self.storage.clock()?;
        let time_zone = self.storage.time_zone_name();
        out.write(&Record::Instance {
            secret,
            time_zone,
            saved_at: clock.now(),
        })?;
        let snapshot = if stores.uses_redis {
            save_redis(stores, &clock, &mut out).await?
        } else {
            stores.sql.begin_snapshot().await?
        };
        save_database(stores, snapshot, clock.now(), &mut out).await?;
        save_packs(&self.storage.identity.data_dir.packs(), &mut out)?;
        Ok(out.finish()?.finish()?)
    }
}

/// Without Redis, one snapshot holds everything.
async fn save_database(
    stores: &Stores,
    mut snapshot: Tx,
    now: i64,
    out: &mut Out,
) -> anyhow::Result<()> {
    let tables = snapshot.tables().await?;
    for table in tables.iter().filter(|table| table.name != LEASES_TABLE) {
        if table.name != VALUES_TABLE {
            let columns = table.columns.iter().map(|(name, _)| name.clone()).collect();
            out.write(&Record::Table {
                name: table.name.clone(),
                columns,
            })?;
        }
        let save_row = |row| match record(&table.name, row) {
            Record::Value(_) | Record::Item(_) if stores.uses_redis => Ok(()),
            Record::Value(entry) if entry.expires_at.is_some_and(|time| time <= now) => Ok(()),
            record => out.write(&record),
        };
        snapshot.read_table(table, save_row).await?;
    }
    Ok(())
}

fn record(table: &str, row: Vec<Value>) -> Record {
    use Value::{Int, Text};
    match (table, &row[..]) {
        (VALUES_TABLE, [Text(Some(key)), Text(Some(value)), Int(expires_at)]) => {
            Record::Value(Entry {
                key: key.clone(),
                value: value.clone(),
                expires_at: *expires_at,
            })
        }
        (QUEUES_TABLE, [Text(Some(queue)), Text(Some(id)), Text(Some(value))])
            if queue.starts_with(Kv::QUEUE_PREFIX) =>
        {
            Record::Item(Item {
                queue: queue.clone(),
                id: id.clone(),
                value: value.clone(),
            })
        }
        _ => Record::Row(row.into_iter().map(cell).collect()),
    }
}

/// No snapshot spans both stores. While the mark is set, no round moves to another key. Queues are
/// read on both sides of SQL's snapshot, so that a result on its way from one store to the other is
/// caught in at least one; its receiver drops a repeat. Returns that snapshot.
async fn save_redis(stores: &Stores, clock: &Clock, out: &mut Out) -> anyhow::Result<Tx> {
    let kv = &stores.kv;
    let mark = random_code(4);
    let set_mark = async |old: Option<&str>| {
        let commit = Commit::default().expect(Kv::BACKUP_KEY, old);
        kv.commit(commit.put(Kv::BACKUP_KEY, &mark, Some(clock.now() + MARK_LIFETIME_MS)))
            .await
    };
    ensure!(
        set_mark(None).await?,
        "another backup is reading Redis; try again in a minute"
    );
    let mut items = kv.all_items().await?;
    let mut snapshot = stores.sql.begin_snapshot().await?;
    // Its first read fixes a snapshot's moment.
    snapshot.tables().await?;
    let mut scan = kv.scan("");
    while let Some(entries) = scan.next_page().await? {
        ensure!(
            set_mark(Some(&mark)).await?,
            "Redis was emptied, or too slow; try again"
        );
        for entry in entries
            .into_iter()
            .filter(|entry| !HOUSEKEEPING_KEYS.contains(&entry.key.as_str()))
        {
            out.write(&Record::Value(entry))?;
        }
    }
    items.extend(kv.all_items().await?);
    kv.delete_all([Kv::BACKUP_KEY]).await?;

    let by_id = items
        .into_iter()
        .map(|item| ((item.queue.clone(), item.id.clone()), item));
    for item in BTreeMap::from_iter(by_id).into_values() {
        out.write(&Record::Item(item))?;
    }
    Ok(snapshot)
}

fn save_packs(folder: &Path, out: &mut Out) -> anyhow::Result<()> {
    for path in [
        install::list(folder, Kind::Language)?,
        install::list(folder, Kind::Vectors)?,
    ]
    .concat()
    {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let file = File::open(&path)?;
        let mut piece = Vec::new();
        while (&file).take(PACK_PIECE_BYTES).read_to_end(&mut piece)? > 0 {
            out.write(&Record::Pack {
                name: name.to_string(),
                base64: BASE64.encode(std::mem::take(&mut piece)),
            })?;
        }
    }
    Ok(())
}

fn cell(value: Value) -> Cell {
    match value {
        Value::Int(number) => number.map_or(Cell::Null, Cell::Int),
        Value::Text(text) => text.map_or(Cell::Null, Cell::Text),
        Value::Bytes(bytes) => Cell::Text(BASE64.encode(bytes)),
    }
}
