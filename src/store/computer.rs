//! How a person has done against the computer.

use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, Transaction};
use crate::engine::{Level, Strength};
use crate::play::{ComputerWish, ServerId, Tally, UserId};

impl Db {
    /// For their next game against the computer that adapts.
    pub async fn strength(&mut self, user: UserId) -> Result<Strength> {
        let select = query_scalar::<_, Option<_>>("SELECT strength FROM people WHERE id = ?");
        Ok(select.bind(user).fetch_optional(self.sql()).await?.flatten().unwrap_or(Strength::START))
    }

    /// By level, without set-up games. With a club, only its public games count.
    pub async fn computer_tallies(
        &mut self,
        user: UserId,
        club: Option<ServerId>,
    ) -> Result<Vec<(ComputerWish, Tally)>> {
        let select = query_as(
            "SELECT iif(strength IS NULL, level, NULL) AS fixed,
                    sum(result NOT IN (computer, 'draw')), sum(result = 'draw'), sum(result = computer)
             FROM games WHERE (white_id = ?1 AND ended_at > 0 OR black_id = ?1 AND ended_at > 0)
             AND computer IS NOT NULL AND opening = 0 AND result != 'aborted'
             AND (?2 IS NULL OR public AND +server_id = ?2)
             GROUP BY fixed ORDER BY fixed NULLS LAST",
        );
        let rows: Vec<(Option<u8>, _, _, _)> =
            select.bind(user).bind(club).fetch_all(self.sql()).await?;
        let wish = |level: Option<u8>| {
            level.and_then(Level::new).map_or(ComputerWish::Adaptive, ComputerWish::Fixed)
        };
        Ok(rows
            .into_iter()
            .map(|(level, won, drawn, lost)| (wish(level), Tally { won, drawn, lost }))
            .collect())
    }
}

impl Transaction {
    pub async fn save_strength(&mut self, user: UserId, strength: Strength) -> Result<()> {
        let update = query("UPDATE people SET strength = ? WHERE id = ?");
        update.bind(strength).bind(user).execute(self.sql()).await?;
        Ok(())
    }
}
