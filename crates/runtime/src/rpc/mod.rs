//! gRPC between services. A caller holds a generated client over a [`Channel`], and cannot tell
//! whether the other side is in this process or on five machines.

mod adapter;
mod client;
pub mod deadline;
mod health;
mod listener;
mod operations;
mod replicas;
mod server;
mod streams;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use adapter::Updates;
pub use client::Network;
pub(crate) use client::call_encoded;
pub use health::is_serving;
pub use listener::{ListenOptions, serve};
pub use replicas::Replicas;
pub use server::Router;
pub use streams::SharedReaders;
use tonic::Status;
use tonic::body::Body;
use wordhall_proto::{METHODS, Method};

type Request = http::Request<Body>;
type Response = http::Response<Body>;

pub type Channel = tower::util::BoxCloneSyncService<Request, Response, Status>;

const HEALTH_PREFIX: &str = "/grpc.health.v1.Health/";

/// What the protos say of a path. Unknown paths share one name, so that they cannot flood the
/// metrics.
fn method_at(path: &str) -> &'static Method {
    static BY_PATH: LazyLock<HashMap<&str, &Method>> =
        LazyLock::new(|| METHODS.iter().map(|method| (method.path, method)).collect());
    const HEALTH: Method = Method {
        path: "/grpc.health.v1.Health/Check",
        idempotent: true,
        internal: false,
    };
    const OTHER: Method = Method {
        path: "/other",
        idempotent: false,
        internal: false,
    };
    BY_PATH
        .get(path)
        .copied()
        .unwrap_or(if path.starts_with(HEALTH_PREFIX) {
            &HEALTH
        } else {
            &OTHER
        })
}
