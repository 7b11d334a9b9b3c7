//! Whose challenges a person refuses, and how often another's have notified them.

use sqlx::{query, query_scalar};

use super::{Db, Result, Transaction};
use crate::play::{Moment, UserId};

impl Db {
    /// The latest first.
    pub async fn blocked_by(&mut self, user: UserId) -> Result<Vec<UserId>> {
        let select =
            query_scalar("SELECT blocked_id FROM blocks WHERE user_id = ? ORDER BY rowid DESC");
        Ok(select.bind(user).fetch_all(self.sql()).await?)
    }

    pub async fn count_pings(
        &mut self,
        challenger: UserId,
        opponent: UserId,
        now: Moment,
    ) -> Result<usize> {
        let select = query_scalar::<_, u32>(
            "SELECT count(*) FROM pings WHERE challenger_id = ? AND opponent_id = ? AND expires > ?",
        );
        Ok(select.bind(challenger).bind(opponent).bind(now).fetch_one(self.sql()).await? as usize)
    }
}

impl Transaction {
    pub async fn add_block(&mut self, user: UserId, blocked: UserId) -> Result<()> {
        let insert = query("INSERT OR IGNORE INTO blocks (user_id, blocked_id) VALUES (?, ?)");
        insert.bind(user).bind(blocked).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn delete_block(&mut self, user: UserId, blocked: UserId) -> Result<()> {
        let delete = query("DELETE FROM blocks WHERE user_id = ? AND blocked_id = ?");
        delete.bind(user).bind(blocked).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn add_ping(
        &mut self,
        challenger: UserId,
        opponent: UserId,
        expires: Moment,
    ) -> Result<()> {
        let insert =
            query("INSERT INTO pings (challenger_id, opponent_id, expires) VALUES (?, ?, ?)");
        insert.bind(challenger).bind(opponent).bind(expires).execute(self.sql()).await?;
        Ok(())
    }
}
