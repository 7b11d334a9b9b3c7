//! Changes to running games' clocks that need none of their moves.

use sqlx::types::Json;
use sqlx::{query, query_scalar};
use time::Duration;

use super::{BULK_A_SECOND, JobKind, Result, Transaction};
use crate::play::{Clock, GameId, GameInfo, Interruption, Moment, Version};

/// A clock that waits for its player to be told.
#[derive(Clone, Copy)]
pub(crate) struct UntoldClock {
    pub game: GameId,
    pub version: Version,
    pub clock: Clock,
}

impl UntoldClock {
    pub fn of(game: &GameInfo) -> Option<Self> {
        let is_untold = game.outcome.is_none() && game.clock.untold_since.is_some();
        is_untold.then_some(Self { game: game.id, version: game.version, clock: game.clock })
    }
}

impl Transaction {
    /// Does nothing if the clock has started or its turn has ended in the meantime.
    pub async fn start_clock(&mut self, untold: UntoldClock, now: Moment) -> Result<()> {
        query(
            "UPDATE games SET due = due + ?, untold_since = NULL
             WHERE id = ? AND version = ? AND untold_since = ?",
        )
        .bind(untold.clock.delay(now).whole_seconds())
        .bind(untold.game)
        .bind(untold.version)
        .bind(untold.clock.untold_since)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Stores new deadlines and reminders, and has each game checked by the time that it needs.
    pub async fn save_deadlines(&mut self, games: &[&GameInfo], now: Moment) -> Result<()> {
        let rows = games.iter().map(|game| {
            let reminded_with = game.clock.reminded_with.map(Duration::whole_seconds);
            (game.id, game.clock.due, game.next_check(now), reminded_with)
        });
        let rows = Json(Vec::from_iter(rows));
        for statement in [
            "UPDATE games SET due = value ->> 1, reminded_with = value ->> 3
             FROM json_each(?) WHERE games.id = value ->> 0",
            "UPDATE jobs SET due = value ->> 2 FROM json_each(?)
             WHERE game_id = value ->> 0 AND +lane = 'alarm' AND +due > value ->> 2",
        ] {
            query(statement).bind(&rows).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// Stops the clock of each player who is to move until they are told, and queues their notices,
    /// the most urgent first. Returns how many games that is.
    pub async fn interrupt_games(
        &mut self,
        cause: Interruption,
        now: Moment,
        job_time: Moment,
    ) -> Result<u64> {
        if cause == Interruption::Restore {
            // The move may have been made in time, and lost.
            let extend = query(
                "UPDATE games SET due = max(due + coalesce(?1 - untold_since, 0), ?2), untold_since = NULL,
                                  stage = 'running', reminded_with = max(reminded_with, ?2 - ?1)
                 WHERE ended_at IS NULL",
            );
            extend.bind(now).bind(now + Duration::DAY).execute(self.sql()).await?;
            let check = query("UPDATE jobs SET due = min(due, ?) WHERE lane = ?");
            check.bind(now + Duration::DAY).bind(JobKind::Deadline).execute(self.sql()).await?;
        }
        // An untold player has a notice queued already. A game without a clock that has had its
        // reminder is left alone, unless it may have lost a move.
        let queue = query_scalar(
            "INSERT INTO jobs (lane, due, task, game_id)
             SELECT ?1, ?2 + (row_number() OVER (ORDER BY due) - 1) / ?3,
                    json_object('resume', json_array(id, version, json(?4))), id
             FROM games WHERE ended_at IS NULL AND untold_since IS NULL AND turn IS NOT computer
             AND (?5 OR pace != 'none' OR coalesce(reminded_with > 0, true))
             RETURNING game_id",
        );
        let queue =
            queue.bind(JobKind::Notice).bind(job_time).bind(BULK_A_SECOND).bind(Json(cause));
        let games: Vec<GameId> =
            queue.bind(cause == Interruption::Restore).fetch_all(self.sql()).await?;
        let hold =
            query("UPDATE games SET untold_since = ? WHERE id IN (SELECT value FROM json_each(?))");
        Ok(hold.bind(now).bind(Json(games)).execute(self.sql()).await?.rows_affected())
    }
}
