//! The offset between the wall clock and game time, and the rows that expire by it.

use sqlx::{FromRow, query, query_as};

use super::{Db, Result, Transaction};
use crate::play::{Moment, Timestamp};

#[derive(Clone, Copy, Debug, FromRow)]
pub(crate) struct StoredClock {
    /// Seconds for which the bot could not be reached, in all.
    pub downtime: i64,
    /// When it was last known to be reachable.
    pub seen_at: Timestamp,
    /// Seconds for which notices were tried while game time stood still, in all.
    pub stalled: i64,
}

impl Db {
    pub async fn clock(&mut self) -> Result<Option<StoredClock>> {
        Ok(query_as("SELECT * FROM clock").fetch_optional(self.sql()).await?)
    }
}

impl Transaction {
    pub async fn save_clock(&mut self, clock: StoredClock) -> Result<()> {
        query("INSERT OR REPLACE INTO clock (id, downtime, seen_at, stalled) VALUES (1, ?, ?, ?)")
            .bind(clock.downtime)
            .bind(clock.seen_at)
            .bind(clock.stalled)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Deletes expired challenges, pings and drafts.
    pub async fn delete_expired(&mut self, now: Moment) -> Result<()> {
        for statement in [
            "DELETE FROM challenges WHERE expires <= ?",
            "DELETE FROM pings WHERE expires <= ?",
            "DELETE FROM drafts WHERE expires <= ?",
        ] {
            query(statement).bind(now).execute(self.sql()).await?;
        }
        Ok(())
    }
}
