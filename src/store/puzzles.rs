//! Which puzzles a person has had, and how they have done.

use std::collections::HashSet;

use sqlx::types::Json;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, Transaction};
use crate::play::{Streak, UserId};

impl Db {
    pub async fn streak(&mut self, user: UserId) -> Result<Streak> {
        let select = query_as("SELECT streak, best_streak, solved FROM solvers WHERE user_id = ?");
        let row = select.bind(user).fetch_optional(self.sql()).await?;
        Ok(row.map(|(current, best, solved)| Streak { current, best, solved }).unwrap_or_default())
    }

    pub async fn puzzles_seen(&mut self, user: UserId) -> Result<HashSet<u32>> {
        let select = query_scalar("SELECT puzzle FROM puzzles_seen WHERE user_id = ?");
        Ok(select.bind(user).fetch_all(self.sql()).await?.into_iter().collect())
    }
}

impl Transaction {
    pub async fn save_streak(&mut self, user: UserId, streak: Streak) -> Result<()> {
        let save = query(
            "INSERT OR REPLACE INTO solvers (user_id, streak, best_streak, solved) VALUES (?, ?, ?, ?)",
        );
        let save = save.bind(user).bind(streak.current).bind(streak.best).bind(streak.solved);
        save.execute(self.sql()).await?;
        Ok(())
    }

    /// Returns whether it is new to them.
    pub async fn see_puzzle(&mut self, user: UserId, puzzle: u32) -> Result<bool> {
        let insert = query("INSERT OR IGNORE INTO puzzles_seen (user_id, puzzle) VALUES (?, ?)");
        Ok(insert.bind(user).bind(puzzle).execute(self.sql()).await?.rows_affected() > 0)
    }

    pub async fn unsee_puzzles(&mut self, user: UserId, puzzles: &[u32]) -> Result<()> {
        let delete = query(
            "DELETE FROM puzzles_seen WHERE user_id = ? AND puzzle IN (SELECT value FROM json_each(?))",
        );
        delete.bind(user).bind(Json(&puzzles)).execute(self.sql()).await?;
        Ok(())
    }
}
