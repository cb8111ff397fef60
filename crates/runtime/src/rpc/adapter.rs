//! Between tonic's traits and a service's plain methods.

use futures::stream::BoxStream;
use tonic::Status;

/// Implements a generated service trait by calling the type's own `async fn name(&self, Request) ->
/// Result<Response>`. A streaming RPC names its stream type after `as`, and its method returns
/// [`Updates`].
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
