//! Work that is to happen later.

use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx::{FromRow, query, query_as, query_scalar};
use strum::{Display, EnumString};

use super::insert::Insert;
use super::{Db, Result, Transaction, columns};
use crate::play::{
    ChallengeId, ChannelId, Departure, Event, GameId, Interruption, JobId, LeagueEvent, LeagueId,
    Moment, UserId, Version,
};

/// Stored as JSON, so a variant's form must last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    /// Look at a game's clock.
    #[serde(rename = "alarm")]
    Deadline(GameId),
    #[serde(rename = "tell")]
    GameEvent(GameId, Event),
    Invite(ChallengeId),
    /// Tell that a challenge is no longer open.
    Declined(ChallengeId),
    /// Make the computer's move in a game that is at this version.
    #[serde(rename = "think")]
    ComputerMove(GameId, Version),
    League(LeagueId, LeagueEvent),
    /// Queue the notice of an interruption, for a game that is still at this version.
    Resume(GameId, Version, Interruption),
    DailyPuzzle(ChannelId),
    /// End the game of someone who has left its league.
    Depart(GameId, Departure),
}

/// Each kind has its own queue, so that a backlog in one does not hold up another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum JobKind {
    #[strum(serialize = "alarm")]
    Deadline,
    Notice,
    Computer,
}

impl Task {
    pub fn kind(self) -> JobKind {
        match self {
            Self::Deadline(_) => JobKind::Deadline,
            Self::GameEvent(..)
            | Self::Invite(_)
            | Self::Declined(_)
            | Self::League(..)
            | Self::Resume(..)
            | Self::DailyPuzzle(_)
            | Self::Depart(..) => JobKind::Notice,
            Self::ComputerMove(..) => JobKind::Computer,
        }
    }

    pub fn game(self) -> Option<GameId> {
        match self {
            Self::Deadline(game)
            | Self::GameEvent(game, _)
            | Self::ComputerMove(game, _)
            | Self::Resume(game, ..)
            | Self::Depart(game, _) => Some(game),
            Self::Invite(_) | Self::Declined(_) | Self::League(..) | Self::DailyPuzzle(_) => None,
        }
    }

    /// The league whose place it is for, if it has no recipient.
    fn league(self, recipient: Option<UserId>) -> Option<LeagueId> {
        if let (Self::League(league, _), None) = (self, recipient) { Some(league) } else { None }
    }

    fn challenge(self) -> Option<ChallengeId> {
        if let Self::Invite(challenge) | Self::Declined(challenge) = self {
            Some(challenge)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DueJob {
    pub id: JobId,
    pub kind: JobKind,
    pub game: Option<GameId>,
    pub league: Option<LeagueId>,
}

#[derive(Clone, Copy, Debug, FromRow)]
pub(crate) struct Job {
    #[sqlx(json)]
    pub task: Task,
    /// Set when the notice goes by direct message.
    pub recipient: Option<UserId>,
    /// How often its channel has refused it.
    pub refusals: u32,
    /// How often it has failed since, in a way that may pass.
    pub attempts: u32,
}

/// Before any real moment, so that such jobs run in the order of their ids whatever the clock does.
const AT_ONCE: Moment = Moment(0);

/// Notices that come many at once go out at this pace, which leaves most of Discord's rate limit to
/// everyone else's games.
pub(crate) const BULK_A_SECOND: u32 = 5;

impl Db {
    /// The jobs of a kind that have waited longest. Of the computer's, each person's first at each
    /// level, the lower levels first.
    pub async fn due_jobs(
        &mut self,
        kind: JobKind,
        now: Moment,
        most: usize,
    ) -> Result<Vec<DueJob>> {
        let select = query_as(match kind {
            JobKind::Computer => {
                "SELECT min(j.id), game_id, NULL FROM jobs j CROSS JOIN games g ON g.id = game_id
                 WHERE lane = ? AND j.due <= ? GROUP BY coalesce(white_id, black_id), level
                 ORDER BY level, 1 LIMIT ?"
            }
            _ => {
                "SELECT id, game_id, league_id FROM jobs
                 WHERE lane = ? AND due <= ? ORDER BY due, id LIMIT ?"
            }
        });
        let rows = select.bind(kind).bind(now).bind(columns::integer(most));
        let rows = rows.fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|(id, game, league)| DueJob { id, kind, game, league }).collect())
    }

    /// The latest of a game's notices that its place has refused.
    pub async fn refused_notice(&mut self, game: GameId) -> Result<Option<JobId>> {
        let select = query_scalar(
            "SELECT max(id) FROM jobs WHERE game_id = ? AND refusals > 0 AND +user_id IS NULL",
        );
        Ok(select.bind(game).fetch_one(self.sql()).await?)
    }

    pub async fn has_job(&mut self, id: JobId) -> Result<bool> {
        let select = query_scalar("SELECT EXISTS (SELECT 1 FROM jobs WHERE id = ?)");
        Ok(select.bind(id).fetch_one(self.sql()).await?)
    }

    /// A job, if it is still there and still due.
    pub async fn due_job(&mut self, id: JobId, now: Moment) -> Result<Option<Job>> {
        let select = query_as(
            "SELECT task, user_id AS recipient, refusals, attempts FROM jobs WHERE id = ? AND due <= ?",
        );
        Ok(select.bind(id).bind(now).fetch_optional(self.sql()).await?)
    }
}

impl Transaction {
    /// Queues a job to run at once.
    pub async fn queue(&mut self, task: Task, recipient: Option<UserId>) -> Result<DueJob> {
        let id = self.queue_at(task, recipient, AT_ONCE).await?;
        Ok(DueJob { id, kind: task.kind(), game: task.game(), league: task.league(recipient) })
    }

