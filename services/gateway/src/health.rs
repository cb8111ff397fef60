use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use wordhall_runtime::{Reason, ServiceName, rpc};

use crate::App;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(liveness))
        .routes(routes!(readiness))
}

#[derive(Serialize, ToSchema)]
struct Health {
    status: &'static str,
    /// Whether each service answers and can reach its stores.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(required = false)]
    services: BTreeMap<&'static str, bool>,
}

/// Whether the gateway's process answers
#[utoipa::path(get, path = "/healthz", security(()), responses((status = 200, body = Health)))]
async fn liveness() -> Json<Health> {
    Json(Health {
        status: "ok",
        services: BTreeMap::new(),
    })
}

/// Whether every service and store answers now
#[utoipa::path(get, path = "/readyz", security(()), responses((status = 200, body = Health)))]
async fn readiness(State(app): State<App>) -> Response {
    let services = services(&app).await;
    let down: Vec<&str> = services
        .iter()
        .filter(|(_, is_up)| !**is_up)
        .map(|(name, _)| *name)
        .collect();
    if down.is_empty() {
        return Json(Health {
            status: "ok",
            services,
        })
        .into_response();
    }
    let message = format!("not ready: {}", down.join(", "));
    let body = serde_json::json!({
        "error": Reason::Unavailable.name(),
        "message": message,
        "services": services,
    });
    (
        StatusCode::SERVICE_UNAVAILABLE,
        [(RETRY_AFTER, "1")],
        Json(body),
    )
        .into_response()
}

/// Whether each service answers and can reach its stores.
pub async fn services(app: &App) -> BTreeMap<&'static str, bool> {
    let ask = async |service: ServiceName| {
        let channel = app.context.network.channel(service);
        (service.as_str(), rpc::is_serving(channel).await)
    };
    let services = app
        .context
        .network
        .called_by(ServiceName::Gateway)
        .chain([ServiceName::Gateway]);
    let states = futures::future::join_all(services.map(ask)).await;
    states.into_iter().collect()
}
