//! Whose challenges a person refuses, and how often another's have notified them.

use crate::play::{Moment, UserId};
use crate::store::{Db, Result, Transaction, sql};

impl Db {
    /// The latest first.
    pub async fn blocked_by(&mut self, user: UserId) -> Result<Vec<UserId>> {
        let select =
            sql!("SELECT blocked_id FROM blocks WHERE user_id = ? ORDER BY rowid DESC", [user]);
        select.values(self).await
    }

    pub async fn count_pings(
        &mut self,
        challenger: UserId,
        opponent: UserId,
        now: Moment,
    ) -> Result<usize> {
        let select = sql!(
            "SELECT count(*) FROM pings WHERE challenger_id = ? AND opponent_id = ? AND expires > ?",
            [challenger, opponent, now]
        );
        select.count(self).await
    }
}

impl Transaction {
    pub async fn add_block(&mut self, user: UserId, blocked: UserId) -> Result<()> {
        let insert = sql!(
            "INSERT OR IGNORE INTO blocks (user_id, blocked_id) VALUES (?, ?)",
            [user, blocked]
        );
        insert.execute(self).await
    }

    pub async fn delete_block(&mut self, user: UserId, blocked: UserId) -> Result<()> {
        let delete =
            sql!("DELETE FROM blocks WHERE user_id = ? AND blocked_id = ?", [user, blocked]);
        delete.execute(self).await
    }

    pub async fn add_ping(
        &mut self,
        challenger: UserId,
        opponent: UserId,
        expires: Moment,
    ) -> Result<()> {
        let insert = sql!(
            "INSERT INTO pings (challenger_id, opponent_id, expires) VALUES (?, ?, ?)",
            [challenger, opponent, expires]
        );
        insert.execute(self).await
    }
}
