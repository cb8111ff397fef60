//! Logs, traces and metrics. Only Wordhall's own spans are recorded, and none holds a request's
//! content.

mod json_log;
mod metrics;
mod propagation;

use std::io::IsTerminal;

use anyhow::Context;
pub use metrics::{Metrics, metrics};
use opentelemetry::KeyValue;
use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{MetricExporter, SpanExporter};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::metrics::SdkMeterProvider;
use opentelemetry_sdk::resource::{EnvResourceDetector, ResourceDetector};
use opentelemetry_sdk::trace::SdkTracerProvider;
pub use propagation::continue_trace;
pub(crate) use propagation::{continue_traceparent, current_traceparent, propagate_trace};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

pub struct Options {
    /// Unless `OTEL_SERVICE_NAME` is set.
    pub service_name: String,
    pub json_logs: bool,
    pub level: LevelFilter,
    pub prometheus: bool,
}

pub struct Telemetry {
    traces: Option<SdkTracerProvider>,
    meters: Option<SdkMeterProvider>,
    registry: prometheus::Registry,
}

impl Telemetry {
    /// Exporters run on their own threads with bounded queues, so a dead collector costs spans and
    /// no time.
    pub fn start(options: Options) -> anyhow::Result<Self> {
        let resource = resource(&options);
        // JSON logs need trace ids even when no span leaves the process.
        let mut traces = options.json_logs.then(SdkTracerProvider::builder);
        if is_exported("TRACES") {
            let exporter = SpanExporter::builder()
                .build()
                .context("OTEL_EXPORTER_OTLP_ENDPOINT")?;
            traces = Some(SdkTracerProvider::builder().with_batch_exporter(exporter));
        }
        let traces = traces.map(|builder| builder.with_resource(resource.clone()).build());

        let registry = prometheus::Registry::new();
        let mut meters = SdkMeterProvider::builder().with_resource(resource);
        if options.prometheus {
            let exporter = opentelemetry_prometheus::exporter()
                .with_registry(registry.clone())
                .scope_info_enabled(false);
            meters = meters.with_reader(exporter.build()?);
        }
        if is_exported("METRICS") {
            meters = meters.with_periodic_exporter(
                MetricExporter::builder()
                    .build()
                    .context("OTEL_EXPORTER_OTLP_ENDPOINT")?,
            );
        }
        let meters = (options.prometheus || is_exported("METRICS")).then(|| meters.build());
        meters
            .iter()
            .cloned()
            .for_each(opentelemetry::global::set_meter_provider);

        install_subscriber(&options, traces.as_ref())?;
        Ok(Self {
            traces,
            meters,
            registry,
        })
    }

    /// Serves `/metrics` in Prometheus's text format.
    pub fn router(&self) -> axum::Router {
        let registry = self.registry.clone();
        let scrape = move || {
            let text = prometheus::TextEncoder::new()
                .encode_to_string(&registry.gather())
                .unwrap_or_default();
            std::future::ready(([("content-type", prometheus::TEXT_FORMAT)], text))
        };
        axum::Router::new().route("/metrics", axum::routing::get(scrape))
    }

    /// Sends what is queued. It blocks, for as long as the collector takes.
    pub fn flush(self) {
        // There is nobody left to tell that the collector is gone.
        let _ = self.traces.map(|traces| traces.shutdown());
        let _ = self.meters.map(|meters| meters.shutdown());
    }
}

/// What the environment says of this process comes before our defaults.
fn resource(options: &Options) -> Resource {
    let given = EnvResourceDetector::new().detect();
    let mut defaults = vec![KeyValue::new(
        "service.instance.id",
        uuid::Uuid::new_v4().to_string(),
    )];
    if variable("OTEL_SERVICE_NAME").is_none() {
        defaults.push(KeyValue::new("service.name", options.service_name.clone()));
    }
    defaults.retain(|default| given.get(&default.key).is_none());
    Resource::builder().with_attributes(defaults).build()
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn is_exported(signal: &str) -> bool {
    let endpoint = variable(&format!("OTEL_EXPORTER_OTLP_{signal}_ENDPOINT"))
        .or(variable("OTEL_EXPORTER_OTLP_ENDPOINT"));
    endpoint.is_some()
        && variable(&format!("OTEL_{signal}_EXPORTER")).is_none_or(|exporter| exporter != "none")
        && variable("OTEL_SDK_DISABLED")
            .is_none_or(|disabled| !disabled.eq_ignore_ascii_case("true"))
}

fn install_subscriber(options: &Options, traces: Option<&SdkTracerProvider>) -> anyhow::Result<()> {
    let is_ours = |metadata: &tracing::Metadata| metadata.target().starts_with("wordhall");
    // Below warnings, libraries log URLs and statements, which hold tokens and answers.
    let ours = options.level;
    let theirs = options.level.min(LevelFilter::WARN);
    let events = filter_fn(move |meta| {
        meta.is_event() && *meta.level() <= if is_ours(meta) { ours } else { theirs }
    });
    let logs = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    let logs = match options.json_logs {
        true => logs.event_format(json_log::JsonLog).boxed(),
        false => logs
            .with_ansi(std::io::stderr().is_terminal())
            .with_target(false)
            .boxed(),
    };
    let spans = traces.map(|traces| {
        let layer = tracing_opentelemetry::layer().with_tracer(traces.tracer("wordhall"));
        layer
            .with_location(false)
            .with_threads(false)
            .with_tracked_inactivity(false)
            .with_filter(filter_fn(is_ours))
    });
    // With no tracer, nothing is interested in spans, and making one costs a branch.
    let layers: Vec<_> = [logs.with_filter(events).boxed()]
        .into_iter()
        .chain(spans.map(Layer::boxed))
        .collect();
    Ok(tracing_subscriber::registry().with(layers).try_init()?)
}
