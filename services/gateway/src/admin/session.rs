//! Signing in to the console, and out.

use axum::http::HeaderMap;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use wordhall_proto::access::v1::*;

use super::access::SESSION_COOKIE;
use super::prelude::*;
use crate::links::public_link;
use crate::rest::identity::{SetCookie, cookie_header, cookie_value};

pub fn sign_in_route() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(sign_in))
}

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(session, sign_out))
        .routes(routes!(link_device))
}

#[derive(Deserialize, ToSchema)]
struct Acceptance {
    /// What follows `#invitation=` in the link.
    invitation: String,
    /// The person's, at their first sign-in.
    name: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SignInLink {
    /// Only a path, unless the site has a public URL.
    url: String,
    expires_at: i64,
}

impl SignInLink {
    pub fn new(app: &App, reply: InviteResponse) -> Self {
        // A fragment is sent to no server, so no proxy logs it and no link preview uses it up.
        let path = format!("/admin#invitation={}", reply.invitation);
        Self {
            url: public_link(&app.options, &path).unwrap_or(path),
            expires_at: reply.expires_at,
        }
    }
}

/// Use up an invitation, and start a session
#[utoipa::path(
    post,
    path = "/session",
    security(()),
    request_body = Acceptance,
    responses((status = 200, body = Operator)),
)]
async fn sign_in(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    Body(body): Body<Acceptance>,
) -> Result<(SetCookie, Json<Operator>), Failure> {
    let request = AcceptInvitationRequest {
        invitation: body.invitation,
        name: body.name,
    };
    let response = app
        .limits
        .try_code(address, app.clients.access().accept_invitation(request))
        .await?;
    let reply = response.into_inner();
    let lifetime = Duration::milliseconds(reply.expires_at - app.context.now());
    let cookie = session_cookie(&app, &headers, &reply.session, lifetime);
    Ok((cookie, Json(reply.operator.unwrap_or_default())))
}

/// Who you are, and what you may do
#[utoipa::path(get, path = "/session", responses((status = 200, body = Operator)))]
async fn session(Extension(signed_in): Extension<SignedInOperator>) -> Json<Operator> {
    Json(signed_in.operator)
}

/// Sign out
#[utoipa::path(delete, path = "/session", responses((status = 204)))]
async fn sign_out(
    State(app): State<App>,
    headers: HeaderMap,
) -> Result<(StatusCode, SetCookie), Failure> {
    let session = cookie_value(&headers, SESSION_COOKIE).unwrap_or_default();
    app.clients
        .access()
        .end_session(EndSessionRequest { session })
        .await?;
    Ok((
        StatusCode::NO_CONTENT,
        session_cookie(&app, &headers, "", Duration::ZERO),
    ))
}

/// Make a one-time link that signs you in on another device
#[utoipa::path(post, path = "/session/link", responses((status = 200, body = SignInLink)))]
async fn link_device(
    State(app): State<App>,
    Extension(signed_in): Extension<SignedInOperator>,
) -> Reply<SignInLink> {
    let request = InviteRequest {
        operator_id: Some(signed_in.operator.id.clone()),
        ..InviteRequest::default()
    };
    let reply = signed_in
        .change(
            "link another device",
            "",
            app.clients.access().invite(request),
        )
        .await?;
    Ok(Json(SignInLink::new(&app, reply)))
}

fn session_cookie(app: &App, request: &HeaderMap, session: &str, lifetime: Duration) -> SetCookie {
    let cookie = Cookie::build((SESSION_COOKIE, session))
        .same_site(SameSite::Strict)
        .max_age(lifetime);
    cookie_header(app, request, cookie)
}
