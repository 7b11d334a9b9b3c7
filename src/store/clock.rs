//! The offset between the wall clock and game time, and the rows that expire by it.

use sqlx::{query, query_as};

use super::{Db, Result, Transaction};
use crate::play::{Moment, Timestamp};

#[derive(Clone, Copy, Debug)]
pub(crate) struct StoredClock {
    /// Seconds for which the bot could not be reached, in all.
    pub downtime: i64,
    /// When it was last known to be reachable.
    pub seen_at: Timestamp,
}

impl Db {
    pub async fn clock(&mut self) -> Result<Option<StoredClock>> {
        let row =
            query_as("SELECT downtime, seen_at FROM clock").fetch_optional(self.sql()).await?;
        Ok(row.map(|(downtime, seen_at)| StoredClock { downtime, seen_at }))
    }
}

impl Transaction {
    pub async fn save_clock(&mut self, clock: StoredClock) -> Result<()> {
        query("INSERT OR REPLACE INTO clock (id, downtime, seen_at) VALUES (1, ?, ?)")
            .bind(clock.downtime)
            .bind(clock.seen_at)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Deletes expired challenges and drafts.
    pub async fn delete_expired(&mut self, now: Moment) -> Result<()> {
        for statement in
            ["DELETE FROM challenges WHERE expires <= ?", "DELETE FROM drafts WHERE expires <= ?"]
        {
            query(statement).bind(now).execute(self.sql()).await?;
        }
        Ok(())
    }
}
