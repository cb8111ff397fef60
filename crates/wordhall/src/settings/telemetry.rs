use std::net::SocketAddr;

use clap::{Args, ValueEnum};
use tracing::level_filters::LevelFilter;
use wordhall_runtime::ServiceName;
use wordhall_runtime::telemetry::Options;

#[derive(Args)]
#[command(next_help_heading = "Telemetry (and the standard OTEL_* variables)")]
pub struct Observing {
    /// Serve Prometheus metrics at /metrics on this private address
    #[arg(long, env = "WORDHALL_METRICS")]
    pub metrics: Option<SocketAddr>,
    /// JSON lines carry trace ids
    #[arg(
        long,
        env = "WORDHALL_LOG_FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    log_format: LogFormat,
    /// off, error, warn, info, or debug for a line a request
    #[arg(long, env = "WORDHALL_LOG_LEVEL", default_value = "info")]
    log_level: LevelFilter,
}

#[derive(Clone, PartialEq, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

impl Observing {
    pub fn options(&self, services: &[ServiceName]) -> Options {
        Options {
            service_name: if let [only] = services {
                format!("wordhall-{only}")
            } else {
                "wordhall".into()
            },
            json_logs: self.log_format == LogFormat::Json,
            level: self.log_level,
            prometheus: self.metrics.is_some(),
        }
    }
}
