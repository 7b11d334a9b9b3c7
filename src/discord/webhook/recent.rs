//! The latest interactions in each answer-only channel. Their tokens are the only way to speak there.
//!
//! Tokens are kept in memory alone, and for no longer than they work.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::timeout;

use super::{Visibility, Webhook};
use crate::chat::protocol::{Message, Undelivered};
use crate::discord::rest::Failure;
use crate::play::{ChannelId, MessageId};

/// A follow-up before the first answer would be refused, and before the last one out of order.
const ANSWER_WAIT: Duration = Duration::from_secs(5);

/// Enough to reach back from a move to the press on the board that began it.
const KEPT_A_CHANNEL: usize = 16;

#[derive(Default)]
pub(crate) struct RecentInteractions(Mutex<HashMap<ChannelId, VecDeque<Arc<Webhook>>>>);

impl RecentInteractions {
    pub fn insert(&self, channel: ChannelId, webhook: Arc<Webhook>) {
        let mut live = self.live();
        let latest = live.entry(channel).or_default();
        latest.truncate(KEPT_A_CHANNEL - 1);
        latest.push_front(webhook);
    }

    pub async fn follow_up(
        &self,
        channel: ChannelId,
        message: &Message,
    ) -> Result<MessageId, Undelivered> {
        let webhook = self
            .live()
            .get(&channel)
            .and_then(VecDeque::front)
            .cloned()
            .ok_or(Undelivered::Refused)?;
        timeout(ANSWER_WAIT, webhook.answered())
            .await
            .map_err(|_| Undelivered::Later { wait: Duration::ZERO })?;
        if webhook.was_made_private() {
            return Err(Undelivered::MadePrivate);
        }
        if !webhook.can_follow_up() {
            return Err(Undelivered::Refused);
        }
        let mut sent = webhook.follow_up(message, Visibility::Public).await;
        if sent.as_ref().is_err_and(Failure::may_be_about_file)
            && let Some(text) = message.without_file()
        {
            sent = webhook.follow_up(&text, Visibility::Public).await;
        }
        let id = sent.map_err(|failure| Undelivered::from(&failure))?;
        if webhook.was_made_private() {
            Err(Undelivered::MadePrivate)
        } else {
            Ok(MessageId(id.get()))
        }
    }

    /// An interaction that posted the message, or came from a press on it.
    pub async fn able_to_edit(
        &self,
        channel: ChannelId,
        message: MessageId,
    ) -> Option<Arc<Webhook>> {
        let webhook =
            self.live().get(&channel)?.iter().find(|it| it.reaches(message.0)).cloned()?;
        timeout(ANSWER_WAIT, webhook.answered()).await.ok().map(|()| webhook)
    }

    fn live(&self) -> MutexGuard<'_, HashMap<ChannelId, VecDeque<Arc<Webhook>>>> {
        let mut channels = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        channels.retain(|_, latest| {
            latest.retain(|webhook| !webhook.has_expired());
            !latest.is_empty()
        });
        channels
    }
}
