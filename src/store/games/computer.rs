//! How a person has done against the computer.

use crate::engine::{Level, Strength};
use crate::play::{ComputerWish, ServerId, Tally, UserId};
use crate::store::{Db, Result, Transaction, sql};

impl Db {
    /// For their next game against the computer that adapts.
    pub async fn strength(&mut self, user: UserId) -> Result<Strength> {
        let select = sql!("SELECT strength FROM people WHERE id = ?", [user]);
        Ok(select.optional_value::<Option<_>>(self).await?.flatten().unwrap_or(Strength::START))
    }

    /// By level, without set-up games and handicaps. With a club, only its public games count.
    pub async fn computer_tallies(
        &mut self,
        user: UserId,
        club: Option<ServerId>,
    ) -> Result<Vec<(ComputerWish, Tally)>> {
        let select = sql!("SELECT iif(strength IS NULL, level, NULL) AS fixed,
                    sum(result NOT IN (computer, 'draw')), sum(result = 'draw'), sum(result = computer)
             FROM games WHERE (white_id = ?1 AND ended_at > 0 OR black_id = ?1 AND ended_at > 0)
             AND computer IS NOT NULL AND opening = 0 AND missing = '' AND result != 'aborted'
             AND (?2 IS NULL OR public AND +server_id = ?2)
             GROUP BY fixed ORDER BY fixed NULLS LAST", [user, club]);
        let rows: Vec<(Option<u8>, _, _, _)> = select.rows(self).await?;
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
        sql!("UPDATE people SET strength = ? WHERE id = ?", [strength, user]).execute(self).await
    }
}
