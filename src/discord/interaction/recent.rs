//! The latest interaction in each answer-only channel. Its token is the only way to speak there.
//!
//! Tokens are kept in memory alone, and for no longer than they work.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::timeout;

use super::webhook::{Visibility, Webhook};
use crate::chat::protocol::{Message, Undelivered};
use crate::play::ChannelId;

/// A follow-up before the first answer would be refused, and before the last one out of order.
const ANSWER_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(crate) struct RecentInteractions(Mutex<HashMap<ChannelId, Arc<Webhook>>>);

impl RecentInteractions {
    pub(super) fn insert(&self, channel: ChannelId, webhook: Arc<Webhook>) {
        self.live().insert(channel, webhook);
    }

    pub async fn follow_up(
        &self,
        channel: ChannelId,
        message: &Message,
    ) -> Result<(), Undelivered> {
        let webhook = self.live().get(&channel).cloned().ok_or(Undelivered::Refused)?;
        timeout(ANSWER_WAIT, webhook.answered())
            .await
            .map_err(|_| Undelivered::Later { wait: Duration::ZERO })?;
        if !webhook.was_made_private() {
            if !webhook.can_follow_up() {
                return Err(Undelivered::Refused);
            }
            webhook
                .follow_up(message, Visibility::Public)
                .await
                .map_err(|failure| Undelivered::from(&failure))?;
        }
        if webhook.was_made_private() { Err(Undelivered::MadePrivate) } else { Ok(()) }
    }

    fn live(&self) -> MutexGuard<'_, HashMap<ChannelId, Arc<Webhook>>> {
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        latest.retain(|_, webhook| !webhook.has_expired());
        latest
    }
}
