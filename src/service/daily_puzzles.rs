//! Posting a puzzle to a channel each day.

use time::Duration;

use super::{Access, Actor, NotSent, NoticeHandler, Result, Service, StoreError, TryLater};
use crate::play::{ChannelId, JobId, Refusal};
use crate::store::Task;

impl Service {
    /// Lets a manager turn it on or off in their channel. The first puzzle comes at once.
    pub async fn set_daily_puzzle(&self, actor: &Actor, is_on: bool) -> Result<()> {
        let club = actor.managed_club()?;
        let mut tx = self.write_as(actor).await?;
        if !is_on {
            tx.delete_daily_puzzle(actor.channel).await?;
        } else if matches!(actor.access, Access::AnswerOnly(_)) {
            return Err(Refusal::CannotPostHere.into());
        } else if tx.add_daily_puzzle(club, actor.channel, self.now().wall + Duration::DAY).await? {
            tx.queue(Task::DailyPuzzle(actor.channel), None).await?;
        }
        tx.commit().await?;
        self.leases.wake();
        Ok(())
    }

    /// Queues the puzzles whose time has come. One that is still unsent gives way to the next.
    pub(super) async fn check_daily_puzzles(&self) -> Result<(), StoreError> {
        let now = self.now().wall;
        let due = self.store.read().await?.due_daily_puzzles(now).await?;
        for (channel, post_at) in due.into_iter().zip(self.paced()) {
            let mut tx = self.store.write().await?;
            let Some(mut daily) = tx.daily_puzzle(channel).await? else { continue };
            if daily.advance(now) {
                tx.delete_unsent_puzzle(channel).await?;
                tx.queue_at(Task::DailyPuzzle(channel), None, post_at).await?;
            }
            tx.save_daily_puzzle(&daily).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    /// A channel that refuses it gets the next day's.
    pub(super) async fn post_daily_puzzle(
        &self,
        job: JobId,
        channel: ChannelId,
        handler: &impl NoticeHandler,
    ) -> Result<(), TryLater> {
        let daily = self.store.read().await?.daily_puzzle(channel).await?;
        if let Some(daily) = daily
            && let Err(NotSent::Later(wait)) = handler.post_puzzle(job, &daily).await
        {
            return Err(TryLater(wait));
        }
        Ok(())
    }
}
