//! Beginning a run, keeping its time, and erasing what has expired.

use std::sync::atomic::Ordering;

use time::Duration;

use super::games::clocks;
use super::{Ability, Service, report};
use crate::play::{ApplicationId, IdFloor, Interruption};
use crate::store::StoreError;

/// Counted from the last deadline or reminder. No server leaving ends such a game.
const CLUBLESS_GAMES_KEPT: Duration = Duration::days(365);

impl Service {
    /// Sets this run's ids apart from all earlier ones, and deals with a restored database.
    pub async fn begin_run(&self) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        let is_restored = self.store.is_restored(tx.id_floor().await?);
        let floor = IdFloor::above(tx.highest_id().await?, self.now().wall, fastrand::u64(..));
        tx.raise_id_floor(floor).await?;
        if is_restored {
            clocks::interrupt(self, &mut tx, Interruption::Restore).await?;
        }
        tx.commit().await?;
        self.tells_of_stops.store(true, Ordering::Relaxed);
        self.store.note_run(floor)
    }

    /// Returns the application that the database belongs to, which is this one if it had none.
    pub async fn claim(&self, application: ApplicationId) -> Result<ApplicationId, StoreError> {
        let mut tx = self.store.write().await?;
        let owner = tx.claim(application).await?;
        tx.commit().await.map(|()| owner)
    }

    /// Time in which the bot is unable is charged to nobody. Returns whether that is a change.
    pub async fn set_able(&self, ability: Ability, is_able: bool) -> bool {
        let is_change = self.time.set_able(ability, is_able);
        if is_change {
            self.save_time().await;
            self.leases.wake();
        }
        is_change
    }

    pub fn is_able(&self, ability: Ability) -> bool {
        self.time.is_able(ability)
    }

    /// Stores how far game time has run, and deletes what has expired by it.
    pub(super) async fn save_time(&self) {
        let kept = async {
            let mut tx = self.store.write().await?;
            let (now, reading) = (self.now().moment, self.time.reading());
            tx.save_clock(reading.clock).await?;
            if reading.had_long_stop && self.tells_of_stops.load(Ordering::Relaxed) {
                clocks::interrupt(self, &mut tx, Interruption::LongStop).await?;
            }
            tx.delete_expired(now).await?;
            let erased = tx.erase_expired_servers(now).await?
                | tx.erase_clubless_games(now + -CLUBLESS_GAMES_KEPT).await?;
            tx.commit().await?;
            if reading.had_long_stop {
                self.time.clear_long_stop();
            }
            Ok(erased)
        };
        let kept = kept.await.inspect_err(report);
        self.time.set_able(Ability::Save, kept.is_ok());
        if kept.is_ok_and(|erased| erased || self.needs_scrub.load(Ordering::Relaxed)) {
            self.scrub().await;
        }
    }

    /// If it cannot be done now, it is tried again whenever the time is stored.
    pub(super) async fn scrub(&self) {
        let is_done = self.store.scrub().await.inspect_err(report).unwrap_or(false);
        self.needs_scrub.store(!is_done, Ordering::Relaxed);
    }
}
