//! From a queued notice to a message that arrived. Each notice takes the first way that works.

mod direct;
mod place;
mod tidy;

pub(super) use place::start_thread;

use super::Chat;
use super::views::notice;
use super::views::study::puzzle;
use crate::play::{DailyPuzzle, GameId, JobId, MessageId, NotifyBy, PuzzlePost, Version};
use crate::service::notices::{Arrival, Delivery, NotSent, NoticeHandler, OutdatedMessage};

impl NoticeHandler for Chat {
    async fn send(
        &self,
        &Delivery { job, subject, recipient }: &Delivery<'_>,
    ) -> Result<Arrival, NotSent> {
        let message = notice::show(self, subject, recipient).await;
        let sent = match recipient {
            Some(player) => direct::send(self, job, player, &message).await,
            None => place::send(self, job, subject, &message).await,
        };
        // The place's own notice did not mention someone who prefers direct messages.
        let unmentioned =
            recipient.filter(|it| it.notices == NotifyBy::Dm && subject.notified().contains(it));
        let (channel, id) = match (sent, unmentioned) {
            (Err(NotSent::Refused | NotSent::Gone), Some(player)) => {
                (place::send(self, job, subject, &notice::mention(subject, player)).await?.0, None)
            }
            (sent, _) => sent.map(|(channel, id)| (channel, Some(id)))?,
        };
        let mut arrival = notice::arrival(subject, recipient, channel);
        arrival.message = id;
        Ok(arrival)
    }

    async fn post_puzzle(&self, job: JobId, daily: &DailyPuzzle) -> Result<MessageId, NotSent> {
        let message = puzzle::daily(self, &daily.display, daily.puzzle(), &[], 0).await;
        Ok(self.transport.post(daily.channel, &message, job).await?)
    }

    async fn edit_puzzle(&self, post: &PuzzlePost) -> Result<(), NotSent> {
        let PuzzlePost { display, first_solvers, .. } = post;
        let message =
            puzzle::daily(self, display, post.puzzle, first_solvers, post.solver_count).await;
        Ok(self.transport.edit(post.channel, post.message, Some(&message)).await?)
    }

    fn tidy(&self, outdated: Vec<OutdatedMessage>, board: Option<(GameId, Version)>) {
        for OutdatedMessage(message, fate) in outdated {
            let replacement = notice::outdated(&message, fate);
            self.edit_later(&message, replacement);
        }
        if let Some((game, version)) = board {
            self.remove_steps_later(game, version);
        }
    }
}
