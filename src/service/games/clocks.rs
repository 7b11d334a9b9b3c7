//! What happens to games as time passes, and after the bot has been away.

use super::{ChangedBy, change, loading};
use crate::play::{Clock, GameId, GameState, Interruption, JobId, NotifyBy, Version};
use crate::service::notices::{arrivals, queue};
use crate::service::{Result, Service};
use crate::store::{self, AT_ONCE, Lane, Transaction};

/// Does what has come due in a game, and sets its next alarm.
pub async fn check(service: &Service, game: GameId) -> Result<()> {
    let Some(known) = loading::load(service, game).await? else { return Ok(()) };
    let (mut tx, by) = (service.store.write().await?, ChangedBy::Bot(service, AT_ONCE));
    let mut next = None;
    let pass_time = |state: &mut GameState, now| {
        let event = state.pass_time(now);
        next = state.info.next_check(now);
        Ok(event)
    };
    change::apply(&mut tx, by, (&known).into(), pass_time).await?;
    tx.set_alarm(game, next).await?;
    Ok(tx.commit().await?)
}

/// Stops the clock of each player who is to move until they are told, and queues their notices,
/// the most urgent first.
pub async fn interrupt(
    service: &Service,
    tx: &mut Transaction,
    cause: Interruption,
) -> store::Result<()> {
    let (mut turns, now) = (tx.all_clocks().await?, service.now().moment);
    let to_tell = turns.iter_mut().filter_map(|turn| turn.interrupt(cause, now).then_some(*turn));
    let to_tell = Vec::from_iter(to_tell.zip(queue::paced(service)));
    let (check_by, what) = match cause {
        Interruption::LongStop => (None, "the clocks have been stopped for a long time"),
        Interruption::Restore => (Some(now + Clock::GRACE), "the database is a backup"),
    };
    tx.save_clocks(&turns, check_by).await?;
    if let games @ 1.. = to_tell.len() {
        tracing::info!("{what}; telling the players of {games} games, whose clocks wait for that");
    }
    tx.queue_resumes(&to_tell, cause).await
}

/// Turns one game's job from an interruption into its notices, unless it has moved on.
pub async fn resume(
    service: &Service,
    job: JobId,
    (game, version): (GameId, Version),
    cause: Interruption,
) -> store::Result<()> {
    let mut tx = service.store.write().await?;
    if let Some(info) = tx.game(game).await?.map(|it| it.info).filter(|it| it.version == version) {
        let due = service.time.for_jobs(Lane::Notice);
        queue::add_event(&mut tx, &info, info.resumed(cause), due).await?;
        let wants_none =
            info.seats[info.turn].player().is_some_and(|it| it.notices == NotifyBy::None);
        if let Some(untold) = info.untold_turn().filter(|_| wants_none) {
            arrivals::start_clock(&mut tx, untold, service.now().moment).await?;
        }
    }
    tx.delete_jobs(&[job]).await?;
    tx.commit().await
}
