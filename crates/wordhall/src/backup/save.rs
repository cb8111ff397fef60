use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use clap::Args;
use wordhall_packs::{AtomicFile, Kind, install};
use wordhall_runtime::Stores;
use wordhall_runtime::kv::Kv;
use wordhall_runtime::sql::Value;

use super::file::{Cell, Record, Writer};
use super::{HOUSEKEEPING_KEYS, QUEUES_TABLE, VALUES_TABLE};
use crate::settings::Storage;

const PACK_PIECE_BYTES: u64 = 1 << 20;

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
        let time_zone = self.storage.time_zone_name();
        out.write(&Record::Instance {
            secret,
            time_zone,
            saved_at: self.storage.clock()?.now(),
        })?;
        save_stores(stores, &mut out).await?;
        save_packs(&self.storage.identity.data_dir.packs(), &mut out)?;
        Ok(out.finish()?.finish()?)
    }
}

/// No snapshot spans both stores. Queues are read on both sides of SQL's, so that a result on its
/// way from one store to the other is caught in at least one; its receiver drops a repeat.
async fn save_stores(stores: &Stores, out: &mut Out) -> anyhow::Result<()> {
    let mut items = stores.kv.all_items().await?;
    let mut snapshot = stores.sql.begin_snapshot().await?;
    let tables = snapshot.tables().await?;
    let entries = stores.kv.all_entries().await?;
    items.extend(stores.kv.all_items().await?);
    let items: BTreeMap<_, _> = items
        .into_iter()
        .map(|item| ((item.queue.clone(), item.id.clone()), item))
        .collect();

    for table in tables.iter().filter(|table| table.name != VALUES_TABLE) {
        let columns = table.columns.iter().map(|(name, _)| name.clone()).collect();
        out.write(&Record::Table {
            name: table.name.clone(),
            columns,
        })?;
        let is_key_value_item = |row: &[Value]| {
            table.name == QUEUES_TABLE
                && matches!(&row[0], Value::Text(Some(queue)) if queue.starts_with(Kv::QUEUE_PREFIX))
        };
        let save_row = |row: Vec<Value>| match is_key_value_item(&row) {
            true => Ok(()),
            false => out.write(&Record::Row(row.into_iter().map(cell).collect())),
        };
        snapshot.read_table(table, save_row).await?;
    }
    let entries = entries
        .into_iter()
        .filter(|entry| !HOUSEKEEPING_KEYS.contains(&entry.key.as_str()));
    entries
        .map(Record::Value)
        .chain(items.into_values().map(Record::Item))
        .try_for_each(|record| out.write(&record))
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
