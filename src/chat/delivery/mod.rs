//! From a queued notice to a message that arrived. Each notice takes the first way that works.

mod direct;
mod place;

use super::Chat;
use super::views::notice;
use crate::play::NotifyBy;
use crate::service::{NotSent, Notice, NoticeHandler};

impl NoticeHandler for Chat {
    async fn send(&self, &Notice { job, subject, recipient }: &Notice<'_>) -> Result<(), NotSent> {
        let Some(player) = recipient else {
            return place::send(self, job, subject, &notice::public(self, subject).await).await;
        };
        let sent =
            direct::send(self, job, player, &notice::direct(self, subject, player).await).await;
        // The place's own notice did not mention someone who prefers direct messages.
        let is_unmentioned = player.notices == NotifyBy::Dm && subject.audience().contains(&player);
        match sent {
            Err(NotSent::Refused) if is_unmentioned => {
                place::send(self, job, subject, &notice::mention(subject, player)).await
            }
            sent => sent,
        }
    }
}
