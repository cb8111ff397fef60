//! Who is asking: a bearer token, or the cookie that holds one.

use axum::extract::FromRequestParts;
use axum::http::header::{AUTHORIZATION, COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use wordhall_proto::common::v1::Player;
use wordhall_proto::players::v1::AuthenticateRequest;
use wordhall_runtime::Reason;

use crate::App;
use crate::failure::Failure;
use crate::limits::Limit;

pub const COOKIE_NAME: &str = "wordhall_token";
/// Names the player whom a page shows, since another tab may have changed the cookie.
pub const EXPECTED_PLAYER: HeaderName = HeaderName::from_static("wordhall-player");
/// The longest that browsers allow. Each visit renews it.
const COOKIE_LIFETIME: Duration = Duration::days(400);

pub struct SignedIn(pub Player);

/// For routes that anybody may read, where a stale cookie must not shut a visitor out.
pub struct Visitor(pub Option<Player>);

impl FromRequestParts<App> for SignedIn {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let token = required_token(&parts.headers)?;
        let player = app
            .clients
            .players()
            .authenticate(AuthenticateRequest { token })
            .await?
            .into_inner()
            .player
            .unwrap_or_default();
        app.limits.count(Limit::PLAYER, &player.id)?;
        let expected = parts.headers.get(EXPECTED_PLAYER);
        if expected.is_some_and(|expected| *expected != player.id) {
            return Err(Failure(Reason::StaleMove.because(
                "another player is signed in than the one that this was meant for",
            )));
        }
        Ok(Self(player))
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        if token(&parts.headers).is_none() {
            return Ok(Self(None));
        }
        match SignedIn::from_request_parts(parts, app).await {
            Err(Failure(error))
                if matches!(error.reason, Reason::Unauthenticated | Reason::Banned) =>
            {
                Ok(Self(None))
            }
            signed_in => Ok(Self(Some(signed_in?.0))),
        }
    }
}

impl Visitor {
    /// Empty for a stranger.
    pub fn id(self) -> String {
        self.0.map(|player| player.id).unwrap_or_default()
    }
}

pub fn required_token(headers: &HeaderMap) -> Result<String, Failure> {
    let advice = "sign in with `Authorization: Bearer <token>`; get a token from POST /api/players";
    token(headers).ok_or_else(|| Failure(Reason::Unauthenticated.because(advice)))
}

fn token(headers: &HeaderMap) -> Option<String> {
    let authorization = headers
        .get(AUTHORIZATION)
        .and_then(|value| value.to_str().ok()?.split_once(' '));
    let bearer = authorization.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    bearer
        .map(|(_, token)| token.trim().into())
        .or_else(|| cookie_token(headers))
}

pub fn cookie_token(headers: &HeaderMap) -> Option<String> {
    let lines = headers
        .get_all(COOKIE)
        .into_iter()
        .map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines
        .flat_map(Cookie::split_parse)
        .flatten()
        .find(|cookie| cookie.name() == COOKIE_NAME)
        .map(|cookie| cookie.value().into())
}

pub type SetCookie = [(HeaderName, String); 1];

/// An empty token removes the cookie. `X-Forwarded-Proto` can only make it stricter, so anybody may
/// send that.
pub fn set_cookie(app: &App, request: &HeaderMap, token: &str) -> SetCookie {
    let is_https = app
        .options
        .public_url
        .as_ref()
        .is_some_and(|url| url.scheme() == "https")
        || request
            .get("x-forwarded-proto")
            .is_some_and(|scheme| scheme == "https");
    let lifetime = if token.is_empty() {
        Duration::ZERO
    } else {
        COOKIE_LIFETIME
    };
    let cookie = Cookie::build((COOKIE_NAME, token))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax);
    [(
        SET_COOKIE,
        cookie.secure(is_https).max_age(lifetime).to_string(),
    )]
}
