//! Sending messages that answer no request.

use std::time::Duration;

use async_trait::async_trait;

use super::Message;
use crate::play::{ChannelId, GameId, JobId, MessageId, UserId, Version};
use crate::service::notices::NotSent;

/// A front end's way to send messages. Each call makes one attempt, in bounded time.
#[async_trait]
pub(crate) trait Transport: Send + Sync {
    /// Posts a message. A quick second attempt for the same job must not post it twice.
    async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        job: JobId,
    ) -> Result<MessageId, Undelivered>;

    /// Follows up the latest request from an answer-only channel. It is refused if there has been
    /// none lately.
    async fn follow_up(
        &self,
        channel: ChannelId,
        message: &Message,
    ) -> Result<MessageId, Undelivered>;

    /// Replaces a message, file and all, or with `None` only removes its buttons. It never holds up
    /// a post, and is given up if the bot is too busy.
    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: Option<&Message>,
    ) -> Result<(), Undelivered>;

    /// Removes the private steps that were shown for a game before this version.
    async fn remove_steps(&self, game: GameId, before: Version);

    /// Starts a public thread, or finds the one that the message already has.
    async fn open_thread(&self, thread: &NewThread) -> Result<ChannelId, Undelivered>;

    /// Makes the person a member of a thread.
    async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Result<(), Undelivered>;

    /// The channel for direct messages to this person.
    async fn open_direct(&self, user: UserId) -> Result<ChannelId, Undelivered>;
}

#[derive(Clone, Debug)]
pub(crate) struct NewThread {
    pub channel: ChannelId,
    /// The message that it hangs from.
    pub anchor: Option<MessageId>,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undelivered {
    /// An outage or a rate limit: the same request may work later, but not before `wait`.
    Later { wait: Duration },
    /// The channel is deleted or locked.
    Gone,
    /// The bot lacks a permission, or a filter blocks the message. Either can change.
    Refused,
    /// Discord showed a follow-up only to the person whose request it follows.
    MadePrivate,
}

impl From<Undelivered> for NotSent {
    fn from(undelivered: Undelivered) -> Self {
        match undelivered {
            Undelivered::Later { wait } => Self::Later(wait),
            Undelivered::Gone => Self::Gone,
            Undelivered::Refused => Self::Refused,
            Undelivered::MadePrivate => Self::MadePrivate,
        }
    }
}
