//! Which puzzles a person has had, and how they have done.

use std::collections::HashSet;

use sqlx::types::{Json, Text};

use crate::play::{Streak, UserId};
use crate::rules::Expansions;
use crate::store::{Db, Result, Transaction, sql};

impl Db {
    pub async fn streak(&mut self, user: UserId) -> Result<Streak> {
        let select =
            sql!("SELECT streak, best_streak, solved FROM solvers WHERE user_id = ?", [user]);
        let row = select.optional_row(self).await?;
        Ok(row.map(|(current, best, solved)| Streak { current, best, solved }).unwrap_or_default())
    }

    /// Those of all the games that a person has had.
    pub async fn expansions_played(&mut self, user: UserId) -> Result<Expansions> {
        let select = sql!(
            "SELECT DISTINCT expansions FROM games WHERE white_id = ?1 OR black_id = ?1",
            [user]
        );
        let sets = select.values::<Text<Expansions>>(self).await?;
        Ok(sets.into_iter().flat_map(|set| set.0.bugs()).fold(Expansions::NONE, Expansions::with))
    }

    pub async fn puzzles_seen(&mut self, user: UserId) -> Result<HashSet<u32>> {
        let select = sql!("SELECT puzzle FROM puzzles_seen WHERE user_id = ?", [user]);
        Ok(select.values(self).await?.into_iter().collect())
    }
}

impl Transaction {
    pub async fn save_streak(&mut self, user: UserId, streak: Streak) -> Result<()> {
        let save = sql!(
            "INSERT OR REPLACE INTO solvers (user_id, streak, best_streak, solved) VALUES (?, ?, ?, ?)",
            [user, streak.current, streak.best, streak.solved]
        );
        save.execute(self).await
    }

    /// Returns whether it is new to them.
    pub async fn see_puzzle(&mut self, user: UserId, puzzle: u32) -> Result<bool> {
        let insert = sql!(
            "INSERT OR IGNORE INTO puzzles_seen (user_id, puzzle) VALUES (?, ?)",
            [user, puzzle]
        );
        Ok(insert.count_changes(self).await? > 0)
    }

    pub async fn unsee_puzzles(&mut self, user: UserId, puzzles: &[u32]) -> Result<()> {
        let delete = sql!(
            "DELETE FROM puzzles_seen WHERE user_id = ? AND puzzle IN (SELECT value FROM json_each(?))",
            [user, Json(&puzzles)]
        );
        delete.execute(self).await
    }
}
