//! Running the bot, from its settings to a clean stop.

use std::io;
use std::time::Duration;

use anyhow::{Context, anyhow};
use tokio_util::sync::CancellationToken;

use super::settings::{HOW_TO_GET_A_TOKEN, Settings};
use crate::discord::{self, Access, ConnectError};
use crate::service::{Service, WallClock};
use crate::store::Store;
use crate::workers::cores;

/// These threads only wait and pass things on, so more would cost memory for nothing.
const MOST_WORKERS: usize = 4;
/// With the time that the front end takes, this keeps a stop within 10 seconds.
const CLOSING: Duration = Duration::from_secs(2);

pub(in crate::cli) fn run_bot() -> anyhow::Result<()> {
    super::log::start();
    let settings = Settings::load()?;
    let access = settings.access()?;

    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(cores().clamp(2, MOST_WORKERS))
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(serve(&settings, access));
    // A search that is still running is a stored job, and begins again at the next start.
    runtime.shutdown_background();
    outcome
}

async fn serve(settings: &Settings, access: Access) -> anyhow::Result<()> {
    let (stop, signal) = (CancellationToken::new(), stop_signal().context("cannot catch signals")?);
    let store = Store::open(&settings.database_url).await?;
    let service = Service::start(store, WallClock::system(), settings.search_memory).await?;
    service.begin_run().await?;
    tokio::spawn({
        let stop = stop.clone();
        async move {
            signal.await;
            tracing::info!("stopping");
            stop.cancel();
        }
    });
    let outcome = discord::run(access, service.clone(), stop).await;
    // All that matters is committed already.
    let _ = tokio::time::timeout(CLOSING, service.close()).await;
    outcome.map_err(|error| match error {
        ConnectError::Token => anyhow!("{error}.\n{HOW_TO_GET_A_TOKEN}"),
        other => other.into(),
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
