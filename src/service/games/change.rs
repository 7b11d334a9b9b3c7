//! The one way in which a game begins, and the one way in which it changes.

use super::{GameSnapshot, reminders};
use crate::play::{
    Audience, Computer, Event, EventKind, GameId, GameInfo, GameState, LeagueId, Moment, Now,
    Outcome, Refusal, Setup, Victory,
};
use crate::rules::Color;
use crate::service::notices::{HeldNotices, Subject, queue};
use crate::service::{Caller, Result, Service, record_result};
use crate::store::{self, Db, Transaction, Work};

/// A stored change to a game. Its notices wait until this is dropped.
pub(crate) struct GameChange<E = Event> {
    pub state: GameState,
    pub event: E,
    pub held: HeldNotices,
}

#[derive(Clone, Copy)]
pub(in crate::service) enum ChangedBy<'a> {
    /// Their answer may stand in for the notice.
    Caller(Caller<'a>),
    /// The notice is due at this moment.
    Bot(&'a Service, Moment),
}

/// A game that has just got its result, or had it corrected.
pub(in crate::service) struct EndedGame<'a> {
    pub id: GameId,
    pub league: Option<LeagueId>,
    pub outcome: Outcome,
    /// `None` if it is too damaged to load.
    pub state: Option<&'a mut GameState>,
}

/// Loads the game as it stands in this transaction, lets `decide` change it, stores it with all that
/// follows, and queues the notice of the event, if `decide` gives one.
pub async fn apply<E: Copy + Into<Option<Event>>>(
    tx: &mut Transaction,
    by: ChangedBy<'_>,
    game: GameSnapshot<'_>,
    decide: impl FnOnce(&mut GameState, Moment) -> Result<E, Refusal>,
) -> Result<GameChange<E>> {
    let before = game.reload(tx).await?.ok_or(Refusal::NoSuchGame)?;
    let (mut state, now) = (before.clone(), by.service().now());
    let event = decide(&mut state, now.moment)?;
    let has_ended = before.info.outcome.is_none() && state.info.outcome.is_some();
    if has_ended && state.info.series_goes_on() && has_block(tx, &state.info).await? {
        state.info.end_series();
    }
    save(tx, &before, &mut state, now).await?;
    let held = match event.into() {
        Some(event) => announce(tx, by, &state, event).await?,
        None => HeldNotices::default(),
    };
    if has_ended {
        follow_ending(tx, by, &state).await?;
    }
    Ok(GameChange { state, event, held })
}

/// The same, in a transaction of its own.
pub(super) async fn commit<E: Copy + Into<Option<Event>>>(
    by: ChangedBy<'_>,
    game: GameSnapshot<'_>,
    decide: impl FnOnce(&mut GameState, Moment) -> Result<E, Refusal>,
) -> Result<GameChange<E>> {
    let mut tx = by.service().store.write().await?;
    let change = apply(&mut tx, by, game, decide).await?;
    tx.commit().await?;
    Ok(change)
}

/// Stores a new game, whose notice is still to be queued.
pub async fn begin(
    tx: &mut Transaction,
    setup: Setup,
    audience: Audience,
    now: Now,
) -> store::Result<(GameState, Event)> {
    let (id, number) = tx.next_game(&setup).await?;
    let state = GameState::begin(id, number, setup, now);
    tx.add_game(&state).await?;
    tx.set_alarm(id, state.info.next_check(now.moment)).await?;
    prompt_computer(tx, &state.info).await?;
    let event = state.info.event(EventKind::Started, audience);
    Ok((state, event))
}

/// Commits a new game that the caller has asked for.
pub(super) async fn commit_new(
    caller: Caller<'_>,
    mut tx: Transaction,
    setup: Setup,
    audience: Audience,
) -> Result<GameChange> {
    let (state, event) = begin(&mut tx, setup, audience, caller.now()).await?;
    let held = announce(&mut tx, ChangedBy::Caller(caller), &state, event).await?;
    tx.commit().await?;
    Ok(GameChange { state, event, held })
}

impl<'a> ChangedBy<'a> {
    fn service(self) -> &'a Service {
        let (Self::Caller(Caller { service, .. }) | Self::Bot(service, _)) = self;
        service
    }
}

async fn announce(
    tx: &mut Transaction,
    by: ChangedBy<'_>,
    state: &GameState,
    event: Event,
) -> store::Result<HeldNotices> {
    let (info, subject) = (&state.info, Subject::Game(state, event));
    match by {
        // The computer's reply tells of this too, once the caller has had their answer.
        ChangedBy::Caller(caller) if event.kind.begins_turn() && info.waits_for_computer() => {
            Ok(HeldNotices {
                here: None,
                elsewhere: vec![caller.service.leases.hold_game(info.id)],
            })
        }
        ChangedBy::Caller(caller) => queue::hold(caller, tx, subject).await,
        ChangedBy::Bot(service, due) => {
            reminders::share(tx, info, event, service.now().moment).await?;
            queue::add_at(tx, subject, due).await.map(|()| HeldNotices::default())
        }
    }
}

async fn save(
    tx: &mut Transaction,
    before: &GameState,
    state: &mut GameState,
    now: Now,
) -> store::Result<()> {
    tx.save_game(before, state, now.wall).await?;
    let info = &state.info;
    match (before.info.next_check(now.moment), info.next_check(now.moment)) {
        // An alarm that goes off early sets the next one, so most moves need not touch it.
        (Some(old), Some(new)) if old <= new => {}
        (None, None) => {}
        (_, new) => tx.set_alarm(info.id, new).await?,
    }
    if info.version == before.info.version {
        return Ok(());
    }
    prompt_computer(tx, info).await?;
    let Some(outcome) = info.outcome else { return Ok(()) };
    if let Some((user, Computer::Adaptive(_), result)) = info.computer_result() {
        let strength = tx.strength(user).await?.after(result);
        tx.save_strength(user, strength).await?;
    }
    let (id, league) = (info.id, info.league.as_ref().map(|league| league.id));
    record_result(tx, EndedGame { id, league, outcome, state: Some(state) }, now).await
}

/// Whether one of its players has blocked the other.
async fn has_block(db: &mut Db, game: &GameInfo) -> store::Result<bool> {
    for color in Color::ALL {
        if let (Some(user), Some(other)) = (game.seats[color].user(), game.seats[!color].user())
            && db.blocked_by(user).await?.contains(&other)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A game's jobs run in order, so its last board comes before these.
async fn follow_ending(
    tx: &mut Transaction,
    by: ChangedBy<'_>,
    state: &GameState,
) -> store::Result<()> {
    let info = &state.info;
    if info.series_goes_on() {
        tx.queue(Work::NextGame(info.id)).await?;
    }
    let is_news = match (info.outcome, by) {
        (Some(Outcome::Aborted(_)), _) => false,
        // The bot resigns only for someone who has left a league, or asked to be forgotten.
        (Some(Outcome::Won(_, Victory::Resignation)), ChangedBy::Bot(..)) => false,
        _ => info.computer().is_none(),
    };
    if let Some(club) = info.venue.above_thread().and_then(|above| above.club)
        && is_news
        && tx.server(club).await?.posts_results
    {
        let result = info.event(EventKind::ResultAbove, Audience::Nobody);
        queue::add(tx, Subject::Game(state, result)).await?;
    }
    Ok(())
}

async fn prompt_computer(tx: &mut Transaction, game: &GameInfo) -> store::Result<()> {
    if game.waits_for_computer() {
        tx.queue(Work::ComputerMove(game.id, game.version)).await?;
    }
    Ok(())
}
