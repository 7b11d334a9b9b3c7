//! From a queued notice to a message that arrived. Each notice takes the first way that works.

mod direct;
mod place;
mod tidy;

pub(super) use place::start_thread;

use super::Chat;
use super::views::notice;
use crate::play::{GameId, NotifyBy, Version};
use crate::service::{Arrival, NotSent, Notice, NoticeHandler, Outdated};

impl NoticeHandler for Chat {
    async fn send(
        &self,
        &Notice { job, subject, recipient }: &Notice<'_>,
    ) -> Result<Arrival, NotSent> {
        let message = notice::show(self, subject, recipient).await;
        let sent = match recipient {
            Some(player) => direct::send(self, job, player, &message).await,
            None => place::send(self, job, subject, &message).await,
        };
        // The place's own notice did not mention someone who prefers direct messages.
        let unmentioned =
            recipient.filter(|it| it.notices == NotifyBy::Dm && subject.audience().contains(it));
        let (channel, id) = match (sent, unmentioned) {
            (Err(NotSent::Refused), Some(player)) => {
                (place::send(self, job, subject, &notice::mention(subject, player)).await?.0, None)
            }
            (sent, _) => sent.map(|(channel, id)| (channel, Some(id)))?,
        };
        let mut arrival = notice::arrival(subject, recipient, channel);
        arrival.message = id;
        Ok(arrival)
    }

    fn tidy(&self, outdated: Vec<Outdated>, board: Option<(GameId, Version)>) {
        for Outdated(message, fate) in outdated {
            let replacement = notice::outdated(&message, fate);
            self.edit_later(&message, replacement);
        }
        if let Some((game, version)) = board {
            self.remove_steps_later(game, version);
        }
    }
}
