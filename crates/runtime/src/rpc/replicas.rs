//! Spreads calls over every address of a service, and follows its DNS.

use std::error::Error as _;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use anyhow::{Context, ensure};
use bytes::Bytes;
use futures::FutureExt;
use futures::future::BoxFuture;
use http::request::Parts;
use http::{HeaderValue, Uri};
use http_body_util::Full;
use parking_lot::Mutex;
use tonic::body::Body;
use tonic::transport::{self, Certificate, ClientTlsConfig, Endpoint};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_client::HealthClient;
use tower::ServiceExt;
use tower::retry::budget::{Budget, TpsBudget};

use super::health::LIVENESS;
use super::{Response, deadline};
use crate::{Error, Result, Secret, ServiceName};

const RESOLVE_EVERY: Duration = Duration::from_secs(2);
const PROBE_EVERY: Duration = Duration::from_millis(500);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
const PING_EVERY: Duration = Duration::from_secs(3);
const PROBE_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_RETRIES: usize = 2;

/// Turns `host:port` into addresses.
pub(super) type Resolver = fn(String) -> BoxFuture<'static, std::io::Result<Vec<SocketAddr>>>;

#[derive(Clone)]
pub struct Replicas(Arc<Shared>);

struct Shared {
    urls: Vec<Uri>,
    tls: ClientTlsConfig,
    credential: HeaderValue,
    resolver: Resolver,
    replicas: Mutex<Vec<Arc<Replica>>>,
    next: AtomicUsize,
    budget: TpsBudget,
}

struct Replica {
    url: Uri,
    address: SocketAddr,
    channel: transport::Channel,
    /// It is tried last until it has answered a health probe.
    is_set_aside: AtomicBool,
}

impl Replicas {
    /// `urls` is one or more `http://` or `https://` URLs with commas between. `authority` is the
    /// PEM of the certificate authority to trust in place of the system's.
    pub fn new(urls: &str, secret: &Secret, authority: Option<&[u8]>) -> anyhow::Result<Self> {
        let lookup: Resolver =
            |host| async { Ok(tokio::net::lookup_host(host).await?.collect()) }.boxed();
        Self::with_resolver(urls, secret, authority, lookup)
    }

    pub(super) fn with_resolver(
        urls: &str,
        secret: &Secret,
        authority: Option<&[u8]>,
        resolver: Resolver,
    ) -> anyhow::Result<Self> {
        let parse = |text: &str| {
            let url: Uri = text
                .trim()
                .parse()
                .with_context(|| format!("{text:?} is not a URL"))?;
            ensure!(
                matches!(url.scheme_str(), Some("http" | "https")),
                "{text:?} is not like http://host:50051"
            );
            Ok(url)
        };
        let mut credential = HeaderValue::try_from(format!("Bearer {}", secret.credential()))?;
        credential.set_sensitive(true);
        let shared = Arc::new(Shared {
            urls: urls.split(',').map(parse).collect::<anyhow::Result<_>>()?,
            tls: match authority {
                Some(pem) => ClientTlsConfig::new().ca_certificate(Certificate::from_pem(pem)),
                None => ClientTlsConfig::new().with_native_roots(),
            },
            credential,
            resolver,
            replicas: Mutex::default(),
            next: AtomicUsize::new(0),
            // Retries may add a fifth to the calls of the last ten seconds, and ten a second when
            // there are few.
            budget: TpsBudget::new(Duration::from_secs(10), 10, 0.2),
        });
        tokio::spawn(follow_dns(Arc::downgrade(&shared)));
        tokio::spawn(probe_health(Arc::downgrade(&shared)));
        Ok(Self(shared))
    }

    /// A call that could not connect never left, so it moves on to the next address. One that broke
    /// on the way may have taken effect, so it is sent again only if it is idempotent, and within
    /// the budget.
    pub(super) async fn send(
        &self,
        service: ServiceName,
        head: Parts,
        body: Bytes,
        idempotent: bool,
    ) -> Result<Response> {
        let shared = &self.0;
        if shared.replicas.lock().is_empty() {
            shared.resolve().await;
        }
        shared.budget.deposit();
        let mut retries = 0;
        let mut cause = String::from("its name resolves to no address");
        let mut candidates = std::collections::VecDeque::from(shared.in_order());
        while let Some(replica) = candidates.pop_front() {
            let mut request =
                http::Request::from_parts(head.clone(), Body::new(Full::new(body.clone())));
            request
                .headers_mut()
                .insert(http::header::AUTHORIZATION, shared.credential.clone());
            deadline::write(request.headers_mut());
            let error = match replica.channel.clone().oneshot(request).await {
                Ok(response) if is_refused(&response) => {
                    return Err(Error::unavailable(
                        service.as_str(),
                        "it refuses our credential: check WORDHALL_SECRET",
                    ));
                }
                Ok(response) => return Ok(response),
                Err(error) => error,
            };
            replica.is_set_aside.store(true, Ordering::Relaxed);
            let causes: Vec<_> =
                std::iter::successors(error.source(), |&cause| cause.source()).collect();
            cause = format!(
                "{}: {}",
                replica.address,
                causes.last().map_or(error.to_string(), ToString::to_string)
            );
            if !causes.iter().any(|cause| cause.is::<tonic::ConnectError>()) {
                retries += 1;
                if !(idempotent && retries <= MAX_RETRIES && shared.budget.withdraw()) {
                    break;
                }
                candidates.push_back(replica);
            }
        }
        Err(Error::unavailable(service.as_str(), cause))
    }
}

