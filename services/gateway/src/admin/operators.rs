//! People, keys and the audit log.

use wordhall_proto::access::v1::*;
use wordhall_runtime::{Reason, input};

use super::prelude::*;
use super::session::SignInLink;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_operators))
        .routes(routes!(remove_operator))
        .routes(routes!(invite))
        .routes(routes!(create_key))
        .routes(routes!(list_audit))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Invitee {
    /// For a new person.
    role: Option<Role>,
    name: Option<String>,
    /// For a person who needs a new link.
    operator_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct NewKey {
    name: String,
    scopes: Vec<Scope>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AuditPage {
    /// An entry's id, for the next page.
    before: Option<String>,
}

/// Every person and key
#[utoipa::path(get, path = "/operators", responses((status = 200, body = ListOperatorsResponse)))]
async fn list_operators(State(app): State<App>) -> Reply<ListOperatorsResponse> {
    let request = ListOperatorsRequest {};
    let response = app.clients.access().list_operators(request).await?;
    Ok(Json(response.into_inner()))
}

/// Remove a person, or revoke a key
#[utoipa::path(
    delete,
    path = "/operators/{operatorId}",
    params(("operatorId" = String, Path)),
    responses((status = 200, body = Done)),
)]
async fn remove_operator(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Path(id): Path,
) -> Reply<Done> {
    if id == signed_in.operator.id {
        return Err(Failure(
            Reason::NotEligible.because("you cannot remove yourself; ask another owner"),
        ));
    }
    let subject = name_of(&app, &id).await?;
    let request = RemoveOperatorRequest { id };
    signed_in
        .change(
            "remove a person or key",
            &subject,
            app.clients.access().remove_operator(request),
        )
        .await?;
    Ok(Json(Done {}))
}

/// Make a one-time link to the console
#[utoipa::path(
    post,
    path = "/invitations",
    request_body = Invitee,
    responses((status = 201, body = SignInLink)),
)]
async fn invite(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Body(body): Body<Invitee>,
) -> Result<(StatusCode, Json<SignInLink>), Failure> {
    let subject = match &body.operator_id {
        Some(id) => name_of(&app, id).await?,
        None => format!(
            "{:?} {}",
            input::required("role", body.role)?,
            body.name.as_deref().unwrap_or_default()
        ),
    };
    let request = InviteRequest {
        role: body.role.map(Into::into),
        name: body.name,
        operator_id: body.operator_id,
    };
    let response = signed_in
        .change("invite", &subject, app.clients.access().invite(request))
        .await?;
    Ok((StatusCode::CREATED, Json(SignInLink::new(&app, response))))
}

/// Make a key, which is shown only now
#[utoipa::path(
    post,
    path = "/keys",
    request_body = NewKey,
    responses((status = 201, body = CreateKeyResponse)),
)]
async fn create_key(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
    Body(body): Body<NewKey>,
) -> Result<(StatusCode, Json<CreateKeyResponse>), Failure> {
    let request = CreateKeyRequest {
        name: body.name,
        scopes: body.scopes.into_iter().map(Into::into).collect(),
    };
    let subject = request.subject();
    let response = signed_in
        .change(
            "create a key",
            &subject,
            app.clients.access().create_key(request),
        )
        .await?;
    Ok((StatusCode::CREATED, Json(response)))
}

/// Up to 100 changes, newest first
#[utoipa::path(
    get,
    path = "/audit",
    params(AuditPage),
    responses((status = 200, body = ListAuditResponse)),
)]
async fn list_audit(
    State(app): State<App>,
    Query(query): Query<AuditPage>,
) -> Reply<ListAuditResponse> {
    let request = ListAuditRequest {
        before: query.before,
    };
    let response = app.clients.access().list_audit(request).await?;
    Ok(Json(response.into_inner()))
}

async fn name_of(app: &App, id: &str) -> Result<String, Failure> {
    let response = app
        .clients
        .access()
        .list_operators(ListOperatorsRequest {})
        .await?;
    let operator = response
        .into_inner()
        .operators
        .into_iter()
        .find(|operator| operator.id == id);
    Ok(operator
        .ok_or_else(|| Reason::NotFound.because("there is no such person or key"))?
        .name)
}
