//! Runs jobs as they come due, and retries those that fail.

use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tracing::{Instrument, info_span};

use super::{Ability, Arrival, Lease, NoticeHandler, Service, StoreError, report};
use crate::backoff::Backoff;
use crate::play::JobId;
use crate::store::{JobKind, Task};

/// The wall clock is read this often rather than slept on, since it can jump.
const TICK: Duration = Duration::from_secs(1);
/// Every move wakes the runner. However many there are, it looks for work no more often than this.
const LEAST_PAUSE: Duration = Duration::from_millis(20);
const RETRY: Backoff = Backoff::up_to(300);
/// Damage does not heal by itself, but the host may mend it.
const DAMAGE_BACKOFF: Duration = Duration::from_secs(3600);

struct Queue {
    kind: JobKind,
    width: usize,
    running: JoinSet<()>,
}

impl Service {
    /// Runs jobs until told to stop, and then lets those under way finish.
    pub async fn run_jobs(&self, handler: impl NoticeHandler, stop: CancellationToken) {
        let mut queues = self.queues();
        while !stop.is_cancelled() {
            self.start_due(&mut queues, &handler).await;
            tokio::time::sleep(LEAST_PAUSE).await;
            tokio::select! {
                () = stop.cancelled() => {}
                () = self.leases.woken() => {}
                () = tokio::time::sleep(TICK) => {}
            }
        }
        self.slow_work.stop();
        for queue in queues {
            queue.running.join_all().await;
        }
    }

    /// Runs jobs until none is due.
    pub async fn drain_jobs(&self, handler: impl NoticeHandler) {
        let mut queues = self.queues();
        loop {
            self.start_due(&mut queues, &handler).await;
            if queues.iter().all(|queue| queue.running.is_empty()) {
                return;
            }
            for queue in &mut queues {
                while queue.running.join_next().await.is_some() {}
            }
        }
    }

    fn queues(&self) -> Vec<Queue> {
        let widths = [
            (JobKind::Notice, 16),
            (JobKind::Deadline, 2),
            // These mostly wait for their turn at a thread.
            (JobKind::Computer, 256),
        ];
        widths.map(|(kind, width)| Queue { kind, width, running: JoinSet::new() }).into()
    }

    async fn start_due(&self, queues: &mut [Queue], handler: &impl NoticeHandler) {
        if !self.time.is_able(Ability::Hear) {
            return;
        }
        if self.time.take_save_due() {
            self.save_time().await;
            self.check_open_leagues().await.unwrap_or_else(|error| report(&error));
            self.check_daily_puzzles().await.unwrap_or_else(|error| report(&error));
        }
        for queue in queues {
            if let Err(error) = self.fill(queue, handler).await {
                return report(&error);
            }
        }
    }

    async fn fill(
        &self,
        queue: &mut Queue,
        handler: &impl NoticeHandler,
    ) -> Result<(), StoreError> {
        while queue.running.try_join_next().is_some() {}
        // Leased jobs are still in the table, and each may hold back a few of its game's.
        let most = queue.width + 3 * self.leases.count();
        let due = self
            .store
            .read()
            .await?
            .due_jobs(queue.kind, self.time.for_jobs(queue.kind), most)
            .await?;
        let room = queue.width.saturating_sub(queue.running.len());
        for lease in due.into_iter().filter_map(|job| self.leases.try_take(job)).take(room) {
            let span = info_span!("job", id = lease.job().0, kind = %queue.kind, game = lease.game().map(|game| game.0));
            queue.running.spawn(self.clone().work(lease, handler.clone()).instrument(span));
        }
        Ok(())
    }

    pub(super) async fn work(self, lease: Lease, handler: impl NoticeHandler) {
        let (service, job, kind) = (self.clone(), lease.job(), lease.kind());
        // In a task of its own, so that a panic counts as one failed attempt.
        let attempt = tokio::spawn({
            let handler = handler.clone();
            async move { service.attempt(job, kind, &handler).await }.in_current_span()
        });
        match attempt.await.unwrap_or(Err(TryLater(DAMAGE_BACKOFF))) {
            Ok(JobEnd::Stored) => {}
            Ok(JobEnd::Done) => handler.tidy(self.settle(lease, None).await, None),
            Ok(JobEnd::Arrived(arrival)) => {
                let board = arrival.board();
                handler.tidy(self.settle(lease, Some(arrival)).await, board);
            }
            Err(TryLater(wait)) => _ = self.persist(|| self.postpone(job, kind, wait)).await,
        }
    }

    async fn attempt(
        &self,
        id: JobId,
        kind: JobKind,
        handler: &impl NoticeHandler,
    ) -> Result<JobEnd, TryLater> {
        // Read again under the lease: it may have been done since it was listed.
        let job = self.store.read().await?.due_job(id, self.time.for_jobs(kind)).await?;
        let Some(job) = job else { return Ok(JobEnd::Stored) };
        match job.task {
            Task::Deadline(game) => Ok(self.check_deadline(game).await.map(|()| JobEnd::Stored)?),
            Task::ComputerMove(game, version) => {
                self.make_computer_move(game, version).await.map(|()| JobEnd::Done)
            }
            Task::Resume(game, version, cause) => {
                Ok(self.resume(id, game, version, cause).await.map(|()| JobEnd::Stored)?)
            }
            Task::DailyPuzzle(channel) => {
                self.post_daily_puzzle(id, channel, handler).await.map(|()| JobEnd::Done)
            }
            Task::Depart(game, departure) => {
                Ok(self.depart(game, departure).await.map(|()| JobEnd::Done)?)
            }
            _ => self.send_notice(id, job, handler).await,
        }
    }

    async fn postpone(&self, job: JobId, kind: JobKind, wait: Duration) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        tx.postpone_job(job, |attempts| {
            self.time.for_jobs(kind).after(RETRY.pause(attempts).max(wait))
        })
        .await?;
        tx.commit().await
    }

    /// Keeps trying to store how a leased job ended, since giving up would repeat the job. `None`
    /// if the bot is stopping.
    pub(super) async fn persist<T, F: Future<Output = Result<T, StoreError>>>(
        &self,
        store: impl Fn() -> F,
    ) -> Option<T> {
        for pause in Backoff::up_to(10).pauses() {
            match store().await {
                Ok(stored) => return Some(stored),
                Err(_) if self.store.is_closed() => break,
                Err(error) => report(&error),
            }
            tokio::time::sleep(pause).await;
        }
        None
    }
}

pub(super) enum JobEnd {
    Done,
    Arrived(Arrival),
    /// The job has been deleted or put off already.
    Stored,
}

/// The job failed in a way that may pass, and is due again after this long at the earliest.
#[derive(Clone, Copy, Debug)]
pub(super) struct TryLater(pub Duration);

impl From<StoreError> for TryLater {
    fn from(error: StoreError) -> Self {
        report(&error);
        Self(if matches!(error, StoreError::Damaged(_)) { DAMAGE_BACKOFF } else { Duration::ZERO })
    }
}
