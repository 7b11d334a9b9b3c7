//! Posting a puzzle to a channel each day.

use super::{Access, Actor, NotSent, NoticeHandler, Result, Service, TryLater};
use crate::play::{ChannelId, JobId, Refusal};
use crate::store::{JobKind, Task};

impl Service {
    /// Lets a manager turn it on or off in their channel. The first puzzle comes at once.
    pub async fn set_daily_puzzle(&self, actor: &Actor, is_on: bool) -> Result<()> {
        let club = actor.managed_club()?;
        let mut tx = self.write_as(actor).await?;
        if !is_on {
            tx.delete_daily_puzzle(actor.channel).await?;
        } else if matches!(actor.access, Access::AnswerOnly(_)) {
            return Err(Refusal::CannotPostHere.into());
        } else if tx.add_daily_puzzle(club, actor.channel, self.now().wall).await? {
            tx.queue(Task::DailyPuzzle(actor.channel), None).await?;
        }
        tx.commit().await?;
        self.leases.wake();
        Ok(())
    }

    /// A channel that refuses it is tried again the next day.
    pub(super) async fn post_daily_puzzle(
        &self,
        job: JobId,
        channel: ChannelId,
        handler: &impl NoticeHandler,
    ) -> Result<(), TryLater> {
        let mut daily = self.store.read().await?.daily_puzzle(channel).await?;
        if let Some(daily) = &mut daily {
            daily.catch_up(self.now().wall);
            if let Err(NotSent::Later(wait)) = handler.post_puzzle(job, daily).await {
                return Err(TryLater(wait));
            }
        }
        let mut tx = self.store.write().await?;
        // It may have been turned off meanwhile.
        if let Some(mut daily) = daily
            && tx.has_job(job).await?
        {
            let due = self.time.for_jobs(JobKind::Notice) + daily.advance(self.now().wall);
            tx.save_daily_puzzle(&daily).await?;
            tx.queue_at(Task::DailyPuzzle(channel), None, due).await?;
        }
        tx.delete_jobs(&[job]).await?;
        Ok(tx.commit().await?)
    }
}
