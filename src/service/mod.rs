//! Use cases, each one transaction: load, decide, save, queue jobs.

mod challenges;
mod computer;
mod drafts;
mod game_time;
mod games;
mod leagues;
mod leases;
mod lookup;
mod notices;
mod people;
mod pool;
mod puzzles;
mod ratings;
mod reviews;
mod runner;
mod servers;

use std::sync::Arc;

pub(crate) use challenges::{Invitation, Proposal};
use game_time::GameTime;
pub(crate) use game_time::WallClock;
pub(crate) use games::Change;
pub(crate) use leagues::Milestone;
pub(crate) use leases::Lease;
use leases::Leases;
pub(crate) use lookup::{Found, Need};
pub(crate) use notices::{Announcer, Notice, Subject, TryLater};
use pool::Pool;
pub(crate) use puzzles::Tried;
pub(crate) use reviews::Progress;

use crate::play::{Now, Person, Place, Refusal, ServerId};
pub(crate) use crate::store::{Profile, StoreError};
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

/// Who acts, and where.
#[derive(Clone, Debug)]
pub(crate) struct Actor {
    pub person: Person,
    pub server: ServerId,
    pub here: Place,
    pub can_start_thread: bool,
    pub locale: String,
    pub server_locale: String,
}

#[derive(Clone)]
pub(crate) struct Service {
    store: Store,
    time: Arc<GameTime>,
    leases: Arc<Leases>,
    pool: Arc<Pool>,
    reviews: Arc<reviews::Underway>,
}

impl Service {
    /// Game time stands still until [`Self::set_connected`].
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
            pool: Arc::new(Pool::new(search_memory_mib)),
            reviews: Arc::default(),
        })
    }

    pub fn now(&self) -> Now {
        self.time.now()
    }

    /// Time in which the bot is cut off is charged to nobody.
    pub async fn set_connected(&self, connected: bool) {
        if self.time.set_running(connected) {
            self.keep_time().await;
            self.leases.wake();
        }
    }

    pub async fn close(&self) {
        self.pool.stop();
        self.set_connected(false).await;
        self.store.close().await;
    }

    /// Begins a transaction in which rows may refer to the actor. Until then nothing is stored
    /// of someone who only looks.
    async fn write_as(&self, actor: &Actor) -> Result<Transaction, StoreError> {
        let mut tx = self.store.write().await?;
        tx.remember_server(actor.server, &actor.server_locale).await?;
        tx.remember_person(actor.server, &actor.person, Some(&actor.locale)).await?;
        Ok(tx)
    }

    /// Stores how far game time has run, and deletes what has expired by it.
    async fn keep_time(&self) {
        let kept = async {
            let mut tx = self.store.write().await?;
            let now = self.now().moment;
            tx.save_clock(self.time.to_store()).await?;
            tx.delete_expired(now).await?;
            let erased = tx.erase_expired_servers(now).await?;
            tx.commit().await?;
            if erased { self.store.scrub().await } else { Ok(()) }
        };
        if let Err(error) = kept.await {
            report(&error);
        }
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
