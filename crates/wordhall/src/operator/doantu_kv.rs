use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Context;
use clap::Subcommand;
use wordhall_packs::saved_text;
use wordhall_proto::doantu_game::v1::doantu_game_service_client::DoantuGameServiceClient;
use wordhall_proto::doantu_game::v1::{ImportRecordsRequest, ImportRecordsResponse, Record};
use wordhall_runtime::ServiceName;
use wordhall_runtime::rpc::Channel;

use super::{Operation, call, refuse_faults};
use crate::sheet;

const RECORDS_A_CALL: usize = 200;
/// A call holds at most twice this, and a gRPC message 4 MiB.
const MAX_RECORD_BYTES: usize = 1 << 20;

#[derive(Subcommand)]
pub enum ImportCommand {
    /// Read a bot's Doantu and semantle rounds and stats. Running it twice is safe
    #[command(after_help = r#"Example of a file:
  [{"key": "doantu:stats:42", "value": "{\"played\": 3, \"solved\": 2, \"totalGuesses\": 61}"}]"#)]
    DoantuKv {
        /// A JSON array of {key, value}, the value a JSON string
        file: PathBuf,
        /// Check the file, and store nothing
        #[arg(long, env = "WORDHALL_DRY_RUN")]
        dry_run: bool,
    },
}

impl Operation for ImportCommand {
    const SERVICE: ServiceName = ServiceName::DoantuGame;

    async fn run(self, channel: Channel) -> anyhow::Result<()> {
        let Self::DoantuKv { file, dry_run } = self;
        let sheet = sheet::read(&saved_text::read(&file)?, [&["key", "name"], &["value"]]);
        let sheet = sheet.with_context(|| format!("cannot use {}", file.display()))?;
        let (records, mut faults) = (sheet.rows, sheet.faults);
        let mut first_use = HashMap::new();
        for (source, [key, value]) in &records {
            let (first, first_value) = *first_use.entry(key).or_insert((source, value));
            faults.extend(key.is_empty().then(|| format!("{source}: it has no key")));
            faults.extend(
                (first_value != value)
                    .then(|| format!("{source}: {key:?} has another value in {first}")),
            );
            faults.extend(
                (key.len() + value.len() > MAX_RECORD_BYTES)
                    .then(|| format!("{source}: it is larger than 1 MiB")),
            );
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
    let (mut client, mut total) = (
        DoantuGameServiceClient::new(channel.clone()),
        ImportRecordsResponse::default(),
    );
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
