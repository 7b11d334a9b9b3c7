//! Ending a game for its players.

use super::{ChangedBy, EndedGame, GameChange, change, loading};
use crate::play::{
    Abort, Departure, Event, GameId, GameNumber, GameState, Moment, Outcome, Refusal, UserId,
};
use crate::service::notices::queue;
use crate::service::{Caller, Result, Service, record_result};
use crate::store::{self, Lane, unless_damaged};

/// Lets a manager call off a game of their server that they may see.
/// There is no notice of a game that is too damaged to show.
pub async fn abort(caller: Caller<'_>, number: GameNumber) -> Result<Option<GameChange>> {
    let game = caller.read().await?.game_numbered(caller.actor.managed_club()?, number).await?;
    let game = game.ok_or(Refusal::NoSuchGame)?;
    let Some(state) = load_or_abort(caller.service, game).await? else { return Ok(None) };
    if !state.info.is_visible_to(caller.viewer()) {
        return Err(Refusal::NoSuchGame.into());
    }
    let abort = |state: &mut GameState, _| state.abort(Abort::Manager);
    change::commit(ChangedBy::Caller(caller), (&state).into(), abort).await.map(Some)
}

/// Each game has a transaction of its own, so that others' moves come between.
pub(in crate::service) async fn resign_all(
    service: &Service,
    games: Vec<GameId>,
    user: UserId,
) -> Result<()> {
    for (game, tell_at) in games.into_iter().zip(queue::paced(service)) {
        let resign = |state: &mut GameState| {
            state.info.end_series();
            state.resign(state.info.color_of(user)?).ok()
        };
        end(service, game, tell_at, resign).await?;
    }
    Ok(())
}

pub(in crate::service) async fn depart(
    service: &Service,
    game: GameId,
    how: Departure,
) -> Result<()> {
    let depart = |state: &mut GameState| match how {
        Departure::Left(color) => state.resign(color).ok(),
        Departure::Removed => state.abort(Abort::Removal).ok(),
    };
    end(service, game, service.time.for_jobs(Lane::Notice), depart).await
}

/// `decide` gives no event for a game that is over already.
async fn end(
    service: &Service,
    game: GameId,
    tell_at: Moment,
    decide: impl Fn(&mut GameState) -> Option<Event>,
) -> Result<()> {
    let Some(state) = load_or_abort(service, game).await? else { return Ok(()) };
    let by = ChangedBy::Bot(service, tell_at);
    change::commit(by, (&state).into(), |state, _| Ok(decide(state))).await.map(drop)
}

/// A game that is too damaged to load is aborted, so that nothing waits for it any more.
async fn load_or_abort(service: &Service, id: GameId) -> store::Result<Option<GameState>> {
    if let Some(state) = unless_damaged(loading::load(service, id).await)? {
        return Ok(state);
    }
    let (mut tx, now) = (service.store.write().await?, service.now());
    let league = tx.abort_unread(id, now.wall).await?;
    let outcome = Outcome::Aborted(Abort::Manager);
    record_result(&mut tx, EndedGame { id, league, outcome, state: None }, now).await?;
    tx.commit().await.map(|()| None)
}
