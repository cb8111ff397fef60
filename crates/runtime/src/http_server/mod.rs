//! Serves HTTP/1.1 with limits on slow and numerous clients. TLS and HTTP/2 are a reverse proxy's
//! job.

mod address;
mod quota;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

pub use address::Address;
use axum::Router;
use axum::extract::ConnectInfo;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use ipnet::IpNet;
pub use quota::{AddressQuota, QuotaPermit};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

/// Also how long an idle connection is kept.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
/// Longer than proxies keep an idle connection, so that they never send into one that we have closed.
const PROXY_HEADER_TIMEOUT: Duration = Duration::from_secs(620);
const MAX_HEADER_BYTES: usize = 32 * 1024;
/// A browser opens six, and one more for a stream, so this is room for well over a hundred people.
const MAX_CONNECTIONS_AN_ADDRESS: usize = 1000;
#[cfg(target_os = "linux")]
const UNREAD_REPLY_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Options {
    /// More wait to be accepted.
    pub max_connections: usize,
    /// Whether one address is kept from holding them all.
    pub limits_addresses: bool,
    /// These speak for many, so they have no limit of their own.
    pub trusted_proxies: Vec<IpNet>,
}

/// Ends once `stopping` is cancelled and the requests in flight are answered.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    options: Options,
    stopping: CancellationToken,
) -> anyhow::Result<()> {
    let mut builder = http1::Builder::new();
    builder
        .timer(TokioTimer::new())
        .max_buf_size(MAX_HEADER_BYTES)
        .writev(false);
    let connections = GracefulShutdown::new();
    let slots = Arc::new(Semaphore::new(options.max_connections));
    let quota = AddressQuota::new(MAX_CONNECTIONS_AN_ADDRESS);
    let accept = async || {
        anyhow::Ok((
            slots.clone().acquire_owned().await?,
            listener.accept().await?,
        ))
    };
    while let Some(accepted) = stopping.run_until_cancelled(accept()).await {
        let (slot, (socket, peer)) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection; if files ran out, raise `ulimit -n`");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let host = peer.ip().to_canonical();
        let is_proxy = address::is_proxy(host, &options.trusted_proxies);
        builder.header_read_timeout(if is_proxy {
            PROXY_HEADER_TIMEOUT
        } else {
            HEADER_TIMEOUT
        });
        let is_limited = options.limits_addresses && !is_proxy;
        let permit = is_limited.then(|| quota.take(host.into()));
        if matches!(permit, Some(None)) {
            continue;
        }
        let _ = socket.set_nodelay(true);
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(UNREAD_REPLY_TIMEOUT));
        let router = router.clone();
        let service = hyper::service::service_fn(move |mut request: hyper::Request<Incoming>| {
            request
                .extensions_mut()
                .insert(ConnectInfo::<SocketAddr>(peer));
            router.clone().oneshot(request)
        });
        let connection = connections.watch(builder.serve_connection(TokioIo::new(socket), service));
        tokio::spawn(async move {
            // A client that hangs up or talks nonsense is not the operator's concern.
            let _ = connection.await;
            drop((slot, permit));
        });
    }
    drop(listener);
    connections.shutdown().await;
    Ok(())
}
