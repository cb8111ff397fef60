use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Context;
use clap::Subcommand;
use wordhall_proto::doantu_game::v1::doantu_game_service_client::DoantuGameServiceClient;
use wordhall_proto::doantu_game::v1::{ImportRecordsRequest, ImportRecordsResponse, Record};
use wordhall_runtime::ServiceName;
use wordhall_runtime::rpc::Channel;
use wordhall_sheets::Columns;

use super::{Operation, call, refuse_faults};
use crate::settings::TextFile;

/// MongoDB keeps the key in `_id`, unless it has a field of its own.
const COLUMNS: Columns = Columns {
    names: &[&["key", "name"], &["value"], &["id"]],
    required: 2,
};
const MAX_FILE_MIB: u64 = 16;
const RECORDS_A_CALL: usize = 200;
/// A call holds at most twice this, and a gRPC message 4 MiB.
const MAX_RECORD_BYTES: usize = 1 << 20;

#[derive(Subcommand)]
pub enum ImportCommand {
    /// Read a bot's Doantu and semantle rounds and stats. Running it twice is safe
    #[command(after_help = r#"Example of a file:
  [{"key": "doantu:stats:42", "value": "{\"played\": 3, \"solved\": 2, \"totalGuesses\": 61}"}]"#)]
    DoantuKv {
        /// JSON: an array of {key, value} or of {_id, value}, or an object of values by key
        file: PathBuf,
        /// Check the file, and store nothing
        #[arg(long, env = "WORDHALL_DRY_RUN")]
        dry_run: bool,
        #[command(flatten)]
        text_file: TextFile,
    },
}

impl Operation for ImportCommand {
    const SERVICE: ServiceName = ServiceName::DoantuGame;

    fn change(&self) -> Option<(&'static str, String)> {
        match self {
            Self::DoantuKv { dry_run: true, .. } => None,
            Self::DoantuKv { file, .. } => {
                Some(("import rounds", file.file_name()?.display().to_string()))
            }
        }
    }

    async fn run(self, channel: Channel) -> anyhow::Result<()> {
        let Self::DoantuKv {
            file,
            dry_run,
            text_file,
        } = self;
        let sheet = wordhall_sheets::read(&text_file.read(&file, MAX_FILE_MIB)?, COLUMNS);
        let sheet = sheet.with_context(|| format!("cannot use {}", file.display()))?;
        let mut faults = sheet.faults;
        let key_and_value = |(source, cells): (String, Vec<String>)| {
            let [key, value, id] = cells.try_into().unwrap_or_default();
            (source, [if key.is_empty() { id } else { key }, value])
        };
        let records: Vec<_> = sheet.rows.into_iter().map(key_and_value).collect();
        let mut first_use = HashMap::new();
        for (source, [key, value]) in &records {
            let (first, first_value) = *first_use.entry(key).or_insert((source, value));
            if key.is_empty() {
                faults.push(format!("{source}: it has no key"));
            }
            if first_value != value {
                faults.push(format!("{source}: {key:?} has another value in {first}"));
            }
        }
        refuse_faults(&faults)?;

        let records: Vec<Record> = records
            .into_iter()
            .map(|(_, [key, value])| Record { key, value })
            .collect();
        let checked = send(&channel, &records, true).await?;
        refuse_faults(&checked.faults)?;
        if dry_run {
            say!(
                "Sound records: {}. Keys of other modules: {}.",
                records.len() - checked.ignored as usize,
                checked.ignored
            );
            return Ok(());
        }
        let done = send(&channel, &records, false)
            .await
            .context("the import stopped halfway; run it again")?;
        say!(
            "Imported: {}. Already there: {}. Keys of other modules: {}.",
            done.imported,
            done.already_there,
            done.ignored
        );
        Ok(())
    }
}

async fn send(
    channel: &Channel,
    mut records: &[Record],
    dry_run: bool,
) -> anyhow::Result<ImportRecordsResponse> {
    let mut client = DoantuGameServiceClient::new(channel.clone());
    let mut total = ImportRecordsResponse::default();
    while !records.is_empty() {
        let mut bytes = 0;
        let has_room = |record: &&Record| {
            bytes += record.key.len() + record.value.len();
            bytes <= 2 * MAX_RECORD_BYTES
        };
        let batch: Vec<Record> = records
            .iter()
            .take(RECORDS_A_CALL)
            .take_while(has_room)
            .cloned()
            .collect();
        records = &records[batch.len()..];
        let reply = call(client.import_records(ImportRecordsRequest {
            records: batch,
            dry_run,
        }))
        .await?;
        total.faults.extend(reply.faults);
        total.imported += reply.imported;
        total.already_there += reply.already_there;
        total.ignored += reply.ignored;
    }
    Ok(total)
}
