//! The gRPC port: TLS, the internal credential and load shedding, in front of the server stack.

use std::convert::Infallible;
use std::sync::Arc;

use anyhow::Context as _;
use http::HeaderValue;
use http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use subtle::ConstantTimeEq;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tonic::Status;
use tonic::transport::server::TcpIncoming;
use tonic::transport::{Identity, Server, ServerTlsConfig};
use tonic_health::pb::health_server::HealthServer;
use wordhall_proto::operations::v1::operations_service_server::OperationsServiceServer;

use super::health::StoreHealth;
use super::operations::Operations;
use super::{HEALTH_PREFIX, Network, Request, Response, Router, method_at};
use crate::{Context, Error, Reason};

pub struct ListenOptions {
    /// The PEM of a certificate chain, and of its key.
    pub tls: Option<(Vec<u8>, Vec<u8>)>,
    pub max_in_flight: usize,
}

/// Adds health and reflection, opens the services to callers in this process, and returns the
/// future that serves the port. It ends once the process is stopping and the calls in flight are
/// answered.
pub fn serve(
    context: &Context,
    mut router: Router,
    listener: TcpListener,
    options: ListenOptions,
) -> anyhow::Result<impl Future<Output = anyhow::Result<()>> + use<>> {
    let stores = context.stores.clone();
    let stopping = context.stopping.clone();
    router.add(HealthServer::new(StoreHealth {
        services: router.names(),
        stores,
        stopping: stopping.clone(),
    }));
    router.add(OperationsServiceServer::new(Operations {
        stores: context.stores.clone(),
        network: context.network.clone(),
    }));
    add_reflection(&mut router);
    anyhow::ensure!(
        context.network.local.set(router).is_ok(),
        "this process is serving already"
    );

    let admission = Arc::new(Admission {
        network: context.network.clone(),
        credential: format!("Bearer {}", context.secret.credential()),
        on_loopback: listener.local_addr()?.ip().is_loopback(),
        in_flight: Semaphore::new(options.max_in_flight),
    });
    let mut server = Server::builder();
    if let Some((chain, key)) = options.tls {
        let tls = ServerTlsConfig::new().identity(Identity::from_pem(chain, key));
        server = server
            .tls_config(tls)
            .context("WORDHALL_GRPC_TLS_CERT and WORDHALL_GRPC_TLS_KEY are not a pair")?;
    }
    let service = tower::service_fn(move |request| admission.clone().admit(request));
    let incoming = TcpIncoming::from(listener).with_nodelay(Some(true));
    Ok(async move {
        Ok(server
            .serve_with_incoming_shutdown(service, incoming, stopping.cancelled_owned())
            .await?)
    })
}

fn add_reflection(router: &mut Router) {
    const VALID: &str = "the descriptors are compiled in";
    let names = router.names();
    let builder = || {
        let builder = tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(wordhall_proto::DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET);
        names
            .iter()
            .fold(builder, |builder, &name| builder.with_service_name(name))
    };
    let (v1, v1alpha) = (builder(), builder());
    router.add_at_first_call(|| v1.build_v1().expect(VALID));
    router.add_at_first_call(|| v1alpha.build_v1alpha().expect(VALID));
}

struct Admission {
    network: Network,
    credential: String,
    on_loopback: bool,
    in_flight: Semaphore,
}

impl Admission {
    async fn admit(self: Arc<Self>, request: Request) -> Result<Response, Infallible> {
        let path = request.uri().path();
        if path.starts_with(HEALTH_PREFIX) {
            return Ok(self.network.local.wait().await.handle(request).await);
        }
        let presented = request
            .headers()
            .get(AUTHORIZATION)
            .map_or(&[][..], HeaderValue::as_bytes);
        let is_open = (self.on_loopback && !method_at(path).internal)
            || wordhall_proto::METHODS_WITH_KEYS.contains(&path);
        if !is_open && !bool::from(presented.ct_eq(self.credential.as_bytes())) {
            let advice = "send the output of `wordhall token` as `authorization: Bearer ...`";
            let mut refusal: Response =
                Status::from(Reason::Unauthenticated.because(advice)).into_http();
            refusal
                .headers_mut()
                .insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
            return Ok(refusal);
        }
        let Ok(_permit) = self.in_flight.try_acquire() else {
            return Ok(Status::from(Error::overloaded()).into_http());
        };
        Ok(self.network.local.wait().await.handle(request).await)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn off_loopback_only_health_and_calls_with_keys_get_through() {
        let network = Network::new(&[], Default::default());
        assert!(network.local.set(Router::default()).is_ok());
        let admission = Arc::new(Admission {
            network,
            credential: "Bearer right".into(),
            on_loopback: false,
            in_flight: Semaphore::new(1),
        });
        let is_refused = async |path: &str, credential: &str| {
            let request = http::Request::post(path)
                .header(AUTHORIZATION, credential)
                .body(Default::default())
                .unwrap();
            admission
                .clone()
                .admit(request)
                .await
                .unwrap()
                .headers()
                .contains_key(WWW_AUTHENTICATE)
        };
        let reflection = "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo";
        for path in wordhall_proto::METHODS
            .iter()
            .map(|method| method.path)
            .filter(|path| !wordhall_proto::METHODS_WITH_KEYS.contains(path))
            .chain([reflection])
        {
            assert!(
                is_refused(path, "Bearer wrong").await && !is_refused(path, "Bearer right").await,
                "{path}"
            );
        }
        assert!(!is_refused("/grpc.health.v1.Health/Check", "").await);
    }
}
