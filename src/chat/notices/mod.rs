//! From a queued notice to a message that arrived. Each notice takes the first way that works.

mod direct;
mod place;
mod tidy;

pub(super) use place::start_thread;

use super::Chat;
use super::views::notice;
use super::views::study::puzzle;
use crate::i18n::Language;
use crate::play::{DailyPuzzle, GameId, JobId, NotifyBy, Version};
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
            recipient.filter(|it| it.notices == NotifyBy::Dm && subject.audience().contains(it));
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

    async fn post_puzzle(&self, job: JobId, daily: &DailyPuzzle) -> Result<(), NotSent> {
        let language =
            daily.display.language.as_deref().map(Language::closest_to).unwrap_or_default();
        let message =
            puzzle::posted(self, language, daily.puzzle(), language.text("puzzle-daily")).await;
        Ok(self.transport.post(daily.channel, &message, job).await.map(drop)?)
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
