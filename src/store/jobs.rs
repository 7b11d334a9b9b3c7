//! The jobs table: notices to send, and work to do later.

use serde::{Deserialize, Serialize};
use sqlx::FromRow;
use sqlx::types::Json;

use super::columns::{self, Side};
use super::{Db, Lane, Result, Transaction, sql};
use crate::play::{
    ChallengeId, ChannelId, Departure, Event, EventKind, GameId, Interruption, JobId, LeagueEvent,
    LeagueId, MessageId, Moment, TurnClock, UserId, Version,
};
use crate::rules::Color;

/// Stored as JSON, so a change to a variant needs a migration. SQL never looks into that JSON: what
/// it asks about has a column, which [`Transaction::queue_at`] fills.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    Notice(Notice),
    Work(Work),
}

/// Something that people are told of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Notice {
    Game(GameId, Event),
    Invite(ChallengeId),
    /// A challenge is no longer open.
    Declined(ChallengeId),
    League(LeagueId, LeagueEvent),
}

/// Something that the bot does by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Work {
    CheckClock(GameId),
    /// In a game that is still at this version.
    ComputerMove(GameId, Version),
    /// Queue the notice of an interruption, for a game that is still at this version.
    Resume(GameId, Version, Interruption),
    /// Begin the game that follows this one in its series.
    NextGame(GameId),
    /// End the game of someone who has left its league.
    Depart(GameId, Departure),
    PostPuzzle(ChannelId),
    /// Edit a daily puzzle's message to say who has solved it.
    NameSolvers(MessageId),
}

/// What SQL asks about a job.
#[derive(Default)]
struct Columns {
    game: Option<GameId>,
    challenge: Option<ChallengeId>,
    /// Set for a notice to a league's place.
    league: Option<LeagueId>,
    edits_table: bool,
    /// The side whose vacation it tells of.
    away: Option<Color>,
    /// The channel that gets a puzzle.
    channel: Option<ChannelId>,
}

impl Task {
    fn lane(self) -> Lane {
        match self {
            Self::Work(Work::CheckClock(_)) => Lane::Alarm,
            Self::Work(Work::ComputerMove(..)) => Lane::Computer,
            _ => Lane::Notice,
        }
    }

