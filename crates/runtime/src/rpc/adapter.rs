//! Between tonic's traits and a service's plain methods.

use std::time::Duration;

use futures::StreamExt;
use futures::stream::BoxStream;
use tokio_util::sync::CancellationToken;
use tonic::Status;

use crate::{Reason, Result};

/// Implements a generated service trait by calling the type's own `async fn name(&self, Request) -> Result<Response>`.
/// A streaming RPC names its stream type after `as`, and its method returns [`Updates`].
#[macro_export]
macro_rules! implement_rpcs {
    ($trait:ident for $type:ty {
        $($method:ident($request:ty) -> $response:ty;)*
        $(=> $watch:ident($watch_request:ty) -> $update:ty as $stream:ident;)*
    }) => {
        #[tonic::async_trait]
        impl $trait for $type {
            $(async fn $method(
                &self,
                request: tonic::Request<$request>,
            ) -> std::result::Result<tonic::Response<$response>, tonic::Status> {
                Ok(tonic::Response::new(<$type>::$method(self, request.into_inner()).await?))
            })*

            $(type $stream = $crate::rpc::Updates<$update>;

            async fn $watch(
                &self,
                request: tonic::Request<$watch_request>,
            ) -> std::result::Result<tonic::Response<Self::$stream>, tonic::Status> {
                Ok(tonic::Response::new(<$type>::$watch(self, request.into_inner()).await?))
            })*
        }
    };
}

pub type Updates<T> = BoxStream<'static, Result<T, Status>>;

/// Streams what `read` returns: now, and whenever it differs. Reading the store, and not listening in memory, is
/// what lets a stream see another replica's writes. It ends on an error, or when the process stops.
pub async fn watch<T, Read>(
    stopping: &CancellationToken,
    every: Duration,
    read: impl Fn() -> Read + Send + Sync + 'static,
) -> Result<Updates<T>>
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Read: Future<Output = Result<T>> + Send,
{
    let first = read().await?;
    let changes =
        futures::stream::try_unfold((read, first.clone()), move |(read, last)| async move {
            loop {
                tokio::time::sleep(until_next_tick(every)).await;
                match read().await {
                    Ok(current) if current != last => {
                        return Ok(Some((current.clone(), (read, current))));
                    }
                    // Ending streams under load would only bring them all back at once.
                    Err(error) if error.reason != Reason::Overloaded => return Err(error.into()),
                    _ => {}
                }
            }
        });
    let updates = futures::stream::once(async { Ok(first) }).chain(changes);
    Ok(updates
        .take_until(stopping.clone().cancelled_owned())
        .boxed())
}

/// All streams wake together, so that their reads share batches.
fn until_next_tick(every: Duration) -> Duration {
    static START: std::sync::LazyLock<std::time::Instant> =
        std::sync::LazyLock::new(std::time::Instant::now);
    every - Duration::from_nanos((START.elapsed().as_nanos() % every.as_nanos()) as u64)
}