    /// Deletes the unsent notices that a person has gone on vacation or is back.
    pub async fn delete_vacation_notices(&mut self, user: UserId) -> Result<()> {
        let delete = query(
            "DELETE FROM jobs WHERE id IN (
                 SELECT j.id FROM games g CROSS JOIN jobs j ON j.game_id = g.id
                 WHERE (white_id = ?1 OR black_id = ?1) AND ended_at IS NULL
                 AND coalesce(task ->> '$.tell[1].news.away', task ->> '$.tell[1].news.back')
                     = iif(white_id = ?1, 'w', 'b'))",
        );
        delete.bind(user).execute(self.sql()).await?;
        Ok(())
    }

    /// Replaces the job that next checks a game's deadline.
    pub async fn set_deadline_check(&mut self, game: GameId, due: Option<Moment>) -> Result<()> {
        let delete = query("DELETE FROM jobs WHERE game_id = ? AND lane = ?");
        delete.bind(game).bind(JobKind::Deadline).execute(self.sql()).await?;
        if let Some(due) = due {
            self.queue_at(Task::Deadline(game), None, due).await?;
        }
        Ok(())
    }

    /// Puts a job off until the moment that `due` gives for its number of failed attempts.
    pub async fn postpone_job(&mut self, id: JobId, due: impl FnOnce(u32) -> Moment) -> Result<()> {
        let count = query_scalar("SELECT attempts + 1 FROM jobs WHERE id = ?").bind(id);
        if let Some(attempts) = count.fetch_optional(self.sql()).await? {
            let update = query("UPDATE jobs SET attempts = ?, due = ? WHERE id = ?");
            update.bind(attempts).bind(due(attempts)).bind(id).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// Counts a refusal, and puts the notice off.
    pub async fn postpone_refused(&mut self, id: JobId, due: Moment) -> Result<()> {
        let update =
            query("UPDATE jobs SET refusals = refusals + 1, attempts = 0, due = ? WHERE id = ?");
        update.bind(due).bind(id).execute(self.sql()).await?;
        Ok(())
    }

    /// Makes a job due at once.
    pub async fn hasten_job(&mut self, id: JobId) -> Result<()> {
        query("UPDATE jobs SET due = ? WHERE id = ?")
            .bind(AT_ONCE)
            .bind(id)
            .execute(self.sql())
            .await?;
        Ok(())
    }

    pub async fn delete_jobs(&mut self, ids: &[JobId]) -> Result<()> {
        let delete = query("DELETE FROM jobs WHERE id IN (SELECT value FROM json_each(?))");
        delete.bind(Json(ids)).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn queue_at(&mut self, task: Task, to: Option<UserId>, due: Moment) -> Result<JobId> {
        let insert = Insert::new("jobs")
            .set("lane", task.kind())
            .set("due", due)
            .set("task", Json(task))
            .set("game_id", task.game())
            .set("challenge_id", task.challenge())
            .set("league_id", task.league(to))
            .set("user_id", to);
        insert.execute(self).await.map(JobId)
    }
}
