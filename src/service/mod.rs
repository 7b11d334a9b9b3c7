//! Use cases, each one transaction: load, decide, save, queue jobs.

mod actor;
mod arrivals;
mod batch;
mod challenges;
mod computer;
mod delivery;
mod drafts;
mod fair_play;
mod game_time;
mod games;
mod leagues;
mod leases;
mod lookup;
mod notices;
mod people;
mod places;
mod puzzles;
mod ratings;
mod rematch;
mod reviews;
mod runner;
mod search_pool;
mod servers;
mod slow_work;
mod throttle;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use actor::{Access, Actor, Obstacle};
pub(crate) use arrivals::{Arrival, Outdated};
pub(crate) use challenges::{Answered, ChallengeChange, Proposal};
pub(crate) use delivery::{NotSent, Notice, NoticeHandler};
use game_time::GameTime;
pub(crate) use game_time::WallClock;
pub(crate) use games::Change;
pub(crate) use leagues::LeagueChange;
pub(crate) use leases::Lease;
use leases::Leases;
pub(crate) use lookup::{Found, GameKey, Need, narrow};
pub(crate) use notices::{Held, Subject};
pub(crate) use puzzles::Tried;
pub(crate) use rematch::Rematch;
pub(crate) use reviews::ReviewProgress;
use runner::TryLater;
use search_pool::SearchPool;

use crate::play::{JobId, Now, Refusal, ServerId};
pub(crate) use crate::store::{LiveMessage, Presence, Profile, StoreError};
use crate::store::{Store, Transaction};

/// Counted from the last deadline or reminder. No server leaving ends such a game.
const CLUBLESS_GAMES_KEPT: time::Duration = time::Duration::days(365);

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
    search: Arc<SearchPool>,
    /// Erased rows may still have copies in the write-ahead log.
    needs_scrub: Arc<AtomicBool>,
    reviews: Arc<reviews::Underway>,
    slow_work: Arc<slow_work::SlowWork>,
    throttle: Arc<throttle::Throttle>,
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
            done: Arc::new(batch::Batch::new()),
            search: Arc::new(SearchPool::new(search_memory_mib)),
            reviews: Arc::default(),
            slow_work: Arc::new(slow_work::SlowWork::new()),
            throttle: Arc::default(),
            needs_scrub: Arc::default(),
        })
    }

    pub fn now(&self) -> Now {
        self.time.now()
    }

    /// Time in which the bot is cut off is charged to nobody.
    pub async fn set_connected(&self, connected: bool) {
        if self.time.set_connected(connected) {
            self.save_time().await;
            self.leases.wake();
        }
    }

    pub async fn close(&self) {
        self.search.stop();
        self.set_connected(false).await;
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

    /// Stores how far game time has run, and deletes what has expired by it.
    async fn save_time(&self) {
        let kept = async {
            let mut tx = self.store.write().await?;
            let now = self.now().moment;
            tx.save_clock(self.time.to_store()).await?;
            tx.delete_expired(now).await?;
            let erased = tx.erase_expired_servers(now).await?
                | tx.erase_clubless_games(now + -CLUBLESS_GAMES_KEPT).await?;
            tx.commit().await.map(|()| erased)
        };
        let kept = kept.await.inspect_err(report);
        // While nothing can be saved, nobody can move.
        self.time.set_can_save(kept.is_ok());
        if kept.is_ok_and(|erased| erased || self.needs_scrub.load(Ordering::Relaxed)) {
            self.scrub().await;
        }
    }

    /// If it cannot be done now, it is tried again whenever the time is stored.
    async fn scrub(&self) {
        let is_done = self.store.scrub().await.inspect_err(report).unwrap_or(false);
        self.needs_scrub.store(!is_done, Ordering::Relaxed);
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
