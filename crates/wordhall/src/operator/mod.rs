//! Operators' commands. They reach a running server over gRPC, with the internal credential.

mod access;
mod boards;
mod doantu_kv;
mod outboxes;
mod players;

mod puzzles;
mod schedule;
mod words;

use std::time::Duration;

pub use access::{AdminCommand, KeysCommand};
use anyhow::{bail, ensure};
pub use boards::BoardsCommand;
use clap::{Args, Subcommand};
pub use doantu_kv::ImportCommand;
pub use outboxes::{list_outboxes, waiting_entries};
pub use players::PlayersCommand;
pub use puzzles::PuzzlesCommand;
pub use schedule::ScheduleCommand;
use tracing::level_filters::LevelFilter;
use wordhall_runtime::audit::AuditedChange;
use wordhall_runtime::rpc::{self, Channel, Network, deadline};
use wordhall_runtime::telemetry::{self, Telemetry};
use wordhall_runtime::{Reason, Secret, ServiceName};
pub use words::WordsCommand;

use crate::settings::{Identity, Peers};

const CALL_TIMEOUT: Duration = Duration::from_secs(120);

pub trait Operation: Subcommand {
    const SERVICE: ServiceName;

    /// What it changes, for the audit log: the action and its subject.
    fn change(&self) -> Option<(&'static str, String)>;

    async fn run(self, channel: Channel) -> anyhow::Result<()>;
}

#[derive(Args)]
pub struct Operate<Command: Operation> {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    identity: Identity,
    #[command(flatten)]
    peers: Peers,
}

impl<Command: Operation> Operate<Command> {
    pub async fn run(self) -> anyhow::Result<()> {
        let channel = connect(&self.peers, &self.identity.secret()?, Command::SERVICE).await?;
        // A call that breaks on the way logs its cause, such as a refused credential.
        let options = telemetry::Options {
            service_name: "wordhall".into(),
            json_logs: false,
            level: LevelFilter::WARN,
            prometheus: false,
        };
        Telemetry::start(options)?;
        let entry = self.start_audit_entry().await;
        let outcome = self.command.run(channel).await;
        if let Some(entry) = entry {
            let refusal = Reason::InvalidRequest.because("the command was refused");
            let failure = outcome
                .as_ref()
                .err()
                .map(|error| error.downcast_ref().unwrap_or(&refusal));
            entry.finish(failure).await;
        }
        outcome
    }

    /// A command needs only its own service, so it goes on without the log if it must.
    async fn start_audit_entry(&self) -> Option<AuditedChange> {
        let (action, subject) = self.command.change()?;
        let start = async {
            let players =
                connect(&self.peers, &self.identity.secret()?, ServiceName::Players).await?;
            anyhow::Ok(AuditedChange::start(players, "the command line", action, &subject).await?)
        };
        let entry = start
            .await
            .inspect_err(|error| eprintln!("warning: this will not be in the audit log: {error}"));
        entry.ok()
    }
}

pub async fn connect(
    peers: &Peers,
    secret: &Secret,
    service: ServiceName,
) -> anyhow::Result<Channel> {
    let (url, variable) = match peers.url_of(service) {
        Some(url) => (url.to_owned(), service.url_variable()),
        None => (peers.own_url(), "WORDHALL_GRPC".into()),
    };
    let channel = Network::new(&[], [(service, peers.dial(&url, secret)?)].into()).channel(service);
    ensure!(
        rpc::is_serving(channel.clone()).await,
        "{service} is not serving at {url}; start `wordhall serve`, or set {variable}"
    );
    Ok(channel)
}

pub async fn check_health(peers: &Peers) -> anyhow::Result<()> {
    // Health needs no credential, so a container's check needs no secret.
    let replicas = peers.dial(&peers.own_url(), &Secret::new(&Secret::generate())?)?;
    let channel =
        Network::new(&[], [(ServiceName::Gateway, replicas)].into()).channel(ServiceName::Gateway);
    ensure!(
        rpc::is_serving(channel).await,
        "{} does not answer, or cannot reach its stores",
        peers.own_url()
    );
    say!("serving");
    Ok(())
}

pub async fn call<T>(
    rpc: impl Future<Output = Result<tonic::Response<T>, tonic::Status>>,
) -> anyhow::Result<T> {
    Ok(deadline::within(CALL_TIMEOUT, async { Ok(rpc.await?.into_inner()) }).await?)
}

/// Prints each fault of an import, and fails if there is any.
fn refuse_faults(faults: &[String]) -> anyhow::Result<()> {
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    match faults.len() {
        0 => Ok(()),
        1 => bail!("nothing was imported, because of the fault above"),
        count => bail!("nothing was imported, because of the {count} faults above"),
    }
}
