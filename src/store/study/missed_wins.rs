//! The wins that people missed in their games, until those have been their puzzles.

use sqlx::types::Json;

use crate::engine::puzzle::MissedWin;
use crate::play::{GameId, Timestamp, UserId};
use crate::store::{Db, Result, Transaction, sql};

type StoredWins = Json<Vec<(usize, u8)>>;

impl Db {
    /// A person's latest games that ended by then and may still have a missed win, each with the
    /// wins that are waiting if it has been searched.
    pub async fn games_to_practise(
        &mut self,
        user: UserId,
        ended_by: Timestamp,
        most: u32,
    ) -> Result<Vec<(GameId, Option<Vec<MissedWin>>)>> {
        let select = sql!(
            "SELECT g.id, waiting FROM games g
             LEFT JOIN missed_wins m ON m.user_id = ?1 AND m.game_id = g.id
             WHERE (white_id = ?1 OR black_id = ?1) AND ended_at <= ?2 AND waiting IS NOT '[]'
             ORDER BY ended_at DESC LIMIT ?3",
            [user, ended_by, most]
        );
        let read = |Json(wins): StoredWins| {
            wins.into_iter().map(|(ply, moves)| MissedWin { ply, moves }).collect()
        };
        let rows = select.rows::<(_, Option<StoredWins>)>(self).await?;
        Ok(rows.into_iter().map(|(game, wins)| (game, wins.map(read))).collect())
    }
}

impl Transaction {
    /// Does nothing if the game has been erased in the meantime.
    pub async fn save_missed_wins(
        &mut self,
        user: UserId,
        game: GameId,
        waiting: &[MissedWin],
    ) -> Result<()> {
        let waiting: StoredWins = Json(waiting.iter().map(|win| (win.ply, win.moves)).collect());
        let save = sql!(
            "INSERT OR REPLACE INTO missed_wins (user_id, game_id, waiting)
             SELECT ?, id, ? FROM games WHERE id = ?",
            [user, waiting, game]
        );
        save.execute(self).await
    }
}
