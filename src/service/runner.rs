//! Runs jobs as they come due, and retries those that fail.

use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tracing::{Instrument, info_span};

use super::club::leagues;
use super::jobs::{self, JobEnd};
use super::notices::{HeldNotices, NoticeHandler, delivery};
use super::retry::{self, TryLater};
use super::study::daily_puzzles;
use super::{Ability, Lease, Service, report};
use crate::backoff::Backoff;
use crate::play::JobId;
use crate::store::{Lane, StoreError};

/// The wall clock is read this often rather than slept on, since it can jump.
const TICK: Duration = Duration::from_secs(1);
/// Every move wakes the runner. However many there are, it looks for work no more often than this.
const LEAST_PAUSE: Duration = Duration::from_millis(20);
const RETRY: Backoff = Backoff::up_to(300);
/// How many jobs of each lane run at once. The computer's mostly wait for their turn at a thread.
const WIDTHS: [(Lane, usize); 3] = [(Lane::Notice, 16), (Lane::Alarm, 2), (Lane::Computer, 256)];

struct Queue {
    lane: Lane,
    width: usize,
    running: JoinSet<()>,
}

impl Queue {
    fn new((lane, width): (Lane, usize)) -> Self {
        Self { lane, width, running: JoinSet::new() }
    }
}

impl Service {
    /// Runs jobs until told to stop, and then lets those under way finish.
    pub async fn run_jobs(&self, handler: impl NoticeHandler, stop: CancellationToken) {
        let mut queues = WIDTHS.map(Queue::new);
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
        let mut queues = WIDTHS.map(Queue::new);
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

    /// Sends a change's notices now, for a caller who has to know whether they arrive.
    pub async fn send_now(&self, held: HeldNotices, handler: &impl NoticeHandler) {
        for lease in held.here.into_iter().chain(held.elsewhere) {
            self.clone().work(lease, handler.clone()).await;
        }
    }

    async fn start_due(&self, queues: &mut [Queue], handler: &impl NoticeHandler) {
        if !self.time.is_able(Ability::Hear) {
            return;
        }
        if self.time.take_save_due() {
            self.save_time().await;
            leagues::pass_time(self).await.unwrap_or_else(|error| report(&error));
            daily_puzzles::queue_due(self).await.unwrap_or_else(|error| report(&error));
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
        let now = self.time.for_jobs(queue.lane);
        let due = self.store.read().await?.due_jobs(queue.lane, now, most).await?;
        let room = queue.width.saturating_sub(queue.running.len());
        for lease in due.into_iter().filter_map(|job| self.leases.try_take(job)).take(room) {
            let span = info_span!("job", id = lease.job().0, lane = %queue.lane, game = lease.game().map(|game| game.0));
            queue.running.spawn(self.clone().work(lease, handler.clone()).instrument(span));
        }
        Ok(())
    }

    async fn work(self, lease: Lease, handler: impl NoticeHandler) {
        let (service, job, lane) = (self.clone(), lease.job(), lease.lane());
        // In a task of its own, so that a panic counts as one failed attempt.
        let attempt = tokio::spawn({
            let handler = handler.clone();
            async move { jobs::attempt(&service, job, lane, &handler).await }.in_current_span()
        });
        match attempt.await.unwrap_or(Err(TryLater(retry::DAMAGE_BACKOFF))) {
            Ok(JobEnd::Stored) => {}
            Ok(JobEnd::Done(arrival)) => delivery::settle(&self, lease, arrival, &handler).await,
            Err(TryLater(wait)) => {
                _ = retry::persist(&self, || self.postpone(job, lane, wait)).await;
            }
        }
    }

    async fn postpone(&self, job: JobId, lane: Lane, wait: Duration) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        let due = |attempts| self.time.for_jobs(lane).after(RETRY.pause(attempts).max(wait));
        tx.postpone_job(job, due).await?;
        tx.commit().await
    }
}
