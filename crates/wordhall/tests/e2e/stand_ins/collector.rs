//! Receives OTLP over HTTP.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::routing::post;
use bytes::Bytes;
use opentelemetry_proto::tonic::collector::metrics::v1::ExportMetricsServiceRequest;
use opentelemetry_proto::tonic::collector::trace::v1::ExportTraceServiceRequest;
use opentelemetry_proto::tonic::common::v1::{KeyValue, any_value};
use opentelemetry_proto::tonic::trace::v1::Span;
use parking_lot::Mutex;
use prost::Message;

pub type Attributes = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub struct Collector {
    pub url: String,
    /// Each with its resource's attributes.
    pub spans: Arc<Mutex<Vec<(Attributes, Span)>>>,
    pub metric_names: Arc<Mutex<Vec<String>>>,
}

impl Collector {
    pub async fn start() -> Self {
        let collector = Self::default();
        let router = Router::new()
            .route("/v1/traces", post(traces))
            .route("/v1/metrics", post(metrics));
        Self {
            url: super::serve(router.with_state(collector.clone())).await,
            ..collector
        }
    }

    pub fn settings(&self) -> [(&str, &str); 3] {
        [
            ("OTEL_EXPORTER_OTLP_ENDPOINT", &self.url),
            ("OTEL_BSP_SCHEDULE_DELAY", "100"),
            ("OTEL_METRIC_EXPORT_INTERVAL", "500"),
        ]
    }
}

pub fn attributes(pairs: &[KeyValue]) -> Attributes {
    let text = |pair: &KeyValue| match pair.value.clone().unwrap().value.unwrap() {
        any_value::Value::StringValue(text) => text,
        any_value::Value::IntValue(number) => number.to_string(),
        other => format!("{other:?}"),
    };
    pairs
        .iter()
        .map(|pair| (pair.key.clone(), text(pair)))
        .collect()
}

async fn traces(State(collector): State<Collector>, body: Bytes) {
    for group in ExportTraceServiceRequest::decode(body)
        .unwrap()
        .resource_spans
    {
        let resource = attributes(&group.resource.unwrap().attributes);
        let spans = group.scope_spans.into_iter().flat_map(|scope| scope.spans);
        collector
            .spans
            .lock()
            .extend(spans.map(|span| (resource.clone(), span)));
    }
}

async fn metrics(State(collector): State<Collector>, body: Bytes) {
    let scopes = ExportMetricsServiceRequest::decode(body)
        .unwrap()
        .resource_metrics
        .into_iter()
        .flat_map(|group| group.scope_metrics);
    collector.metric_names.lock().extend(
        scopes
            .flat_map(|scope| scope.metrics)
            .map(|metric| metric.name),
    );
}
