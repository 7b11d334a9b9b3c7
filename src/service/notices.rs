//! Queued notices, as plain values for the layers above to word and deliver.

use std::time::Duration;

use super::{Service, StoreError};
use crate::play::{
    Challenge, ChannelId, Event, GameId, GameState, JobId, League, NotifyBy, Player, UserId,
};
use crate::store::{DueJob, Job, Task, Transaction};

pub(crate) struct Notice {
    pub job: JobId,
    pub subject: Subject,
    /// Set when it goes to one person by direct message, rather than to the subject's place.
    pub recipient: Option<Player>,
}

pub(crate) enum Subject {
    Game(Box<GameState>, Event),
    Challenge(Box<Challenge>),
    League(Box<League>),
}

/// The job failed in a way that may pass, and is due again after this long at the earliest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TryLater(pub Duration);

pub(crate) trait NoticeHandler: Send + Sync + 'static {
    /// `Ok` once the notice has been delivered, or never can be.
    fn send(&self, notice: Notice) -> impl Future<Output = Result<(), TryLater>> + Send;
}

/// Queues a public notice, and a direct message for each of `told` who wants those.
pub(super) async fn queue(
    tx: &mut Transaction,
    task: Task,
    told: Vec<&Player>,
) -> Result<DueJob, StoreError> {
    let public = tx.queue(task, None).await?;
    for player in told {
        if player.notices == NotifyBy::Dm {
            tx.queue(task, Some(player.person.id)).await?;
        }
    }
    Ok(public)
}

impl Service {
    /// `None` if what the job was to tell is out of date.
    pub(super) async fn notice(&self, id: JobId, job: Job) -> Result<Option<Notice>, StoreError> {
        let mut db = self.store.read().await?;
        let found = match job.task {
            Task::GameEvent(game, event) => (db.game(game).await?)
                .filter(|state| event.still_applies(&state.info, self.now().moment))
                .map(|state| (state.info.server, Subject::Game(Box::new(state), event))),
            Task::Invite(id) | Task::Declined(id) => (db.challenge(id, self.now().moment).await?)
                .filter(|challenge| challenge.declined == (job.task == Task::Declined(id)))
                .map(|challenge| (challenge.server, Subject::Challenge(Box::new(challenge)))),
            Task::League(league, phase) => (db.league(league).await?)
                .filter(|league| league.phase == phase)
                .map(|league| (league.server, Subject::League(Box::new(league)))),
            Task::Deadline(_) | Task::ComputerMove(..) => None,
        };
        let Some((server, subject)) = found else { return Ok(None) };
        let recipient = match job.recipient {
            Some(user) => db.player(server, user).await?,
            None => None,
        };
        Ok(Some(Notice { job: id, subject, recipient }))
    }

    /// Has these people hear, at their next command, that a notice of this game did not arrive.
    pub async fn note_missed(&self, game: GameId, people: &[UserId]) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        for &user in people {
            tx.add_missed(user, game).await?;
        }
        tx.commit().await
    }

    pub async fn keep_direct_channel(
        &self,
        user: UserId,
        channel: Option<ChannelId>,
    ) -> Result<(), StoreError> {
        let mut tx = self.store.write().await?;
        tx.save_direct_channel(user, channel).await?;
        tx.commit().await
    }
}
