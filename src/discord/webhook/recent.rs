//! The latest interactions in each channel where a post may be refused: an answer-only one, or a
//! DM with the bot. Their tokens may be the only way to speak there.
//!
//! Tokens are kept in memory alone, and for no longer than they work.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::model::id;
use tokio::time::timeout;

use super::{Visibility, Webhook};
use crate::chat::protocol::{Message, Undelivered};
use crate::discord::rest::{Failure, Remainder};
use crate::play::{ChannelId, MessageId};

/// A follow-up before the first answer would be refused, and before the last one out of order.
const ANSWER_WAIT: Duration = Duration::from_secs(5);

/// Enough to reach back from a move to the press on the board that began it.
const KEPT_A_CHANNEL: usize = 16;

/// Newest first.
#[derive(Default)]
pub(crate) struct RecentInteractions(Mutex<HashMap<ChannelId, VecDeque<Arc<Webhook>>>>);

impl RecentInteractions {
    pub fn insert(&self, channel: ChannelId, webhook: Arc<Webhook>) {
        let mut channels = self.0.lock();
        if !channels.contains_key(&channel) {
            channels.retain(|_, latest| latest.front().is_some_and(|it| !it.has_expired()));
        }
        let latest = channels.entry(channel).or_default();
        latest.truncate(KEPT_A_CHANNEL - 1);
        latest.push_front(webhook);
    }

    pub async fn follow_up(
        &self,
        channel: ChannelId,
        message: &Message,
    ) -> Result<MessageId, Undelivered> {
        let webhook = self.find(channel, Webhook::can_follow_up).ok_or(Undelivered::Refused)?;
        timeout(ANSWER_WAIT, webhook.answered())
            .await
            .map_err(|_| Undelivered::Later { wait: Duration::ZERO })?;
        if webhook.was_made_private() {
            return Err(Undelivered::MadePrivate);
        }
        let mut left = Remainder::of(message);
        let id = loop {
            let sent = webhook.follow_up(&left.0, Visibility::Public).await;
            if !left.shrink(&sent) {
                break sent.map_err(|failure| Undelivered::from(&failure))?;
            }
        };
        self.note_shown(channel);
        if webhook.was_made_private() {
            Err(Undelivered::MadePrivate)
        } else {
            Ok(MessageId(id.get()))
        }
    }

    /// The bot has sent a message to the channel by itself.
    pub fn note_shown(&self, channel: ChannelId) {
        self.0.lock().get(&channel).into_iter().flatten().for_each(|it| _ = it.overtaken.set(()));
    }

    /// Deletes one of an interaction's messages. Discord does not document following up an answer
    /// that is gone, so no token whose answer it was is used for that again.
    pub async fn delete(&self, webhook: &Webhook, message: id::MessageId) -> Result<(), Failure> {
        let latest = self.0.lock().get(&webhook.channel).cloned().unwrap_or_default();
        for other in latest.iter().map(Arc::as_ref).chain([webhook]) {
            other.prepare_deletion(message).await;
        }
        webhook.delete(message).await
    }

    /// An interaction that posted the message, or updated it as its answer.
    pub async fn able_to_edit(
        &self,
        channel: ChannelId,
        message: id::MessageId,
    ) -> Option<Arc<Webhook>> {
        let webhook = self.find(channel, |it| it.reaches(message))?;
        timeout(ANSWER_WAIT, webhook.answered()).await.ok().map(|()| webhook)
    }

    fn find(&self, channel: ChannelId, fits: impl Fn(&Webhook) -> bool) -> Option<Arc<Webhook>> {
        self.0.lock().get(&channel)?.iter().find(|it| !it.has_expired() && fits(it)).cloned()
    }
}
