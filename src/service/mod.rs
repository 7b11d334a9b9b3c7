//! Use cases: who may do what, and all that follows from it in one transaction.
//!
//! Each is a function in its feature's folder. [`Service`] is what they share.

mod actor;
mod caller;
pub(crate) mod club;
mod erasure;
mod game_time;
pub(crate) mod games;
mod jobs;
mod leases;
pub(crate) mod notices;
pub(crate) mod people;
mod retry;
mod runner;
mod servers;
mod slow_work;
pub(crate) mod study;
mod throttle;
mod upkeep;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub(crate) use actor::{Access, Actor, Obstacle};
pub(crate) use caller::Caller;
use game_time::GameTime;
#[cfg(test)]
pub(crate) use game_time::LONGEST_STEP;
pub(crate) use game_time::{Ability, WallClock};
pub(crate) use leases::Lease;
use leases::Leases;
pub(crate) use slow_work::Workload;

use crate::play::{Now, Refusal};
use crate::store::{self, Store, Transaction};
pub(crate) use crate::store::{LiveMessage, Presence, StoreError};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Fault(#[from] StoreError),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone)]
pub(crate) struct Service {
    store: Store,
    time: Arc<GameTime>,
    leases: Arc<Leases>,
    done: Arc<notices::DoneJobs>,

    /// Erased rows may still have copies in the write-ahead log.
    needs_scrub: Arc<AtomicBool>,
    /// Set for the bot, whose players are not watching it start and stop.
    tells_of_stops: Arc<AtomicBool>,
    reviews: Arc<study::RunningReviews>,
    slow_work: Arc<slow_work::SlowWork>,
    throttle: Arc<throttle::Throttle>,
}

impl Service {
    /// Game time stands still until the bot can [`Ability::Hear`].
    pub async fn start(
        store: Store,
        wall: WallClock,
        search_memory_mib: usize,
    ) -> store::Result<Self> {
        let stored = store.read().await?.clock().await?;
        Ok(Self {
            store,
            time: Arc::new(GameTime::new(wall, stored)),
            leases: Arc::default(),
            done: Arc::default(),
            reviews: Arc::default(),
            slow_work: Arc::new(slow_work::SlowWork::new(search_memory_mib)),
            throttle: Arc::default(),
            needs_scrub: Arc::default(),
            tells_of_stops: Arc::default(),
        })
    }

    pub fn now(&self) -> Now {
        self.time.now()
    }

    pub async fn close(&self) {
        self.slow_work.stop();
        self.set_able(Ability::Hear, false).await;
        self.store.close().await;
    }
}

/// The one way from `games` to `club`: a game has got its result, or had it corrected.
async fn record_result(
    tx: &mut Transaction,
    ended: games::EndedGame<'_>,
    now: Now,
) -> store::Result<()> {
    if let Some(state) = ended.state {
        club::ratings::rate(tx, state, now.wall).await?;
    }
    let Some(league) = ended.league else { return Ok(()) };
    club::leagues::record(tx, league, (ended.id, ended.outcome), now).await
}

/// Tells the host of a fault, and what to do about it.
pub(crate) fn report(error: &StoreError) {
    match error {
        StoreError::Database(_) => tracing::error!(
            "{error}; check that the disk has room and that no other program holds the database"
        ),
        StoreError::Damaged(_) => {
            tracing::error!("{error}; other games are not affected; run `hivebot check`");
        }
    }
}
