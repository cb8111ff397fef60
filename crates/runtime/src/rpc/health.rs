use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use tonic_health::pb::health_server::Health;
use tonic_health::pb::{HealthCheckRequest, HealthCheckResponse};

use super::{Channel, Updates, deadline};
use crate::{Reason, Result, Stores, implement_rpcs};

/// Asks only whether the process answers, for probes that restart it. A restart would not mend a
/// store.
pub(super) const LIVENESS: &str = "liveness";

/// Serving means that this process's stores answer now.
#[derive(Clone)]
pub(super) struct StoreHealth {
    pub services: Vec<&'static str>,
    pub stores: Stores,
    pub stopping: CancellationToken,
}

implement_rpcs!(Health for StoreHealth {
    check(HealthCheckRequest) -> HealthCheckResponse;
    => watch(HealthCheckRequest) -> HealthCheckResponse as WatchStream;
});

impl StoreHealth {
    async fn check(&self, request: HealthCheckRequest) -> Result<HealthCheckResponse> {
        let serving = match request.service.as_str() {
            LIVENESS => true,
            name if name.is_empty() || self.services.contains(&name) => self.stores.are_up().await,
            _ => return Err(Reason::NotFound.because("this process does not run that service")),
        };
        Ok(HealthCheckResponse {
            status: if serving {
                ServingStatus::Serving
            } else {
                ServingStatus::NotServing
            }
            .into(),
        })
    }

    async fn watch(&self, request: HealthCheckRequest) -> Result<Updates<HealthCheckResponse>> {
        let health = self.clone();
        let check = move |service| {
            let health = health.clone();
            async move {
                // The protocol keeps a watch open for a service that is unknown.
                let unknown = HealthCheckResponse {
                    status: ServingStatus::ServiceUnknown.into(),
                };
                Ok(health
                    .check(HealthCheckRequest { service })
                    .await
                    .unwrap_or(unknown))
            }
        };
        super::SharedReaders::new(&self.stopping, Duration::from_secs(1), check)
            .watch(request.service, |status: &HealthCheckResponse| Ok(*status))
            .await
    }
}

/// Whether the process behind a channel answers, and can reach its stores.
pub async fn is_serving(channel: Channel) -> bool {
    let check = async {
        Ok(HealthClient::new(channel)
            .check(HealthCheckRequest::default())
            .await?
            .into_inner())
    };
    deadline::within(Duration::from_secs(2), check)
        .await
        .is_ok_and(|reply| reply.status() == ServingStatus::Serving)
}
