use clap::Args;
use wordhall_gateway::Options;

use super::{Gateway, Peers, SiteSettings, Storage};

/// What `serve` runs with, and `doctor` checks.
#[derive(Args)]
pub struct Server {
    /// Requests that each port works on at once; more get 503
    #[arg(long, env = "WORDHALL_MAX_IN_FLIGHT", default_value_t = 1024)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub max_in_flight: u32,
    #[command(flatten)]
    pub storage: Storage,
    #[command(flatten)]
    pub gateway: Gateway,
    #[command(flatten)]
    pub site: SiteSettings,
    #[command(flatten)]
    pub peers: Peers,
}

impl Server {
    pub fn gateway_options(&self) -> anyhow::Result<Options> {
        self.gateway
            .options(self.storage.time_zone_name(), self.max_in_flight as usize)
    }
}
