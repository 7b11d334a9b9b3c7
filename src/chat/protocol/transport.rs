//! Sending messages that answer no request.

use std::time::Duration;

use super::Message;
use crate::play::{ChannelId, JobId, MessageId, UserId};

/// A front end's way to send messages. Each call makes one attempt, in bounded time.
pub(crate) trait Transport: Send + Sync + 'static {
    /// Posts a message. A quick second attempt for the same job must not post it twice.
    fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        job: JobId,
    ) -> impl Future<Output = Result<(), Undelivered>> + Send;

    /// Starts a public thread, or finds the one that the message already has.
    fn open_thread(
        &self,
        thread: &NewThread,
    ) -> impl Future<Output = Result<ChannelId, Undelivered>> + Send;

    /// Makes the person a member of a thread.
    fn add_to_thread(
        &self,
        thread: ChannelId,
        user: UserId,
    ) -> impl Future<Output = Result<(), Undelivered>> + Send;

    /// The channel for direct messages to this person.
    fn open_direct(
        &self,
        user: UserId,
    ) -> impl Future<Output = Result<ChannelId, Undelivered>> + Send;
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
    /// The place is deleted, locked or closed to the bot.
    Closed,
    /// The place is open, but refuses this message, as a server's filter may.
    Rejected,
}
