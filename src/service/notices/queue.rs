//! Queueing notices.
//!
//! A notice is one job for its subject's place, and one for each direct message. It never goes
//! anywhere more public than that place.

use time::Duration;

use crate::play::{
    Challenge, Event, GameInfo, GameState, League, LeagueEvent, Moment, NotifyBy, Phase, Player,
    UserId, Venue,
};
use crate::service::{Access, Caller, Lease, Service};
use crate::store::{self, AT_ONCE, BULK_A_SECOND, Lane, Notice, Task, Transaction};

#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Game(&'a GameState, Event),
    Challenge(&'a Challenge),
    League(&'a League, LeagueEvent),
}

/// The notices of a committed change. Each is held back for as long as its lease is kept.
#[derive(Default)]
pub(crate) struct HeldNotices {
    /// The one for the caller's own channel, for which a public answer can stand in.
    pub here: Option<Lease>,
    pub(in crate::service) elsewhere: Vec<Lease>,
}

impl<'a> Subject<'a> {
    pub fn venue(self) -> Venue {
        match self {
            Self::Game(state, event) => event.venue_in(&state.info),
            Self::Challenge(challenge) => challenge.venue,
            Self::League(league, _) => league.venue,
        }
    }

    /// Everyone who takes part.
    pub fn players(self) -> Vec<&'a Player> {
        match self {
            Self::Game(state, _) => state.info.players().collect(),
            Self::Challenge(challenge) => challenge.players().collect(),
            Self::League(league, _) => league.players(),
        }
    }

    /// Those of them who are to be told, and want to be.
    pub fn audience(self) -> Vec<&'a Player> {
        let mut audience: Vec<_> = match self {
            Self::Game(state, event) => event.audience_in(&state.info).collect(),
            Self::Challenge(challenge) => Vec::from_iter(challenge.audience()),
            Self::League(league, event) => event.audience_in(league),
        };
        audience.retain(|player| player.notices != NotifyBy::None);
        audience
    }

    /// The audience, unless the notice needs nothing from them.
    pub fn notified(self) -> Vec<&'a Player> {
        let is_quiet = match self {
            Self::Game(state, event) => event.is_quiet(&state.info),
            Self::Challenge(_) => false,
            Self::League(_, event) => event.is_quiet(),
        };
        if is_quiet { Vec::new() } else { self.audience() }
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

    pub fn notice(self) -> Notice {
        match self {
            Self::Game(state, event) => Notice::Game(state.info.id, event),
            Self::Challenge(challenge) if challenge.is_open() => Notice::Invite(challenge.id),
            Self::Challenge(challenge) => Notice::Declined(challenge.id),
            Self::League(league, event) => Notice::League(league.id, event),
        }
    }
}

/// Queues a notice that answers nobody's request.
pub async fn add(tx: &mut Transaction, subject: Subject<'_>) -> store::Result<()> {
    add_at(tx, subject, AT_ONCE).await
}

pub async fn add_at(tx: &mut Transaction, subject: Subject<'_>, due: Moment) -> store::Result<()> {
    for recipient in subject.recipients(None) {
        tx.queue_at(Task::Notice(subject.notice()), recipient, due).await?;
    }
    Ok(())
}

/// Queues an edit of the table of each running league that this person plays in.
pub async fn edit_tables_of(tx: &mut Transaction, user: UserId) -> store::Result<()> {
    for league in tx.leagues_of(user).await? {
        if league.phase == Phase::Running && league.has(user) {
            tx.delete_table_edit(league.id).await?;
            add(tx, Subject::League(&league, LeagueEvent::Changed)).await?;
        }
    }
    Ok(())
}

/// The same as [`add_at`], for a game that need not have been replayed, and not before `due`.
pub async fn add_event(
    tx: &mut Transaction,
    game: &GameInfo,
    event: Event,
    due: Moment,
) -> store::Result<()> {
    let audience = Vec::from_iter(event.audience_in(game));
    for recipient in recipients(game.venue, game.players(), &audience, &[]) {
        tx.queue_at(Task::Notice(Notice::Game(game.id, event)), recipient, due).await?;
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
    let place = venue.place.map(|_| None);
    place.into_iter().chain(by_dm.map(|player| Some(player.person.id))).collect()
}

/// When each of many notices is due.
pub fn paced(service: &Service) -> impl Iterator<Item = Moment> + use<> {
    let now = service.time.for_jobs(Lane::Notice);
    (0..).map(move |index| now + Duration::seconds((index / BULK_A_SECOND).into()))
}

/// Queues the notices of what the caller has done, and holds them back for the answer.
pub async fn hold(
    caller: Caller<'_>,
    tx: &mut Transaction,
    subject: Subject<'_>,
) -> store::Result<HeldNotices> {
    let in_dm = (caller.actor.access == Access::OwnDm).then_some(caller.id());
    let is_in_place = (subject.venue().place)
        .is_some_and(|place| place.channel == caller.actor.channel && !place.wants_thread());
    let mut held = HeldNotices::default();
    for recipient in subject.recipients(in_dm) {
        let job = tx.queue_at(Task::Notice(subject.notice()), recipient, AT_ONCE).await?;
        let lease = caller.service.leases.take_new(job);
        if recipient.map_or(is_in_place, |user| in_dm == Some(user)) {
            held.here = Some(lease);
        } else {
            held.elsewhere.push(lease);
        }
    }
    Ok(held)
}
