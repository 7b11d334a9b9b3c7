//! Use cases: load, decide, save and queue jobs, in one transaction. One that ends several games
//! gives each a transaction of its own.

mod actor;
mod arrivals;
mod batch;
mod blocks;
mod challenges;
mod computer;
mod daily_puzzles;
mod delivery;
mod drafts;
mod fair_play;
mod game_time;
mod games;
mod leagues;
mod leases;
mod loading;
mod lookup;
mod notices;
mod organisers;
mod people;
mod places;
mod puzzles;
mod ratings;
mod rematch;
mod reminders;
mod reviews;
mod runner;
mod servers;
mod sharing;
mod slow_work;
mod throttle;
mod upkeep;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub(crate) use actor::{Access, Actor, Obstacle};
pub(crate) use arrivals::{Arrival, Outdated};
pub(crate) use challenges::{Answered, ChallengeChange, Proposal};
pub(crate) use delivery::{NotSent, Notice, NoticeHandler};
use game_time::GameTime;
#[cfg(test)]
pub(crate) use game_time::LONGEST_STEP;
pub(crate) use game_time::{Ability, WallClock};
pub(crate) use games::Change;
pub(crate) use leagues::LeagueChange;
pub(crate) use leases::Lease;
use leases::Leases;
pub(crate) use loading::Known;
pub(crate) use lookup::{Found, GameKey, Need, narrow};
pub(crate) use notices::{Held, Subject};
pub(crate) use puzzles::Tried;
pub(crate) use rematch::Rematch;
pub(crate) use reviews::ReviewProgress;
use runner::TryLater;
pub(crate) use slow_work::Effort;

use crate::play::{JobId, Now, Refusal, ServerId};
pub(crate) use crate::store::{LiveMessage, Presence, Profile, StoreError};
use crate::store::{Store, Transaction};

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
    /// Leased jobs that are done, but still in the table.
    done: Arc<batch::Batch<(JobId, Option<Arrival>)>>,

    /// Erased rows may still have copies in the write-ahead log.
    needs_scrub: Arc<AtomicBool>,
    /// Set for the bot, whose players are not watching it start and stop.
    tells_of_stops: Arc<AtomicBool>,
    reviews: Arc<reviews::Underway>,
    slow_work: Arc<slow_work::SlowWork>,
    throttle: Arc<throttle::Throttle>,
}

impl Service {
    /// Game time stands still until the bot can [`Ability::Hear`].
    pub async fn start(
        store: Store,
        wall: WallClock,
        search_memory_mib: usize,
    ) -> Result<Self, StoreError> {
        let stored = store.read().await?.clock().await?;
        Ok(Self {
            store,
            time: Arc::new(GameTime::new(wall, stored)),
            leases: Arc::default(),
            done: Arc::new(batch::Batch::new()),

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

    /// Begins a transaction in which rows may refer to the actor. Until then nothing is stored
    /// of someone who only looks.
    async fn write_as(&self, actor: &Actor) -> Result<Transaction, StoreError> {
        let mut tx = self.store.write().await?;
        self.remember(&mut tx, actor, actor.club()).await?;
        Ok(tx)
    }

    /// Stores the actor, for their part in something of this club or of none.
    async fn remember(
        &self,
        tx: &mut Transaction,
        actor: &Actor,
        club: Option<ServerId>,
    ) -> Result<(), StoreError> {
        let server = actor.server.as_ref().filter(|server| Some(server.id) == club);
        if let Some(server) = server {
            self.remember_server(tx, server).await?;
        }
        tx.remember_person(server.map(|server| server.id), &actor.person, &actor.locale).await?;
        tx.note_use(actor.person.id, &actor.locale, club.is_none()).await
    }

    /// A server that sends requests still has the app, and is not erased.
    async fn remember_server(
        &self,
        tx: &mut Transaction,
        server: &Presence,
    ) -> Result<(), StoreError> {
        tx.remember_server(server).await?;
        tx.restore_server(server.id, self.now().moment).await
    }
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
