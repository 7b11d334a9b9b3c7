//! Collects the bot's notices, to be shown before the next prompt.

use async_trait::async_trait;
use tokio::sync::mpsc::UnboundedSender;

use super::CHANNEL;
use crate::chat::protocol::{Message, NewThread, Transport, Undelivered};
use crate::play::{ChannelId, GameId, JobId, MessageId, UserId, Version};

/// Direct messages go to the same screen as everything else.
const DIRECT: ChannelId = ChannelId(2);

pub(super) struct Collector(pub UnboundedSender<Message>);

#[async_trait]
impl Transport for Collector {
    async fn post(
        &self,
        _: ChannelId,
        message: &Message,
        job: JobId,
    ) -> Result<MessageId, Undelivered> {
        self.0.send(message.clone()).map(|()| MessageId(job.0)).map_err(|_| Undelivered::Gone)
    }

    async fn follow_up(&self, _: ChannelId, _: &Message) -> Result<MessageId, Undelivered> {
        Err(Undelivered::Refused)
    }

    /// What is printed stays.
    async fn edit(
        &self,
        _: ChannelId,
        _: MessageId,
        _: Option<&Message>,
    ) -> Result<(), Undelivered> {
        Err(Undelivered::Refused)
    }

    async fn remove_steps(&self, _: GameId, _: Version) {}

    async fn open_thread(&self, _: &NewThread) -> Result<ChannelId, Undelivered> {
        Ok(CHANNEL)
    }

    async fn add_to_thread(&self, _: ChannelId, _: UserId) -> Result<(), Undelivered> {
        Ok(())
    }

    async fn open_direct(&self, _: UserId) -> Result<ChannelId, Undelivered> {
        Ok(DIRECT)
    }
}
