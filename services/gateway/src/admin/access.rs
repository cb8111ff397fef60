//! Who may use a route, and the audit of what they change.

use axum::extract::Request;
use axum::http::HeaderMap;
use axum::middleware::{Next, from_fn};
use utoipa::openapi::SecurityRequirement;
use utoipa_axum::router::OpenApiRouter;
use wordhall_proto::access::v1::{AuthenticateRequest, Operator, Role, Scope};
use wordhall_runtime::audit::AuditedChange;
use wordhall_runtime::{Error, Reason, Result, ServiceName};

use crate::App;
use crate::failure::Failure;
use crate::rest::identity::{bearer_token, cookie_value};

pub const SESSION_COOKIE: &str = "wordhall_console";

/// A person or a key that has been let in.
#[derive(Clone)]
pub struct SignedInOperator {
    pub operator: Operator,
    app: App,
}

/// Lets only operators with the scope through, and says so in the API's description.
pub fn guard(
    mut routes: OpenApiRouter<App>,
    app: &App,
    scope: Option<Scope>,
) -> OpenApiRouter<App> {
    let security =
        ["key", "session"].map(|scheme| SecurityRequirement::new(scheme, scope.map(scope_name)));
    for path in routes.get_openapi_mut().paths.paths.values_mut() {
        let operations = [
            &mut path.get,
            &mut path.put,
            &mut path.post,
            &mut path.patch,
            &mut path.delete,
        ];
        for operation in operations.into_iter().flatten() {
            operation.security = Some(security.to_vec());
        }
    }
    let app = app.clone();
    routes.route_layer(from_fn(move |mut request: Request, next: Next| {
        let app = app.clone();
        async move {
            let signed_in = SignedInOperator::admit(&app, request.headers(), scope).await?;
            request.extensions_mut().insert(signed_in);
            Ok::<_, Failure>(next.run(request).await)
        }
    }))
}

impl SignedInOperator {
    pub async fn admit(app: &App, headers: &HeaderMap, scope: Option<Scope>) -> Result<Self> {
        // A site that may call the players' routes must not borrow an operator's session.
        let is_own_page = headers
            .get("sec-fetch-site")
            .is_none_or(|site| site == "same-origin" || site == "none");
        let session = cookie_value(headers, SESSION_COOKIE).filter(|_| is_own_page);
        let request = AuthenticateRequest {
            token: bearer_token(headers).or(session).unwrap_or_default(),
        };
        let response = app.clients.access().authenticate(request).await?;
        let operator = response.into_inner().operator.unwrap_or_default();
        if let Some(scope) = scope.filter(|&scope| !operator.scopes().any(|held| held == scope)) {
            return Err(Reason::Forbidden
                .because(format_args!("this needs the scope {}", scope_name(scope))));
        }
        Ok(Self {
            operator,
            app: app.clone(),
        })
    }

    /// Makes a change by one RPC, with an entry in the audit log.
    pub async fn change<T>(
        &self,
        action: &str,
        subject: &str,
        rpc: impl Future<Output = Result<tonic::Response<T>, tonic::Status>>,
    ) -> Result<T> {
        let players = self.app.context.network.channel(ServiceName::Players);
        let kind = self
            .operator
            .role
            .map_or("key".into(), |_| role_name(self.operator.role()));
        let operator = format!("{} ({kind})", self.operator.name);
        let entry = AuditedChange::start(players, &operator, action, subject).await?;
        let outcome = rpc.await.map_err(Error::from);
        entry.finish(outcome.as_ref().err()).await;
        Ok(outcome?.into_inner())
    }
}

fn scope_name(scope: Scope) -> String {
    scope
        .as_str_name()
        .trim_start_matches("SCOPE_")
        .to_lowercase()
}

fn role_name(role: Role) -> String {
    role.as_str_name()
        .trim_start_matches("ROLE_")
        .to_lowercase()
}
