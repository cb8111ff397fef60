use std::path::PathBuf;

use anyhow::Context;
use clap::Subcommand;
use wordhall_packs::saved_text;
use wordhall_proto::define_game::v1::define_game_service_client::DefineGameServiceClient;
use wordhall_proto::define_game::v1::*;
use wordhall_runtime::ServiceName;
use wordhall_runtime::rpc::Channel;
use wordhall_sheets::{DateOrder, dated, puzzles};

use super::{Operation, call, refuse_faults};
use crate::settings::TextFile;

const IMPORT_EXAMPLE: &str = "\
Example of a sheet (date, entry and difficulty may be left out):
  word,definition,equivalents,sentence,etymology,date
  harbor,A sheltered place for ships,\"port, haven\",The fleet lay safe in the ___.,From Old English for 'army shelter',2031-05-01";

#[derive(Subcommand)]
pub enum PuzzlesCommand {
    /// Add or replace Define's puzzles from CSV, JSON, xlsx or ods: all of them, or with any fault, none
    #[command(after_help = IMPORT_EXAMPLE)]
    Import {
        file: PathBuf,
        /// Check the file, and store nothing
        #[arg(long, env = "WORDHALL_DRY_RUN")]
        dry_run: bool,
        /// Allow a word that the dictionary lacks, from its day on
        #[arg(long, env = "WORDHALL_ALLOW_UNKNOWN")]
        allow_unknown: bool,
        /// Let a changed row replace an edit that was made since the last import
        #[arg(long, env = "WORDHALL_REPLACE")]
        replace: bool,
        /// How to read a date such as 01/02/2031
        #[arg(long, env = "WORDHALL_DATE_ORDER", ignore_case = true)]
        date_order: Option<DateOrder>,
        #[command(flatten)]
        text_file: TextFile,
    },
    /// Warn of missing clues, leaked answers and puzzles with no bonus round
    Check,
    /// Aim a puzzle's bonus round at a dictionary entry
    Link {
        word: String,
        /// Leave it out to remove the link
        entry: Option<String>,
    },
}

impl Operation for PuzzlesCommand {
    const SERVICE: ServiceName = ServiceName::DefineGame;

    fn change(&self) -> Option<(&'static str, String)> {
        match self {
            Self::Import { dry_run: true, .. } | Self::Check => None,
            Self::Import { file, .. } => {
                Some(("import puzzles", file.file_name()?.display().to_string()))
            }
            Self::Link { word, entry } => Some((
                "link a puzzle",
                format!("{word} to {}", entry.as_deref().unwrap_or("its own entry")),
            )),
        }
    }

    async fn run(self, channel: Channel) -> anyhow::Result<()> {
        let mut client = DefineGameServiceClient::new(channel);
        match self {
            Self::Import {
                file,
                dry_run,
                allow_unknown,
                replace,
                date_order,
                text_file,
            } => {
                let bytes = saved_text::read_bytes(&file, dated::MAX_FILE_MIB)?;
                let sheet = dated::read(&bytes, text_file.encoding, date_order, puzzles::COLUMNS)
                    .with_context(|| format!("cannot use {}", file.display()))?;
                import(
                    client,
                    sheet.into(),
                    ImportPuzzlesRequest {
                        dry_run,
                        allow_unknown,
                        replace,
                        puzzles: Vec::new(),
                    },
                )
                .await?;
            }
            Self::Check => {
                let reply = call(client.check_puzzles(CheckPuzzlesRequest {})).await?;
                warn(&reply.warnings);
                say!(
                    "Puzzles: {}. Warnings: {}.",
                    reply.puzzles,
                    reply.warnings.len()
                );
            }
            Self::Link { word, entry } => {
                call(client.link_puzzle(LinkPuzzleRequest {
                    word: word.clone(),
                    entry: entry.clone(),
                    expected_entry: None,
                }))
                .await?;
                say!(
                    "On days that have not begun, the bonus round of {word} aims at {}.",
                    entry.unwrap_or("its own entry".into())
                );
            }
        }
        Ok(())
    }
}

async fn import(
    mut client: DefineGameServiceClient<Channel>,
    sheet: puzzles::PuzzleSheet,
    options: ImportPuzzlesRequest,
) -> anyhow::Result<()> {
    let dry_run = options.dry_run;
    let faults = sheet.all_faults();
    let puzzles = sheet.puzzles();
    let mut reply = ImportPuzzlesResponse::default();
    if !puzzles.is_empty() {
        // The server checks even a file that is already known to be faulty, so that one run names
        // every fault.
        let request = ImportPuzzlesRequest {
            puzzles: puzzles.clone(),
            dry_run: dry_run || !faults.is_empty(),
            ..options
        };
        reply = call(client.import_puzzles(request)).await?;
    }
    refuse_faults(&[faults, reply.faults].concat())?;
    puzzles
        .iter()
        .for_each(|puzzle| say!("{}", describe(puzzle)));
    warn(&[sheet.warnings, reply.warnings].concat());
    if reply.unchanged > 0 {
        say!("Of these, stored just so already: {}", reply.unchanged);
    }
    let verb = if dry_run {
        "that would be imported"
    } else {
        "imported"
    };
    say!("Puzzles {verb}: {}", puzzles.len());
    Ok(())
}

/// What was understood of a row, for the operator to check against their sheet.
fn describe(puzzle: &Puzzle) -> String {
    let date = puzzle.date.as_deref().unwrap_or("any day");
    let link = puzzle
        .entry
        .as_ref()
        .map(|entry| format!(" -> {entry}"))
        .unwrap_or_default();
    format!(
        "{date:10}  {}{link}: {} ({})",
        puzzle.word,
        puzzle.definition,
        puzzle.equivalents.join(", ")
    )
}

fn warn(warnings: &[String]) {
    warnings
        .iter()
        .for_each(|warning| say!("warning: {warning}"));
}
