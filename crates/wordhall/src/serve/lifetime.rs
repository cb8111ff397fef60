//! From "ready" to the end of the process.

use std::time::Duration;

use futures::future::{BoxFuture, try_join_all};
use tokio::time::timeout;
use wordhall_runtime::Context;
use wordhall_runtime::telemetry::Telemetry;

/// Longer than a request's body and its deadline may take together.
const DRAIN_WAIT: Duration = Duration::from_secs(20);
const TIDY_WAIT: Duration = Duration::from_secs(2);

/// A signal stops new requests and lets those in flight finish. A second one does not wait for
/// them.
pub async fn run_until_signalled(
    work: Vec<BoxFuture<'static, anyhow::Result<()>>>,
    context: &Context,
    telemetry: Telemetry,
) -> anyhow::Result<()> {
    let mut signal = signals()?;
    let mut work = std::pin::pin!(try_join_all(
        work.into_iter()
            .map(|part| async { tokio::spawn(part).await? })
    ));
    say!("ready");
    tokio::select! {
        failed = &mut work => return failed.map(drop),
        () = signal() => tracing::info!("stopping, once the requests in flight are answered"),
    }
    context.stopping.cancel();
    tokio::select! {
        _ = timeout(DRAIN_WAIT, work) => {}
        () = signal() => return Ok(()),
    }
    // Neither is needed for safety, so a dead store or collector is not waited for.
    let flush = tokio::task::spawn_blocking(|| telemetry.flush());
    let _ = timeout(
        TIDY_WAIT,
        futures::future::join(context.sql().close(), flush),
    )
    .await;
    Ok(())
}

#[cfg(unix)]
fn signals() -> std::io::Result<impl AsyncFnMut()> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move || {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn signals() -> std::io::Result<impl AsyncFnMut()> {
    Ok(async || drop(tokio::signal::ctrl_c().await))
}
