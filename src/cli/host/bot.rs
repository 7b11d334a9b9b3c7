//! Running the bot, from its settings to a clean stop.

use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use tokio_util::sync::CancellationToken;
use tracing::info;

use super::settings::{HOW_TO_GET_A_TOKEN, Settings};
use super::{counted, setup, stopping};
use crate::backoff::Backoff;
use crate::discord::{ConnectError, Discord};
use crate::host::alerts::{Alerts, Trouble};
use crate::host::monitor::Monitor;
use crate::host::{Files, erasures};
use crate::service::{Service, WallClock};
use crate::store::Store;
use crate::store::file::{self, OpenError};
use crate::workers::cores;

/// These threads only wait and pass things on, so more would cost memory for nothing.
const MOST_WORKERS: usize = 4;
/// With the time that the front end takes, this keeps a stop within 10 seconds.
const CLOSING: Duration = Duration::from_secs(2);

pub(in crate::cli) fn run_bot() -> anyhow::Result<()> {
    super::log::start();
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(cores().clamp(2, MOST_WORKERS))
        .enable_all()
        .build()?;
    let mut settings = Settings::load()?;
    if !settings.has_token() && stopping::is_interactive() {
        runtime.block_on(setup::offer(&settings))?;
        settings = Settings::load()?;
    }
    let outcome = runtime.block_on(run(&settings));
    // A search that is still running is a stored job, and begins again at the next start.
    runtime.shutdown_background();
    outcome.map_err(|error| match error.downcast_ref() {
        Some(ConnectError::Token) => anyhow!("{error}.\n{HOW_TO_GET_A_TOKEN}"),
        _ => error,
    })
}

async fn run(settings: &Settings) -> anyhow::Result<()> {
    let discord = settings.discord()?;
    let stop = CancellationToken::new();
    let signal = stopping::signal().context("cannot catch signals")?;
    tokio::spawn({
        let stop = stop.clone();
        async move {
            signal.await;
            info!("stopping");
            stop.cancel();
        }
    });
    let alerts = Alerts::new(discord.clone(), &settings.files);
    let outcome = tokio::select! {
        outcome = serve(settings, &discord, &alerts, &stop) => outcome,
        never = alerts.keep_sending() => never,
    };
    match outcome.as_ref().map_err(anyhow::Error::downcast_ref) {
        Err(Some(closed @ ConnectError::Closed(_))) => {
            alerts.set(Trouble::Stopped, Some(closed.to_string()));
            alerts.send_last().await;
        }
        Err(None) => alerts.send_last().await,
        // No message could be sent either, or it would go to another application's owner.
        Ok(()) | Err(Some(_)) => {}
    }
    outcome
}

async fn serve(
    settings: &Settings,
    discord: &Discord,
    alerts: &Alerts,
    stop: &CancellationToken,
) -> anyhow::Result<()> {
    let Some(started) = stop.run_until_cancelled(start(settings, discord, alerts)).await else {
        return Ok(());
    };
    let (store, service) = started?;
    let monitor =
        Monitor { files: &settings.files, store: &store, service: &service, discord, alerts };
    let serving = async {
        let outcome = discord.serve(service.clone(), stop).await;
        stop.cancel();
        outcome
    };
    let (served, monitored) = tokio::join!(serving, monitor.run(stop));
    // All that matters is committed already.
    let closing =
        async { if monitored.is_ok() { service.close().await } else { store.close().await } };
    let _ = tokio::time::timeout(CLOSING, closing).await;
    monitored.and(served.map_err(Into::into))
}

/// Waits out a full disk or a locked database, since a service that exits is not restarted.
async fn start(
    settings: &Settings,
    discord: &Discord,
    alerts: &Alerts,
) -> anyhow::Result<(Store, Service)> {
    let mut failures = 0;
    loop {
        // Each time, since a host may make room by moving the database away.
        if !file::exists(&settings.files.database) {
            ensure_first_run(&settings.files, discord).await?;
        }
        let error = match open(settings).await {
            Ok(opened) => return Ok(opened),
            Err(error) => error,
        };
        let cause = Some(crate::cli::with_causes(&error));
        if matches!(error.downcast_ref(), Some(OpenError::Damaged(..))) {
            alerts.set(
                Trouble::Damage,
                Some("the file cannot be read, so the bot has stopped".into()),
            );
        }
        if !error.chain().any(file::may_pass) {
            return Err(error);
        }
        alerts.set(Trouble::Saving, cause);
        failures += 1;
        tokio::time::sleep(Backoff::up_to(30).pause(failures)).await;
    }
}

async fn ensure_first_run(files: &Files, discord: &Discord) -> anyhow::Result<()> {
    let backup = files.newest_backup();
    if backup.is_none() && !discord.has_run_before().await? {
        return Ok(());
    }
    let source = match backup {
        Some(backup) => format!("The newest backup is {}.", backup.path.display()),
        None => "FILE is the hive.db of the folder where it ran, or a backup.".to_owned(),
    };
    bail!(
        "this bot has run before, but there is no database at {}, and none has been created.\n\
         To bring the games here, run `hivebot restore FILE`. {source}\n\
         To leave them behind on purpose, run `hivebot start-anew`.",
        files.database.display()
    )
}

async fn open(settings: &Settings) -> anyhow::Result<(Store, Service)> {
    let Files { database, .. } = &settings.files;
    let (store, changes) = Store::open(database).await?;
    let begin = async {
        let running = counted(store.count_running_games().await?, "running game");
        info!("hivebot {} uses {}, with {running}", env!("CARGO_PKG_VERSION"), database.display());
        settings.log_warnings();
        changes.iter().for_each(|change| info!("{change}"));

        let service =
            Service::start(store.clone(), WallClock::system(), settings.search_memory).await?;
        let recorded = erasures::in_backups(&settings.files).await;
        let erased = erasures::repeat(&store, &service, &recorded).await?;
        if erased > 0 {
            info!("people erased again, who asked for it after this backup was made: {erased}");
        }
        service.begin_run().await?;
        store.checkpoint_run().await?;
        anyhow::Ok(service)
    };
    match begin.await {
        Ok(service) => Ok((store, service)),
        Err(error) => {
            store.close().await;
            Err(error)
        }
    }
}
