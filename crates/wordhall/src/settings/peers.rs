use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Arg, ArgMatches, Args, FromArgMatches};
use wordhall_runtime::rpc::Replicas;
use wordhall_runtime::{Secret, ServiceName};

const HEADING: &str = "Services";

/// Where the gRPC services are.
#[derive(Args)]
#[command(next_help_heading = HEADING)]
pub struct Peers {
    /// This process's services, with health and reflection
    #[arg(
        long,
        env = "WORDHALL_GRPC",
        default_value = "127.0.0.1:50051",
        global = true
    )]
    pub grpc: SocketAddr,
    /// Serve gRPC over TLS, with this PEM certificate chain
    #[arg(long, env = "WORDHALL_GRPC_TLS_CERT", global = true)]
    grpc_tls_cert: Option<PathBuf>,
    /// The certificate's PEM key
    #[arg(long, env = "WORDHALL_GRPC_TLS_KEY", global = true)]
    grpc_tls_key: Option<PathBuf>,
    /// Trust this PEM authority, and not the system's, for https:// services
    #[arg(long, env = "WORDHALL_GRPC_TLS_CA", global = true)]
    grpc_tls_ca: Option<PathBuf>,
    #[command(flatten)]
    urls: ServiceUrls,
}

impl Peers {
    pub fn url_of(&self, service: ServiceName) -> Option<&str> {
        self.urls
            .0
            .iter()
            .find(|(listed, _)| *listed == service)
            .map(|(_, url)| url.as_str())
    }

    /// How another process on this machine reaches `grpc`. With TLS, the certificate must name
    /// `localhost`.
    pub fn own_url(&self) -> String {
        format!(
            "{}://{}",
            if self.grpc_tls_cert.is_some() {
                "https"
            } else {
                "http"
            },
            self.own_address()
        )
    }

    /// Whether anything takes connections at [`own_url`](Self::own_url).
    pub async fn is_listening(&self) -> bool {
        tokio::net::TcpStream::connect(self.own_address())
            .await
            .is_ok()
    }

    fn own_address(&self) -> String {
        let ip = self.grpc.ip();
        let port = self.grpc.port();
        match self.grpc_tls_cert {
            Some(_) if ip.is_unspecified() || ip.is_loopback() => format!("localhost:{port}"),
            None if ip.is_unspecified() => format!("{}:{port}", Ipv4Addr::LOCALHOST),
            _ => self.grpc.to_string(),
        }
    }

    pub fn dial(&self, url: &str, secret: &Secret) -> anyhow::Result<Replicas> {
        let authority = self
            .grpc_tls_ca
            .as_deref()
            .map(|path| read("WORDHALL_GRPC_TLS_CA", path))
            .transpose()?;
        Replicas::new(url, secret, authority.as_deref())
    }

    /// The certificate chain and key to serve with.
    pub fn tls(&self) -> anyhow::Result<Option<(Vec<u8>, Vec<u8>)>> {
        match (&self.grpc_tls_cert, &self.grpc_tls_key) {
            (Some(chain), Some(key)) => Ok(Some((
                read("WORDHALL_GRPC_TLS_CERT", chain)?,
                read("WORDHALL_GRPC_TLS_KEY", key)?,
            ))),
            (None, None) => Ok(None),
            _ => anyhow::bail!(
                "set both WORDHALL_GRPC_TLS_CERT and WORDHALL_GRPC_TLS_KEY, or neither"
            ),
        }
    }
}

fn read(variable: &str, path: &Path) -> anyhow::Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}; check {variable}", path.display()))
}

/// A flag for each service that others call.
struct ServiceUrls(Vec<(ServiceName, String)>);

impl Args for ServiceUrls {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(ServiceName::Gateway.all_called().map(|service| {
            let help = format!("Where {service} runs; commas part several URLs");
            let arg = Arg::new(service.as_str())
                .long(format!("{service}-url"))
                .env(service.url_variable());
            arg.help(help).help_heading(HEADING).global(true)
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for ServiceUrls {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |service: ServiceName| {
            Some((
                service,
                matches.get_one::<String>(service.as_str())?.clone(),
            ))
        };
        Ok(Self(
            ServiceName::Gateway
                .all_called()
                .filter_map(given)
                .collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}
