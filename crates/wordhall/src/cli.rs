use clap::{Arg, CommandFactory, FromArgMatches, Parser};

use crate::operator::{
    self, AdminCommand, BoardsCommand, ImportCommand, KeysCommand, Operate, PlayersCommand,
};
use crate::operator::{PuzzlesCommand, ScheduleCommand, WordsCommand};
use crate::settings::{Identity, Peers, Storage};
use crate::{backup, doctor, pack, serve};

const EXAMPLES: &str = "\
Examples:
  wordhall serve                               Run everything, on SQLite
  wordhall serve leaderboard                   Run one service
  wordhall doctor                              Check settings, stores, packs and the schedule
  wordhall admin invite --role owner           Print a link to the console
  wordhall puzzles import mine.csv --dry-run   Check a sheet of puzzles
  wordhall backup tonight.backup               Save everything, while serving
  wordhall pack words nl.txt --language nl     Add a Daily Challenge language

Every flag has an environment variable, and an empty variable counts as unset.";

/// A self-hosted word-game server
#[derive(Parser)]
#[command(name = "wordhall", version, after_help = EXAMPLES, max_term_width = 110)]
pub enum Command {
    /// Run every service, or only those named
    Serve(Box<serve::Serve>),
    /// Check settings, stores, packs, services, the schedule and the chat bots
    Doctor(Box<doctor::Doctor>),
    /// Succeed if the process at WORDHALL_GRPC answers and can reach its stores
    Health(Peers),
    /// Print the internal credential, for grpcurl
    Token(Identity),
    /// Save every store, the secret and installed packs to one file
    Backup(backup::Backup),
    /// Fill empty stores from a backup
    Restore(backup::Restore),
    /// Invite somebody to the console
    Admin(Operate<AdminCommand>),
    /// Create, list and revoke keys for the operators' routes
    Keys(Operate<KeysCommand>),
    /// Import, check and link Define puzzles
    Puzzles(Operate<PuzzlesCommand>),
    /// List and choose Define's coming words
    Schedule(Operate<ScheduleCommand>),
    /// Allow and deny words. The reply says where and from when that counts
    Words(Operate<WordsCommand>),
    /// Find, rename and ban players
    Players(Operate<PlayersCommand>),
    /// Export a leaderboard, remove an entry, rebuild boards, or list score disagreements
    Boards(Operate<BoardsCommand>),
    /// Take over another bot's data
    Import(Operate<ImportCommand>),
    /// List the results and changes that wait for a service
    Outbox(Storage),
    /// Build, import and measure word data
    Pack(pack::Pack),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  wordhall completions bash > ~/.local/share/bash-completion/completions/wordhall"
    )]
    Completions { shell: clap_complete::Shell },
}

pub fn parse() -> Command {
    let mut command = with_variables(Command::command());
    Command::from_arg_matches(&command.get_matches_mut())
        .unwrap_or_else(|error| error.format(&mut command).exit())
}

/// Makes an error name the variable, keeps variables' values out of `--help`, and passes over empty
/// ones, which is how Compose hands on a variable that is not set.
fn with_variables(command: clap::Command) -> clap::Command {
    let adjust = |arg: Arg| {
        let Some(variable) = arg
            .get_env()
            .map(|name| name.to_string_lossy().into_owned())
        else {
            return arg;
        };
        let is_empty = std::env::var_os(&variable).is_some_and(|value| value.is_empty());
        let arg = if is_empty { arg.env(None) } else { arg };
        if arg.get_action().takes_values() {
            arg.value_name(variable).hide_env(true)
        } else {
            arg.hide_env_values(true)
        }
    };
    command.mut_args(adjust).mut_subcommands(with_variables)
}

impl Command {
    pub async fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Serve(serve) => serve.run().await,
            Self::Doctor(doctor) => doctor.run().await,
            Self::Health(peers) => operator::check_health(&peers).await,
            Self::Token(identity) => identity
                .secret()
                .map(|secret| say!("{}", secret.credential())),
            Self::Backup(backup) => backup.run().await,
            Self::Restore(restore) => restore.run().await,
            Self::Admin(command) => command.run().await,
            Self::Keys(command) => command.run().await,
            Self::Puzzles(command) => command.run().await,
            Self::Schedule(command) => command.run().await,
            Self::Words(command) => command.run().await,
            Self::Players(command) => command.run().await,
            Self::Boards(command) => command.run().await,
            Self::Import(command) => command.run().await,
            Self::Outbox(storage) => operator::list_outboxes(&storage).await,
            Self::Pack(pack) => pack.run(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "wordhall", &mut script);
                say!("{}", String::from_utf8(script)?);
                Ok(())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flags_without_a_variable(command: &clap::Command) -> Vec<String> {
        let own = command
            .get_arguments()
            .filter(|arg| arg.get_long().is_some() && arg.get_env().is_none());
        own.map(|arg| arg.get_id().to_string())
            .chain(command.get_subcommands().flat_map(flags_without_a_variable))
            .collect()
    }

    #[test]
    fn every_flag_has_a_variable() {
        with_variables(Command::command()).debug_assert();
        assert_eq!(flags_without_a_variable(&Command::command()), [""; 0]);
    }
}
