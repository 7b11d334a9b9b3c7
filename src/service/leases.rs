//! Which jobs are being worked on.
//!
//! Only one bot uses a database, so leases can live in memory. A crash then releases them all,
//! which is just what a restart needs.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::play::{GameId, JobId};
use crate::store::{DueJob, JobKind};

#[derive(Default)]
pub(super) struct Leases {
    held: Mutex<Vec<DueJob>>,
    changed: Notify,
    /// Leased jobs that are done, but still in the table.
    done: Mutex<Vec<JobId>>,
    clearing: tokio::sync::Mutex<()>,
}

/// The sole right to do a job. If it is dropped with the job undone, the runner does it.
pub(crate) struct Lease {
    job: DueJob,
    leases: Arc<Leases>,
}

impl Leases {
    /// Leases a job that has not been committed yet, and so cannot be anyone else's.
    pub fn take_new(self: &Arc<Self>, job: DueJob) -> Lease {
        self.held().push(job);
        Lease { job, leases: Arc::clone(self) }
    }

    /// Leases a job, unless it or a notice of its game is leased, which keeps a game's messages in order.
    pub fn try_take(self: &Arc<Self>, job: DueJob) -> Option<Lease> {
        let blocks = |other: &DueJob| {
            other.id == job.id
                || other.kind == JobKind::Notice && other.game.is_some() && other.game == job.game
        };
        let mut held = self.held();
        if held.iter().any(blocks) {
            return None;
        }
        held.push(job);
        Some(Lease { job, leases: Arc::clone(self) })
    }

    /// Ends a lease once its job is deleted. Jobs that are done while `delete` is at work share its
    /// next call, so that a busy bot spends its commits on moves.
    pub async fn clear<F: Future<Output = ()>>(
        &self,
        lease: Lease,
        delete: impl FnOnce(Vec<JobId>) -> F,
    ) {
        let done = || self.done.lock().unwrap_or_else(PoisonError::into_inner);
        done().push(lease.job.id);
        let _turn = self.clearing.lock().await;
        let jobs = std::mem::take(&mut *done());
        if !jobs.is_empty() {
            delete(jobs).await;
        }
    }

    pub fn count(&self) -> usize {
        self.held().len()
    }

    /// Has the runner look for work now rather than at its next tick.
    pub fn wake(&self) {
        self.changed.notify_one();
    }

    pub async fn woken(&self) {
        self.changed.notified().await;
    }

    fn held(&self) -> MutexGuard<'_, Vec<DueJob>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lease {
    pub(super) fn job(&self) -> JobId {
        self.job.id
    }

    pub(super) fn game(&self) -> Option<GameId> {
        self.job.game
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut held = self.leases.held();
        if let Some(index) = held.iter().position(|job| job.id == self.job.id) {
            held.swap_remove(index);
        }
        self.leases.wake();
    }
}
