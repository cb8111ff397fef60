//! The operators' routes, for the console and for keys. Like the players' routes, each is an RPC.

mod access;
mod brand;
mod calendar;
mod catalogue;
mod contests;
mod csv;
mod custom_puzzles;
mod health;
mod moderation;
mod operators;
mod proposals;
mod puzzles;
mod session;
mod sheets;
mod stats;
mod webhooks;
mod winners;
mod words;

pub use access::SESSION_COOKIE;
pub use contests::add_grpc;
use utoipa_axum::router::OpenApiRouter;
use wordhall_proto::access::v1::Scope;

use crate::App;

/// The routes with large bodies, which they read only once they know who sent them.
pub const UPLOADS: [&str; 2] = ["/api/admin/puzzles/import", "/api/admin/brand"];

/// What every file of routes needs.
mod prelude {
    pub use super::access::SignedInOperator;
    pub use crate::rest::prelude::*;

    /// A change that has nothing to report.
    #[derive(Serialize, ToSchema)]
    pub struct Done {}
}

pub fn routes(app: &App) -> OpenApiRouter<App> {
    let groups = [
        (None, session::routes()),
        (None, catalogue::games_route()),
        (Some(Scope::Access), operators::routes()),
        (Some(Scope::Access), brand::routes()),
        (Some(Scope::Puzzles), puzzles::routes()),
        (Some(Scope::Puzzles), sheets::routes()),
        (Some(Scope::Puzzles), catalogue::routes()),
        (Some(Scope::Puzzles), custom_puzzles::editing_routes()),
        (Some(Scope::Puzzles), calendar::routes()),
        (Some(Scope::Puzzles), words::allowing_routes()),
        (Some(Scope::Puzzles), proposals::routes()),
        (Some(Scope::Stats), stats::routes()),
        (Some(Scope::Stats), health::routes()),
        (Some(Scope::Moderation), moderation::routes()),
        (Some(Scope::Moderation), custom_puzzles::moderating_routes()),
        (Some(Scope::Moderation), words::denying_routes()),
        (Some(Scope::Moderation), winners::routes()),
        (Some(Scope::Contests), contests::routes()),
        (Some(Scope::Webhooks), webhooks::routes()),
    ];
    let mut routes = session::sign_in_route();
    for (scope, group) in groups {
        routes = routes.merge(access::guard(group, app, scope));
    }
    OpenApiRouter::new().nest("/api/admin", routes)
}
