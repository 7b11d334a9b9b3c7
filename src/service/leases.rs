//! Which jobs are being worked on.
//!
//! Only one bot uses a database, so leases can live in memory. A crash then releases them all,
//! which is just what a restart needs.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::play::{GameId, JobId};
use crate::store::{DueJob, Lane};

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
        self.held.lock().push(job);
        Lease { job, leases: Arc::clone(self) }
    }

    /// Leases a job, unless it or a notice of its game or league is leased, which keeps their
    /// messages in order.
    pub fn try_take(self: &Arc<Self>, job: DueJob) -> Option<Lease> {
        let blocks = |other: &DueJob| {
            other.id == job.id
                || other.lane == Lane::Notice && other.game.is_some() && other.game == job.game
                || other.league.is_some() && other.league == job.league
        };
        let mut held = self.held.lock();
        if held.iter().any(blocks) {
            return None;
        }
        held.push(job);
        Some(Lease { job, leases: Arc::clone(self) })
    }

    /// Holds back all of a game's jobs, as a lease on one of its notices does.
    pub fn hold_game(self: &Arc<Self>, game: GameId) -> Lease {
        self.take_new(DueJob { id: JobId(0), lane: Lane::Notice, game: Some(game), league: None })
    }

    pub fn count(&self) -> usize {
        self.held.lock().len()
    }

    /// Has the runner look for work now rather than at its next tick.
    pub fn wake(&self) {
        self.changed.notify_one();
    }

    pub async fn woken(&self) {
        self.changed.notified().await;
    }
}

impl Lease {
    pub(super) fn job(&self) -> JobId {
        self.job.id
    }

    pub(super) fn lane(&self) -> Lane {
        self.job.lane
    }

    pub(super) fn game(&self) -> Option<GameId> {
        self.job.game
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut held = self.leases.held.lock();
        if let Some(index) = held.iter().position(|&job| job == self.job) {
            held.swap_remove(index);
        }
        self.leases.wake();
    }
}
