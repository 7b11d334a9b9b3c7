//! The offset between the wall clock and game time, and the rows that expire by it.

use sqlx::FromRow;

use super::{Db, Result, Transaction, sql};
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
        sql!("SELECT * FROM clock").optional_row(self).await
    }
}

impl Transaction {
    pub async fn save_clock(&mut self, clock: StoredClock) -> Result<()> {
        let insert = sql!(
            "INSERT OR REPLACE INTO clock (id, downtime, seen_at, stalled) VALUES (1, ?, ?, ?)",
            [clock.downtime, clock.seen_at, clock.stalled]
        );
        insert.execute(self).await
    }

    /// Deletes expired challenges, pings and lines. A line is kept while it is being analysed.
    pub async fn delete_expired(&mut self, now: Moment) -> Result<()> {
        sql!("DELETE FROM challenges WHERE expires <= ?", [now]).execute(self).await?;
        sql!("DELETE FROM pings WHERE expires <= ?", [now]).execute(self).await?;
        let delete = sql!(
            "DELETE FROM lines WHERE expires <= ?1
             AND NOT EXISTS (SELECT 1 FROM lines l WHERE l.parent_id = lines.id AND +l.expires > ?1)",
[now]);
        delete.execute(self).await
    }
}
