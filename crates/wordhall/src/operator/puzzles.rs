use std::path::PathBuf;

use clap::Subcommand;
use wordhall_proto::define_game::v1::define_game_service_client::DefineGameServiceClient;
use wordhall_proto::define_game::v1::*;
use wordhall_runtime::ServiceName;
use wordhall_runtime::rpc::Channel;

use super::{Operation, call, puzzle_file, refuse_faults};
use crate::settings::TextFile;
use crate::sheet::DateOrder;

const IMPORT_EXAMPLE: &str = "\
Example of a sheet (date, entry and difficulty may be left out):
  word,definition,equivalents,sentence,etymology,date
  harbor,A sheltered place for ships,\"port, haven\",The fleet lay safe in the ___.,From Old English for 'army shelter',2031-05-01";

#[derive(Subcommand)]
pub enum PuzzlesCommand {
    /// Add or replace puzzles from CSV or JSON: all of them, or with any fault, none
    #[command(after_help = IMPORT_EXAMPLE)]
    Import {
        file: PathBuf,
        /// Check the file, and store nothing
        #[arg(long, env = "WORDHALL_DRY_RUN")]
        dry_run: bool,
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

    async fn run(self, channel: Channel) -> anyhow::Result<()> {
        let mut client = DefineGameServiceClient::new(channel);
        match self {
            Self::Import {
                file,
                dry_run,
                date_order,
                text_file,
            } => {
                let mut read = puzzle_file::read(&file, &text_file, date_order)?;
                let listing: Vec<String> = read.puzzles.iter().map(describe).collect();
                if !read.puzzles.is_empty() {
                    // The server checks even a file that is already known to be faulty, so that one
                    // run names every fault.
                    let request = ImportPuzzlesRequest {
                        puzzles: read.puzzles,
                        dry_run: dry_run || !read.faults.is_empty(),
                    };
                    let reply = call(client.import_puzzles(request)).await?;
                    read.faults.extend(reply.faults);
                    read.warnings.extend(reply.warnings);
                }
                refuse_faults(&read.faults)?;
                listing.iter().for_each(|line| say!("{line}"));
                warn(&read.warnings);
                say!(
                    "Puzzles {}: {}",
                    if dry_run {
                        "that would be imported"
                    } else {
                        "imported"
                    },
                    listing.len()
                );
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
