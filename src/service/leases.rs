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

    /// Leases a job, unless it or a notice of its game or league is leased, which keeps their
    /// messages in order.
    pub fn try_take(self: &Arc<Self>, job: DueJob) -> Option<Lease> {
        let blocks = |other: &DueJob| {
            other.id == job.id
                || other.kind == JobKind::Notice && other.game.is_some() && other.game == job.game
                || other.league.is_some() && other.league == job.league
        };
        let mut held = self.held();
        if held.iter().any(blocks) {
            return None;
        }
        held.push(job);
        Some(Lease { job, leases: Arc::clone(self) })
    }

    /// Holds back all of a game's jobs, as a lease on one of its notices does.
    pub fn hold_game(self: &Arc<Self>, game: GameId) -> Lease {
        self.take_new(DueJob {
            id: JobId(0),
            kind: JobKind::Notice,
            game: Some(game),
            league: None,
        })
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

    pub(super) fn kind(&self) -> JobKind {
        self.job.kind
    }

    pub(super) fn game(&self) -> Option<GameId> {
        self.job.game
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut held = self.leases.held();
        if let Some(index) = held.iter().position(|&job| job == self.job) {
            held.swap_remove(index);
        }
        self.leases.wake();
    }
}