    fn columns(self, recipient: Option<UserId>) -> Columns {
        let mut columns = Columns::default();
        match self {
            Self::Notice(Notice::Game(game, event)) => {
                columns.game = Some(game);
                if let EventKind::Away(side) | EventKind::Back(side) = event.kind {
                    columns.away = Some(side);
                }
            }
            Self::Notice(Notice::Invite(id) | Notice::Declined(id)) => columns.challenge = Some(id),
            Self::Notice(Notice::League(league, event)) => {
                columns.league = recipient.is_none().then_some(league);
                columns.edits_table = event == LeagueEvent::Changed;
            }
            Self::Work(
                Work::CheckClock(game)
                | Work::ComputerMove(game, _)
                | Work::Resume(game, ..)
                | Work::NextGame(game)
                | Work::Depart(game, _),
            ) => columns.game = Some(game),
            Self::Work(Work::PostPuzzle(channel)) => columns.channel = Some(channel),
            Self::Work(Work::NameSolvers(_)) => {}
        }
        columns
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DueJob {
    pub id: JobId,
    pub lane: Lane,
    pub game: Option<GameId>,
    pub league: Option<LeagueId>,
}

#[derive(Clone, Copy, Debug, FromRow)]
pub(crate) struct Job {
    pub id: JobId,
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
pub(crate) const AT_ONCE: Moment = Moment(0);

/// Notices that come many at once go out at this pace, which leaves most of Discord's rate limit to
/// everyone else's games.
pub(crate) const BULK_A_SECOND: u32 = 5;

impl Db {
    /// The jobs of a lane that have waited longest. Of the computer's, each person's first at each
    /// level, the lower levels first.
    pub async fn due_jobs(&mut self, lane: Lane, now: Moment, most: usize) -> Result<Vec<DueJob>> {
        let most = columns::integer(most);
        let select =
            match lane {
                Lane::Computer => sql!(
                "SELECT min(j.id), game_id, NULL FROM jobs j CROSS JOIN games g ON g.id = game_id
                 WHERE lane = ? AND j.due <= ? GROUP BY coalesce(white_id, black_id), level
                 ORDER BY level, 1 LIMIT ?", [lane, now, most]),
                _ => sql!(
                    "SELECT id, game_id, league_id FROM jobs
                 WHERE lane = ? AND due <= ? ORDER BY due, id LIMIT ?",
                    [lane, now, most]
                ),
            };
        let rows = select.rows(self).await?;
        Ok(rows.into_iter().map(|(id, game, league)| DueJob { id, lane, game, league }).collect())
    }

    /// The latest of a game's notices that its place has refused.
    pub async fn refused_notice(&mut self, game: GameId) -> Result<Option<JobId>> {
        let select = sql!(
            "SELECT max(id) FROM jobs WHERE game_id = ? AND refusals > 0 AND +user_id IS NULL",
            [game]
        );
        select.value(self).await
    }

    pub async fn has_job(&mut self, id: JobId) -> Result<bool> {
        sql!("SELECT EXISTS (SELECT 1 FROM jobs WHERE id = ?)", [id]).value(self).await
    }

    /// A job, if it is still there and still due.
    pub async fn due_job(&mut self, id: JobId, now: Moment) -> Result<Option<Job>> {
        let select = sql!(
            "SELECT id, task, user_id AS recipient, refusals, attempts FROM jobs
             WHERE id = ? AND due <= ?",
            [id, now]
        );
        select.optional_row(self).await
    }
}

impl Transaction {
    /// Queues work to run at once.
    pub async fn queue(&mut self, work: Work) -> Result<()> {
        self.queue_at(Task::Work(work), None, AT_ONCE).await.map(drop)
    }

    pub async fn queue_at(
        &mut self,
        task: Task,
        to: Option<UserId>,
        due: Moment,
    ) -> Result<DueJob> {
        let (lane, Columns { game, challenge, league, edits_table, away, channel }) =
            (task.lane(), task.columns(to));
        let away = away.map(Side);
        let insert = sql!(
            "INSERT INTO jobs (lane, due, task, user_id, game_id, challenge_id, league_id,
                               edits_table, away, channel_id)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            [lane, due, Json(task), to, game, challenge, league, edits_table, away, channel]
        );
        Ok(DueJob { id: insert.value(self).await?, lane, game, league })
    }

    /// Queues [`Work::Resume`] for many games in one statement, each at its moment.
    pub async fn queue_resumes(
        &mut self,
        turns: &[(TurnClock, Moment)],
        cause: Interruption,
    ) -> Result<()> {
        let row = |&(turn, due): &(TurnClock, _)| {
            (due, Task::Work(Work::Resume(turn.game, turn.version, cause)), turn.game)
        };
        let insert = sql!(
            "INSERT INTO jobs (lane, due, task, game_id)
             SELECT ?, value ->> 0, value -> 1, value ->> 2 FROM json_each(?)",
            [Lane::Notice, Json(Vec::from_iter(turns.iter().map(row)))]
        );
        insert.execute(self).await
    }

    /// Deletes the unsent notices that a person has gone on vacation or is back.
    pub async fn delete_vacation_notices(&mut self, user: UserId) -> Result<()> {
        let delete = sql!(
            "DELETE FROM jobs WHERE id IN (
                 SELECT j.id FROM games g CROSS JOIN jobs j ON j.game_id = g.id
                 WHERE (white_id = ?1 OR black_id = ?1) AND ended_at IS NULL
                 AND away = iif(white_id = ?1, 'white', 'black'))",
            [user]
        );
        delete.execute(self).await
    }

    /// Replaces the job that next checks a game's deadline.
    pub async fn set_alarm(&mut self, game: GameId, due: Option<Moment>) -> Result<()> {
        let delete = sql!("DELETE FROM jobs WHERE game_id = ? AND lane = ?", [game, Lane::Alarm]);
        delete.execute(self).await?;
        if let Some(due) = due {
            self.queue_at(Task::Work(Work::CheckClock(game)), None, due).await?;
        }
        Ok(())
    }

    /// Puts a job off until the moment that `due` gives for its number of failed attempts.
    pub async fn postpone_job(&mut self, id: JobId, due: impl FnOnce(u32) -> Moment) -> Result<()> {
        let count = sql!("SELECT attempts + 1 FROM jobs WHERE id = ?", [id]);
        if let Some(attempts) = count.optional_value(self).await? {
            let update = sql!(
                "UPDATE jobs SET attempts = ?, due = ? WHERE id = ?",
                [attempts, due(attempts), id]
            );
            update.execute(self).await?;
        }
        Ok(())
    }

    /// Counts a refusal, and puts the notice off.
    pub async fn postpone_refused(&mut self, id: JobId, due: Moment) -> Result<()> {
        let update = sql!(
            "UPDATE jobs SET refusals = refusals + 1, attempts = 0, due = ? WHERE id = ?",
            [due, id]
        );
        update.execute(self).await
    }

    /// Makes a job due at once.
    pub async fn hasten_job(&mut self, id: JobId) -> Result<()> {
        sql!("UPDATE jobs SET due = ? WHERE id = ?", [AT_ONCE, id]).execute(self).await
    }

    pub async fn delete_jobs(&mut self, ids: &[JobId]) -> Result<()> {
        let delete =
            sql!("DELETE FROM jobs WHERE id IN (SELECT value FROM json_each(?))", [Json(ids)]);
        delete.execute(self).await
    }
}