/// A refused credential must not reach a player as if their own token were wrong.
fn is_refused(response: &Response) -> bool {
    response
        .headers()
        .contains_key(http::header::WWW_AUTHENTICATE)
}

async fn follow_dns(shared: Weak<Shared>) {
    while let Some(shared) = shared.upgrade() {
        shared.resolve().await;
        drop(shared);
        tokio::time::sleep(RESOLVE_EVERY).await;
    }
}

/// Finds a frozen replica before calls do, and takes one back that has recovered.
async fn probe_health(shared: Weak<Shared>) {
    while let Some(replicas) = shared
        .upgrade()
        .map(|shared| shared.replicas.lock().clone())
    {
        // With one there is nothing to choose.
        if replicas.len() > 1 {
            let probes: Vec<_> = replicas.iter().map(|replica| replica.probe()).collect();
            futures::future::join_all(probes).await;
        }
        tokio::time::sleep(PROBE_EVERY).await;
    }
}

impl Replica {
    async fn probe(&self) {
        let request = HealthCheckRequest {
            service: LIVENESS.into(),
        };
        let mut client = HealthClient::new(self.channel.clone());
        let reply = tokio::time::timeout(PROBE_TIMEOUT, client.check(request)).await;
        self.is_set_aside
            .store(!matches!(reply, Ok(Ok(_))), Ordering::Relaxed);
    }
}

impl Shared {
    /// Round robin, with the addresses that are set aside at the end.
    fn in_order(&self) -> Vec<Arc<Replica>> {
        let is_well = |replica: &Arc<Replica>| !replica.is_set_aside.load(Ordering::Relaxed);
        let (mut well, failed): (Vec<_>, Vec<_>) =
            self.replicas.lock().iter().cloned().partition(is_well);
        let start = self
            .next
            .fetch_add(1, Ordering::Relaxed)
            .checked_rem(well.len());
        well.rotate_left(start.unwrap_or(0));
        well.extend(failed);
        well
    }

    async fn resolve(&self) {
        let mut resolved = Vec::new();
        for url in &self.urls {
            let port = url
                .port_u16()
                .unwrap_or(if url.scheme_str() == Some("https") {
                    443
                } else {
                    80
                });
            let addresses =
                (self.resolver)(format!("{}:{port}", url.host().unwrap_or_default())).await;
            let known: Vec<_> = self
                .replicas
                .lock()
                .iter()
                .filter(|replica| replica.url == *url)
                .cloned()
                .collect();
            // While DNS itself is down, the addresses that we have may well still answer.
            let Ok(addresses) = addresses else {
                resolved.extend(known);
                continue;
            };
            for address in addresses {
                let kept = known
                    .iter()
                    .find(|replica| replica.address == address)
                    .cloned();
                let made = || {
                    self.connect(url, address)
                        .inspect_err(|error| tracing::error!(?error, "cannot dial {url}"))
                };
                resolved.extend(kept.or_else(|| made().ok()));
            }
        }
        *self.replicas.lock() = resolved;
    }

    fn connect(&self, url: &Uri, address: SocketAddr) -> anyhow::Result<Arc<Replica>> {
        let mut endpoint = Endpoint::from_shared(format!(
            "{}://{address}",
            url.scheme_str().unwrap_or("http")
        ))?
        .origin(url.clone())
        .connect_timeout(CONNECT_TIMEOUT)
        .http2_keep_alive_interval(PING_EVERY)
        .keep_alive_timeout(PING_EVERY);
        if url.scheme_str() == Some("https") {
            let host = url.host().unwrap_or_default().trim_matches(['[', ']']);
            endpoint = endpoint.tls_config(self.tls.clone().domain_name(host))?;
        }
        Ok(Arc::new(Replica {
            url: url.clone(),
            address,
            channel: endpoint.connect_lazy(),
            is_set_aside: AtomicBool::new(false),
        }))
    }
}
