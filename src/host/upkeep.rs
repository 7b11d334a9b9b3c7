//! The slow work beside the running bot: the daily backup, and looking for damage.

use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use time::OffsetDateTime;
use tokio::runtime::Handle;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::alerts::{Alerts, Trouble};
use super::backups::Reason;
use super::disk::Space;
use super::{Files, erasures};
use crate::backoff::Backoff;
use crate::store::Store;
use crate::store::file::{Findings, Inspection, Scope, private};
use crate::workers::{Priority, Workers};

/// How soon the backups learn of an erasure.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// How often a backup is looked for, and the least pause between checks for damage.
const PERIOD: Duration = Duration::from_secs(30);
const BACKUP_RETRY: Backoff = Backoff { first: Duration::from_secs(2), longest: LONGEST_PAUSE };
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);
/// Checks for damage take about one part in so many of the time.
const CHECK_SHARE: u32 = 200;

struct Upkeep<'a> {
    files: &'a Files,
    store: &'a Store,
    alerts: &'a Alerts,
    stop: &'a CancellationToken,
    /// SQLite's threads take the priority of the thread that opens their connection.
    thread: Workers,
}

/// Runs until `stop` is cancelled.
pub(super) async fn run(files: &Files, store: &Store, alerts: &Alerts, stop: &CancellationToken) {
    let upkeep =
        Upkeep { files, store, alerts, stop, thread: Workers::new(1, Priority::Low, || ()) };
    let (mut backup_due, mut check_due) = (Instant::now(), Instant::now());
    let (mut failures, mut erasures_marked) = (0, 0);
    loop {
        let erasures = async { store.read().await?.count_erasures().await };
        let erasures = erasures.await.unwrap_or(erasures_marked);
        if std::mem::replace(&mut erasures_marked, erasures) != erasures
            && let Err(error) = erasures::mark_backups(store, files).await
        {
            tracing::warn!("{error:#}");
        }
        if stop.is_cancelled() {
            return;
        }
        if backup_due <= Instant::now() {
            let failure = upkeep.keep_backups().await.err().map(|error| format!("{error:#}"));
            failures = if failure.is_some() { failures + 1 } else { 0 };
            backup_due =
                Instant::now() + if failures > 0 { BACKUP_RETRY.pause(failures) } else { PERIOD };
            upkeep.report(Trouble::Backups, failure);
        }
        if check_due <= Instant::now() {
            let began = Instant::now();
            upkeep.look_for_damage().await;
            check_due =
                Instant::now() + (began.elapsed() * CHECK_SHARE).clamp(PERIOD, LONGEST_PAUSE);
        }
        stop.run_until_cancelled(sleep(BETWEEN_LOOKS)).await;
    }
}

impl Upkeep<'_> {
    /// Makes today's backup, unless it exists. Days are those of UTC.
    async fn keep_backups(&self) -> anyhow::Result<()> {
        let (files, now) = (self.files, OffsetDateTime::now_utc());
        // First, since it may make room.
        let thinned = files.thin_out_backups(now);
        // Again each time, since the backups may have been out of reach at an erasure.
        let marked = erasures::mark_backups(self.store, files).await;
        let mut backups = files.list_backups().into_iter();
        if let Some(today) =
            backups.find(|it| it.reason == Reason::Daily && it.made.date() == now.date())
        {
            if !self.lacks_first_games(&today.path).await {
                return thinned.and(marked);
            }
            private::remove(&today.path)?;
        }
        Space::at(&files.backups, &files.database)?.ensure_enough()?;
        let target = files.name_backup(Reason::Daily)?;
        let (source, stop) = (self.store.inspection().until(self.stop.clone()), self.stop.clone());
        let findings = self.slowly(async move {
            let copied = source.back_up(&target).await;
            source.close().await;
            copied.with_context(|| format!("cannot write {}", target.display()))?;
            tracing::info!("backed up to {}", target.display());
            check(Inspection::open(&target).await?.until(stop), Scope::Everything).await
        });
        self.report(Trouble::Damage, summary(&findings.await?));
        files.thin_out_backups(now).and(marked)
    }

    /// A new bot's first backup is made before anyone has played.
    async fn lacks_first_games(&self, backup: &Path) -> bool {
        let Ok(backup) = Inspection::open(backup).await else { return false };
        let is_empty = backup.has_games().await.is_ok_and(|has_games| !has_games);
        backup.close().await;
        is_empty && self.store.count_running_games().await.is_ok_and(|running| running > 0)
    }

    /// Damage that was found anywhere is over only once everything is sound.
    async fn look_for_damage(&self) {
        let is_damaged = self.alerts.has(Trouble::Damage).await;
        let scope = if is_damaged { Scope::Everything } else { Scope::RunningGames };
        let source = self.store.inspection().until(self.stop.clone());
        match self.slowly(check(source, scope)).await {
            Ok(findings) => self.report(Trouble::Damage, summary(&findings)),
            Err(error) => tracing::debug!("cannot look for damage: {error:#}"),
        }
    }

    /// Work that a stop cut short shows nothing.
    fn report(&self, trouble: Trouble, cause: Option<String>) {
        if !self.stop.is_cancelled() {
            self.alerts.set(trouble, cause);
        }
    }

    async fn slowly<T: Send + 'static>(&self, work: impl Future<Output = T> + Send + 'static) -> T {
        let runtime = Handle::current();
        self.thread.run(move |()| runtime.block_on(work)).await
    }
}

async fn check(source: Inspection, scope: Scope) -> anyhow::Result<Findings> {
    let findings = source.check(scope).await;
    source.close().await;
    Ok(findings?)
}

fn summary(Findings { faults, .. }: &Findings) -> Option<String> {
    Some(match &faults[..] {
        [] => return None,
        [only] => only.clone(),
        [first, others @ ..] => format!("{first}, and {} more", others.len()),
    })
}
