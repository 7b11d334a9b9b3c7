//! Games whose notices could not be delivered to a player.

use crate::play::{GameId, ServerId, UserId};
use crate::store::{Result, Transaction, sql};

impl Transaction {
    /// Does nothing if the person or the game has been erased in the meantime.
    pub async fn add_missed(&mut self, user: UserId, game: GameId) -> Result<()> {
        let insert = sql!(
            "INSERT OR IGNORE INTO missed_notices (user_id, game_id)
             SELECT ?1, id FROM games WHERE id = ?2 AND ?1 IN (white_id, black_id)",
            [user, game]
        );
        insert.execute(self).await
    }

    pub async fn clear_missed(&mut self, server: Option<ServerId>, user: UserId) -> Result<()> {
        let delete = sql!(
            "DELETE FROM missed_notices
             WHERE user_id = ?1
             AND (?2 IS NULL OR (SELECT server_id FROM games WHERE id = game_id) = ?2)",
            [user, server]
        );
        delete.execute(self).await
    }
}
