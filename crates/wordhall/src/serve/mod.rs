//! `wordhall serve`.

mod lifetime;
mod topology;

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context as _, ensure};
use clap::Args;
use futures::FutureExt;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use wordhall_rules::calendar::Calendar;
use wordhall_runtime::telemetry::Telemetry;
use wordhall_runtime::{Context, ServiceName, http_server, rpc};

use crate::services;
use crate::settings::{Observing, Server, http_url};

const SWEEP_EVERY: Duration = Duration::from_secs(600);
const CHECK_REDIS_EVERY: Duration = Duration::from_secs(5);
const EXAMPLES: &str = "\
Examples:
  wordhall serve
  WORDHALL_HTTP=0.0.0.0:8080 WORDHALL_TIME_ZONE=Asia/Ho_Chi_Minh wordhall serve
  WORDHALL_SECRET=... DATABASE_URL=postgres://... WORDHALL_DICTIONARY_URL=http://dictionary:50051 \\
    wordhall serve replay-validator leaderboard";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Serve {
    /// dictionary, replay-validator, leaderboard, doantu-game, similarity-proxy, define-game,
    /// duel-game, puzzle-games, chain-game, players or gateway. With none named, every service that has no URL runs here
    #[arg(env = "WORDHALL_SERVICES", value_delimiter = ',')]
    services: Vec<ServiceName>,
    /// Clear the words of games this many days after their day; totals, streaks and badges stay
    #[arg(long, env = "WORDHALL_RETENTION_DAYS", value_parser = clap::value_parser!(u16).range(2..=3650))]
    retention_days: Option<u16>,
    /// A phow2sim server for Vietnamese, in place of the local pack
    #[arg(long, env = "PHOW2SIM_API_URL")]
    phow2sim_api_url: Option<String>,
    /// Names that server's vectors. Change it when they change, and rounds are rescored
    #[arg(long, env = "WORDHALL_PHOW2SIM_MODEL", default_value = "default")]
    phow2sim_model: String,
    /// Serve the phow2sim protocol on this address
    #[arg(long, env = "WORDHALL_PHOW2SIM_HTTP")]
    phow2sim_http: Option<SocketAddr>,
    #[command(flatten)]
    settings: Server,
    #[command(flatten)]
    observing: Observing,
}

impl Serve {
    pub async fn run(self) -> anyhow::Result<()> {
        let Server {
            storage,
            gateway,
            peers,
            ..
        } = &self.settings;
        let here = topology::services_here(&self.services, peers)?;
        let gateway_options = self.settings.gateway_options()?;
        let site = self.settings.site.site()?;
        wordhall_runtime::site_name::set(self.settings.site.site_name.clone());
        let max_in_flight = self.settings.max_in_flight as usize;
        let connections = gateway_options.connections.clone();
        allow_open_files(connections.max_connections);
        let upstream = self
            .phow2sim_api_url
            .as_deref()
            .map(|text| http_url("PHOW2SIM_API_URL", text))
            .transpose()?;
        let tls = peers.tls()?;

        // Ports come before stores, so that a second start by mistake touches nothing.
        let if_here =
            |service, address: Option<SocketAddr>| address.filter(|_| here.contains(&service));
        let http = listen(
            "WORDHALL_HTTP",
            if_here(ServiceName::Gateway, Some(gateway.http)),
        )
        .await?;
        let phow2sim = listen(
            "WORDHALL_PHOW2SIM_HTTP",
            if_here(ServiceName::SimilarityProxy, self.phow2sim_http),
        )
        .await?;
        let metrics = listen("WORDHALL_METRICS", self.observing.metrics).await?;
        let grpc = bind("WORDHALL_GRPC", peers.grpc).await?;

        let telemetry = Telemetry::start(self.observing.options(&here))?;
        let context = self.context(&here).await?;
        let upstream = upstream.map(|url| (url, self.phow2sim_model.clone()));
        let (mut router, phow2sim_routes) = services::start(
            &here,
            &context,
            &storage.identity.data_dir.packs(),
            upstream,
            self.settings.site.leaderboard_options(),
        )?;
        let gateway = match http {
            Some(_) => {
                Some(wordhall_gateway::start(&context, gateway_options, site, &mut router).await?)
            }
            None => None,
        };
        let (gateway_routes, bot) = gateway.unzip();

        let mut work = Vec::from_iter(bot.map(|bot| bot.map(Ok).boxed()));
        let ports = [
            ("http", http, gateway_routes),
            ("phow2sim", phow2sim, phow2sim_routes),
            ("metrics", metrics, Some(telemetry.router())),
        ];
        for (name, listener, routes) in ports {
            let Some((listener, routes)) = listener.zip(routes) else {
                continue;
            };
            say!("{name}  http://{}", listener.local_addr()?);
            work.push(
                http_server::serve(
                    listener,
                    routes,
                    connections.clone(),
                    context.stopping.clone(),
                )
                .boxed(),
            );
        }
        say!(
            "grpc  {}://{}",
            if tls.is_some() { "https" } else { "http" },
            grpc.local_addr()?
        );
        work.push(
            rpc::serve(
                &context,
                router,
                grpc,
                rpc::ListenOptions { tls, max_in_flight },
            )?
            .boxed(),
        );
        lifetime::run_until_signalled(work, &context, telemetry).await
    }

