//! A series, in which each game starts the next.

use super::{ChangedBy, GameChange, change, loading};
use crate::play::{Audience, GameId, GameInfo, JobId, Refusal};
use crate::service::notices::{Subject, queue};
use crate::service::{Caller, Result, Service};
use crate::store;

/// Stops the series of any of its games, wherever that has got to.
pub async fn stop(caller: Caller<'_>, any_game: &GameInfo) -> Result<GameChange> {
    any_game.color_of(caller.id()).ok_or(Refusal::NotAPlayer)?;
    let mut tx = caller.write().await?;
    let latest = tx.latest_in_series(any_game.id).await?;
    let latest = tx.game(latest).await?.ok_or(Refusal::NoSuchGame)?.replay()?;
    let change = change::apply(&mut tx, ChangedBy::Caller(caller), (&latest).into(), |state, _| {
        state.stop_series(state.info.color_of(caller.id()).ok_or(Refusal::NotAPlayer)?)
    });
    let change = change.await?;
    tx.commit().await?;
    Ok(change)
}

/// Begins the game after this one. The same transaction deletes the job, so there is never a second.
pub(in crate::service) async fn begin_next(
    service: &Service,
    job: JobId,
    game: GameId,
) -> store::Result<()> {
    let Some(known) = loading::load(service, game).await? else { return Ok(()) };
    let mut tx = service.store.write().await?;
    let ended = loading::GameSnapshot::from(&known).reload(&mut tx).await?;
    if let Some(setup) = ended.and_then(|state| state.next_in_series()) {
        let audience = Audience::One(setup.opening.turn());
        let (next, event) = change::begin(&mut tx, setup, audience, service.now()).await?;
        queue::add(&mut tx, Subject::Game(&next, event)).await?;
    }
    tx.delete_jobs(&[job]).await?;
    tx.commit().await
}
