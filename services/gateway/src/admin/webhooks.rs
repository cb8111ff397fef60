use wordhall_proto::leaderboard::v1::*;

use super::prelude::*;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_webhooks))
        .routes(routes!(create_webhook))
        .routes(routes!(delete_webhook))
        .routes(routes!(retry_webhook))
}

#[derive(Deserialize, ToSchema)]
struct NewWebhook {
    url: String,
    /// Of `day.opened`, `day.closed`, `week.closed`, `result.recorded` and `result.flagged`.
    events: Vec<String>,
    /// A repeat gets the same webhook.
    #[serde(rename = "requestId")]
    request_id: Option<String>,
}

/// Every webhook, with its failing deliveries
#[utoipa::path(get, path = "/webhooks", responses((status = 200, body = ListWebhooksResponse)))]
async fn list_webhooks(State(app): State<App>) -> Reply<ListWebhooksResponse> {
    let request = ListWebhooksRequest {};
    let response = app.clients.leaderboard().list_webhooks(request).await?;
    Ok(Json(response.into_inner()))
}

/// Subscribe a URL to events
#[utoipa::path(
    post,
    path = "/webhooks",
    request_body = NewWebhook,
    responses((status = 201, body = CreateWebhookResponse)),
)]
async fn create_webhook(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Body(body): Body<NewWebhook>,
) -> Result<(StatusCode, Json<CreateWebhookResponse>), Failure> {
    // The rest of a URL is often a secret.
    let subject = url::Url::parse(&body.url)
        .map(|url| url.origin().ascii_serialization())
        .unwrap_or_default();
    let request = CreateWebhookRequest {
        url: body.url,
        events: body.events,
        request_id: Some(request_id(body.request_id)),
    };
    let response = signed_in
        .change(
            "add a webhook",
            &subject,
            app.clients.leaderboard().create_webhook(request),
        )
        .await?;
    Ok((StatusCode::CREATED, Json(response)))
}

/// End a subscription, and drop what waits for it
#[utoipa::path(
    delete,
    path = "/webhooks/{webhookId}",
    params(("webhookId" = String, Path)),
    responses((status = 200, body = Done)),
)]
async fn delete_webhook(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(id): Path,
) -> Reply<Done> {
    let subject = id.clone();
    let request = DeleteWebhookRequest { id };
    signed_in
        .change(
            "delete a webhook",
            &subject,
            app.clients.leaderboard().delete_webhook(request),
        )
        .await?;
    Ok(Json(Done {}))
}

/// Send the failed deliveries now
#[utoipa::path(
    post,
    path = "/webhooks/{webhookId}/retry",
    params(("webhookId" = String, Path)),
    responses((status = 200, body = Done)),
)]
async fn retry_webhook(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(id): Path,
) -> Reply<Done> {
    let subject = id.clone();
    let request = RetryWebhookRequest { id };
    signed_in
        .change(
            "retry a webhook",
            &subject,
            app.clients.leaderboard().retry_webhook(request),
        )
        .await?;
    Ok(Json(Done {}))
}
