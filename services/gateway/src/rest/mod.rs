//! The REST adapter: each route turns a request into an RPC, and returns the RPC's message as JSON.

mod bonus;
mod challenge;
mod daily;
mod define;
mod doantu;
mod duels;
mod extract;
mod identity;
mod info;
mod leaderboards;
mod leagues;
mod profile;
mod rooms;
mod sessions;
mod streams;
mod tops;

pub use identity::{COOKIE_NAME, EXPECTED_PLAYER};
pub use streams::OpenStreams;
pub use tops::PublicTops;
use utoipa_axum::router::OpenApiRouter;
use wordhall_proto::doantu_game::v1::Variant;

use crate::App;

/// What every file of routes needs.
mod prelude {
    pub use axum::Json;
    pub use axum::extract::{Extension, State};
    pub use axum::http::StatusCode;
    pub use serde::{Deserialize, Serialize};
    pub use utoipa::{IntoParams, ToSchema};
    pub use utoipa_axum::router::OpenApiRouter;
    pub use utoipa_axum::routes;
    pub use wordhall_runtime::http_server::Address;

    pub use super::extract::{Body, Path, Query, request_id};
    pub use super::identity::{SignedIn, Visitor};
    pub(crate) use crate::App;
    pub use crate::failure::Failure;

    pub type Reply<T> = Result<Json<T>, Failure>;

    /// The one field of an RPC's response, which the service always sets.
    pub fn reply<T: Default>(field: Option<T>) -> Reply<T> {
        Ok(Json(field.unwrap_or_default()))
    }
}

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .merge(info::routes())
        .merge(sessions::routes())
        .merge(profile::routes())
        .merge(define::routes())
        .merge(bonus::routes())
        .merge(challenge::routes())
        .merge(leaderboards::routes())
        .merge(leagues::routes())
        .merge(duels::routes())
        .nest("/api/doantu", round_routes(Variant::Doantu))
        .nest("/api/semantle", round_routes(Variant::Semantle))
}

/// Doantu and semantle have the same routes under two prefixes.
fn round_routes(variant: Variant) -> OpenApiRouter<App> {
    doantu::routes()
        .merge(daily::routes())
        .merge(rooms::routes())
        .layer(axum::Extension(variant))
}