    async fn context(&self, here: &[ServiceName]) -> anyhow::Result<Context> {
        let Server { storage, peers, .. } = &self.settings;
        let identity = &storage.identity;
        ensure!(
            identity.is_given()
                || (storage.database_url.is_none() && here.len() == ServiceName::ALL.len()),
            "WORDHALL_SECRET is required with DATABASE_URL and when services run apart; make one with `openssl rand -hex 32`"
        );
        let clock = storage.clock()?;
        let calendar = Calendar::new(storage.time_zone.clone());
        identity.generate_if_new()?;
        let secret = identity.secret()?;
        let network = topology::network(here, peers, &secret)?;
        let stores = storage.open_or_create(here)?;
        let first_day = stores
            .claim(&secret, &clock, calendar.day_at(clock.now()))
            .await?;
        stores.note_time_zone(&storage.time_zone_name()).await?;
        services::migrate(here, &stores).await?;

        let context = Context {
            clock,
            calendar,
            secret,
            stores,
            network,
            first_day,
            retention_days: self.retention_days,
            stopping: CancellationToken::new(),
        };
        if context.stores.uses_sql {
            wordhall_runtime::site_name::follow(&context);
        }
        if context.stores.uses_kv {
            look_after_keys(&context);
        }
        Ok(context)
    }
}

fn look_after_keys(context: &Context) {
    let pause = if context.stores.uses_redis {
        CHECK_REDIS_EVERY
    } else {
        SWEEP_EVERY
    };
    let shared = context.clone();
    context.every(pause, move || {
        let context = shared.clone();
        async move {
            if context.stores.uses_redis {
                context
                    .stores
                    .mark_redis(&context.secret, context.now())
                    .await
            } else {
                context.kv().sweep(context.steady_now().await?).await
            }
        }
    });
}

/// Most systems start a process with room for 1,024 files, and let it ask for more.
fn allow_open_files(connections: usize) {
    // If it is refused, the accept loop says so when they run out.
    let _ = rlimit::increase_nofile_limit(4 * connections.max(1024) as u64);
}

async fn listen(
    variable: &str,
    address: Option<SocketAddr>,
) -> anyhow::Result<Option<TcpListener>> {
    let Some(address) = address else {
        return Ok(None);
    };
    bind(variable, address).await.map(Some)
}

async fn bind(variable: &str, address: SocketAddr) -> anyhow::Result<TcpListener> {
    let advice = || {
        format!(
            "cannot listen on {address}; stop what is using it, or set {variable} to another address"
        )
    };
    TcpListener::bind(address).await.with_context(advice)
}
