//! Posting a puzzle to a channel each day.

use time::Duration;

use crate::play::{ChannelId, JobId, MessageId, PuzzlePost, Refusal};
use crate::service::notices::{NotSent, NoticeHandler, queue};
use crate::service::retry::TryLater;
use crate::service::{Access, Caller, Result, Service};
use crate::store::{self, Task, Work};

/// Lets a manager turn it on or off in their channel. The first puzzle comes at once.
pub async fn set(caller: Caller<'_>, is_on: bool) -> Result<()> {
    let club = caller.actor.managed_club()?;
    let mut tx = caller.write_remembered().await?;
    if !is_on {
        tx.delete_daily_puzzle(caller.actor.channel).await?;
    } else if matches!(caller.actor.access, Access::AnswerOnly(_)) {
        return Err(Refusal::CannotPostIn(caller.actor.channel).into());
    } else if tx
        .add_daily_puzzle(club, caller.actor.channel, caller.now().wall + Duration::DAY)
        .await?
    {
        tx.queue(Work::PostPuzzle(caller.actor.channel)).await?;
    }
    tx.commit().await?;
    caller.service.leases.wake();
    Ok(())
}

/// Queues the puzzles whose time has come. One that is still unsent gives way to the next.
pub(in crate::service) async fn queue_due(service: &Service) -> store::Result<()> {
    let now = service.now().wall;
    let due = service.store.read().await?.due_daily_puzzles(now).await?;
    for (channel, post_at) in due.into_iter().zip(queue::paced(service)) {
        let mut tx = service.store.write().await?;
        let Some(mut daily) = tx.daily_puzzle(channel).await? else { continue };
        if daily.advance(now) {
            tx.delete_unsent_puzzle(channel).await?;
            tx.queue_at(Task::Work(Work::PostPuzzle(channel)), None, post_at).await?;
        }
        tx.save_daily_puzzle(&daily).await?;
        tx.commit().await?;
    }
    Ok(())
}

/// A channel that refuses it gets the next day's. One that is deleted or locked gets no more.
pub(in crate::service) async fn post(
    service: &Service,
    job: JobId,
    channel: ChannelId,
    handler: &impl NoticeHandler,
) -> Result<(), TryLater> {
    let daily = service.store.read().await?.daily_puzzle(channel).await?;
    let Some(daily) = daily else { return Ok(()) };
    match handler.post_puzzle(job, &daily).await {
        Err(NotSent::Later(wait)) => Err(TryLater(wait)),
        Err(NotSent::Gone) => {
            let mut tx = service.store.write().await?;
            tx.delete_daily_puzzle(channel).await?;
            Ok(tx.commit().await?)
        }
        Err(NotSent::Refused | NotSent::MadePrivate) => Ok(()),
        Ok(message) => {
            let mut tx = service.store.write().await?;
            tx.add_puzzle_post(channel, message, daily.puzzle().id).await?;
            Ok(tx.commit().await?)
        }
    }
}

pub(in crate::service) async fn name_solvers(
    service: &Service,
    message: MessageId,
    handler: &impl NoticeHandler,
) -> Result<(), TryLater> {
    let load = async || service.store.read().await?.puzzle_post(message).await;
    let Some(post) = load().await? else { return Ok(()) };
    if let Err(NotSent::Later(wait)) = handler.edit_puzzle(&post).await {
        return Err(TryLater(wait));
    }
    // A later solver's edit may have arrived before this one.
    match load().await? {
        Some(PuzzlePost { solver_count, .. }) if solver_count != post.solver_count => {
            Err(TryLater(std::time::Duration::ZERO))
        }
        _ => Ok(()),
    }
}
