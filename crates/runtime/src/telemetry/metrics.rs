use std::sync::LazyLock;

use opentelemetry::metrics::{Counter, Gauge, Histogram};

const SECONDS: [f64; 13] = [
    0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0,
];

/// Every instrument. A duration's count by status gives the rate and the errors.
pub struct Metrics {
    pub http_duration: Histogram<f64>,
    pub rpc_duration: Histogram<f64>,
    pub score_disagreements: Counter<u64>,
    pub upstream_failures: Counter<u64>,
    pub outbox_depth: Gauge<u64>,
}

/// They record nothing unless telemetry was started before their first use.
pub fn metrics() -> &'static Metrics {
    static METRICS: LazyLock<Metrics> = LazyLock::new(|| {
        let meter = opentelemetry::global::meter("wordhall");
        let duration = |name, about| {
            meter
                .f64_histogram(name)
                .with_description(about)
                .with_unit("s")
                .with_boundaries(SECONDS.into())
                .build()
        };
        let counter = |name, about| meter.u64_counter(name).with_description(about).build();
        Metrics {
            http_duration: duration(
                "http.server.request.duration",
                "HTTP requests, by route and status",
            ),
            rpc_duration: duration(
                "rpc.server.call.duration",
                "gRPC calls, by method and status",
            ),
            score_disagreements: counter(
                "wordhall.score_disagreements",
                "Submissions with a wrong clientScore",
            ),
            upstream_failures: counter(
                "wordhall.upstream_failures",
                "Failed calls to phow2sim and Telegram",
            ),
            outbox_depth: meter
                .u64_gauge("wordhall.outbox_depth")
                .with_description("Entries not yet delivered")
                .build(),
        }
    });
    &METRICS
}
