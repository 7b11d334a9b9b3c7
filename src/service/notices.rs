//! Queueing notices.
//!
//! A notice is one job for its subject's place, and one for each direct message. It never goes
//! anywhere more public than that place.

use time::Duration;

use super::{Access, Actor, Lease, Service, StoreError};
use crate::play::{
    Challenge, Event, GameInfo, GameState, League, LeagueEvent, Moment, NotifyBy, Player, UserId,
    Venue,
};
use crate::store::{BULK_A_SECOND, JobKind, Task, Transaction};

#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Game(&'a GameState, Event),
    Challenge(&'a Challenge),
    League(&'a League, LeagueEvent),
}

/// The notices of a committed change. Each is held back for as long as its lease is kept.
#[derive(Default)]
pub(crate) struct Held {
    /// The one for the actor's own channel, for which a public answer can stand in.
    pub here: Option<Lease>,
    pub(super) elsewhere: Vec<Lease>,
}

impl<'a> Subject<'a> {
    pub fn venue(self) -> Venue {
        match self {
            Self::Game(state, _) => state.info.venue,
            Self::Challenge(challenge) => challenge.venue,
            Self::League(league, _) => league.venue,
        }
    }

    /// Everyone who takes part.
    pub fn players(self) -> Vec<&'a Player> {
        match self {
            Self::Game(state, _) => state.info.players().collect(),
            Self::Challenge(challenge) => challenge.players().collect(),
            Self::League(league, _) => league.players().collect(),
        }
    }

    /// Those of them who are to be notified, and want to be.
    pub fn audience(self) -> Vec<&'a Player> {
        let mut audience: Vec<_> = match self {
            Self::Game(state, event) => event.audience_in(&state.info).collect(),
            Self::Challenge(challenge) => Vec::from_iter(challenge.audience()),
            Self::League(league, event) => event.audience_in(league),
        };
        audience.retain(|player| player.notices != NotifyBy::None);
        audience
    }

    /// Those whose conditional move it tells of. Each gets a direct message, which need not notify.
    pub fn planners(self) -> Vec<&'a Player> {
        let Self::Game(state, event) = self else { return Vec::new() };
        event.planners_in(state).filter(|player| player.notices != NotifyBy::None).collect()
    }

    /// `None` is the place. `in_dm` is acting in their DM, and sees the result there.
    pub(super) fn recipients(self, in_dm: Option<UserId>) -> Vec<Option<UserId>> {
        let last_called = match self {
            Self::Game(state, event) => event.last_called_in(&state.info),
            _ => None,
        };
        let by_dm = self.planners().into_iter().chain(last_called).map(|player| player.person.id);
        let by_dm = Vec::from_iter(by_dm.chain(in_dm));
        recipients(self.venue(), self.players(), &self.audience(), &by_dm)
    }

    pub(super) fn task(self) -> Task {
        match self {
            Self::Game(state, event) => Task::GameEvent(state.info.id, event),
            Self::Challenge(challenge) if challenge.is_open() => Task::Invite(challenge.id),
            Self::Challenge(challenge) => Task::Declined(challenge.id),
            Self::League(league, event) => Task::League(league.id, event),
        }
    }
}

/// Queues a notice that answers nobody's request.
pub(super) async fn queue(tx: &mut Transaction, subject: Subject<'_>) -> Result<(), StoreError> {
    for recipient in subject.recipients(None) {
        tx.queue(subject.task(), recipient).await?;
    }
    Ok(())
}

/// The same, for a game that need not have been replayed, and not before `due`.
pub(super) async fn queue_event(
    tx: &mut Transaction,
    game: &GameInfo,
    event: Event,
    due: Moment,
) -> Result<(), StoreError> {
    for recipient in
        recipients(game.venue, game.players(), &Vec::from_iter(event.audience_in(game)), &[])
    {
        tx.queue_at(Task::GameEvent(game.id, event), recipient, due).await?;
    }
    Ok(())
}

/// `None` is the place. Those in `also_by_dm` get a direct message whatever they prefer.
fn recipients<'a>(
    venue: Venue,
    players: impl IntoIterator<Item = &'a Player>,
    audience: &[&Player],
    also_by_dm: &[UserId],
) -> Vec<Option<UserId>> {
    let by_dm = players.into_iter().filter(|player| {
        let prefers_dm = player.notices == NotifyBy::Dm && audience.contains(player);
        venue.place.is_none() || prefers_dm || also_by_dm.contains(&player.person.id)
    });
    venue
        .place
        .map(|_| None)
        .into_iter()
        .chain(by_dm.map(|player| Some(player.person.id)))
        .collect()
}

impl Service {
    /// When each of many notices is due.
    pub(super) fn paced(&self) -> impl Iterator<Item = Moment> + use<> {
        let now = self.time.for_jobs(JobKind::Notice);
        (0..).map(move |index| now + Duration::seconds((index / BULK_A_SECOND).into()))
    }

    /// Commits what the actor has done, with its notices.
    pub(super) async fn commit_with_notice(
        &self,
        mut tx: Transaction,
        actor: &Actor,
        subject: Subject<'_>,
    ) -> Result<Held, StoreError> {
        let in_dm = (actor.access == Access::OwnDm).then_some(actor.person.id);
        let is_in_place = (subject.venue().place)
            .is_some_and(|place| place.channel == actor.channel && !place.wants_thread());
        let mut held = Held::default();
        for recipient in subject.recipients(in_dm) {
            let lease = self.leases.take_new(tx.queue(subject.task(), recipient).await?);
            if recipient.map_or(is_in_place, |user| in_dm == Some(user)) {
                held.here = Some(lease);
            } else {
                held.elsewhere.push(lease);
            }
        }
        tx.commit().await?;
        Ok(held)
    }
}
