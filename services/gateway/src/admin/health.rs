//! What `wordhall doctor` and `wordhall outbox` say, as far as a running gateway can see it.

use std::time::Duration;

use anyhow::ensure;
use futures::future::join_all;
use wordhall_proto::dictionary::v1::ListLanguagesRequest;
use wordhall_proto::operations::v1::operations_service_client::OperationsServiceClient;
use wordhall_proto::operations::v1::{ListOutboxRequest, OutboxEntry};
use wordhall_runtime::{Error, ServiceName, rpc};

use super::prelude::*;
use crate::chat::{discord, telegram};
use crate::checks;

const CHECK_WAIT: Duration = Duration::from_secs(8);

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(health))
}

#[derive(Serialize, ToSchema)]
struct HealthReport {
    checks: Vec<Check>,
    /// Results and changes that wait for a service.
    outbox: Vec<OutboxEntry>,
}

#[derive(Serialize, ToSchema)]
struct Check {
    name: &'static str,
    status: CheckStatus,
    detail: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum CheckStatus {
    Ok,
    Failed,
    Skipped,
}

/// Whether the services, stores, schedule and bot are well, and what waits in the outboxes
#[utoipa::path(get, path = "/health", responses((status = 200, body = HealthReport)))]
async fn health(State(app): State<App>) -> Json<HealthReport> {
    let define_game = app.context.network.channel(ServiceName::DefineGame);
    let (checks, outboxes) = tokio::join!(
        async {
            <[Check; 7]>::from(tokio::join!(
                check("settings", async {
                    Ok(format!("days turn in {}", app.options.time_zone))
                }),
                check("stores", stores(&app)),
                check("packs", packs(&app)),
                check("services", services(&app)),
                check("schedule", checks::schedule(define_game)),
                bot(
                    "telegram",
                    app.options.telegram.clone().map(telegram::describe)
                ),
                bot(
                    "discord",
                    app.options.discord.clone().map(discord::describe)
                ),
            ))
        },
        join_all(
            app.context
                .network
                .called_by(ServiceName::Gateway)
                .map(|service| outbox(&app, service))
        ),
    );
    Json(HealthReport {
        checks: checks.into(),
        outbox: outboxes.concat(),
    })
}

async fn check(name: &'static str, finding: impl Future<Output = anyhow::Result<String>>) -> Check {
    let (status, detail) = match tokio::time::timeout(CHECK_WAIT, finding).await {
        Ok(Ok(found)) => (CheckStatus::Ok, found),
        Ok(Err(error)) => (CheckStatus::Failed, format!("{error:#}")),
        Err(_) => (CheckStatus::Failed, "it did not answer in time".into()),
    };
    Check {
        name,
        status,
        detail,
    }
}

async fn stores(app: &App) -> anyhow::Result<String> {
    ensure!(app.context.stores.are_up().await, "a store does not answer");
    checks::durability(&app.context.stores, app.context.now()).await?;
    Ok("they answer, and keep what they are given".into())
}

async fn packs(app: &App) -> anyhow::Result<String> {
    let response = app
        .clients
        .dictionary()
        .list_languages(ListLanguagesRequest {})
        .await;
    let languages = response.map_err(Error::from)?.into_inner().languages;
    Ok(format!(
        "there are dictionaries for {}",
        languages.join(", ")
    ))
}

async fn services(app: &App) -> anyhow::Result<String> {
    let mut states = crate::health::services(app).await;
    let count = states.len();
    states.retain(|_, is_up| !*is_up);
    ensure!(
        states.is_empty(),
        "these do not answer: {}",
        Vec::from_iter(states.into_keys()).join(", ")
    );
    let network = &app.context.network;
    let running = Vec::from_iter(network.called_by(ServiceName::Gateway));
    checks::player_changes(network.channel(ServiceName::Players), &running).await?;
    Ok(format!("all {count} answer"))
}

async fn bot(
    name: &'static str,
    describe: Option<impl Future<Output = anyhow::Result<String>>>,
) -> Check {
    match describe {
        Some(describe) => check(name, describe).await,
        None => Check {
            name,
            status: CheckStatus::Skipped,
            detail: format!("{}_BOT_TOKEN is not set", name.to_uppercase()),
        },
    }
}

/// Nothing for a service that is down, which a check reports.
async fn outbox(app: &App, service: ServiceName) -> Vec<OutboxEntry> {
    let mut client = OperationsServiceClient::new(app.context.network.channel(service));
    let request = ListOutboxRequest {
        service: service.to_string(),
    };
    let list = async { Ok(client.list_outbox(request).await?.into_inner().entries) };
    rpc::deadline::within(CHECK_WAIT, list)
        .await
        .unwrap_or_default()
}
