//! Direct messages.

use crate::chat::Chat;
use crate::chat::protocol::{Message, Undelivered};
use crate::play::{ChannelId, JobId, MessageId, Player};
use crate::service::notices::NotSent;
use crate::service::people::profiles;

pub(super) async fn send(
    chat: &Chat,
    job: JobId,
    to: &Player,
    message: &Message,
) -> Result<(ChannelId, MessageId), NotSent> {
    let channel = match to.direct_channel {
        Some(channel) => channel,
        None => chat.transport.open_direct(to.person.id).await?,
    };
    let sent = chat.transport.post(channel, message, job).await;
    // Discord limits how fast DMs are opened, so the channel is kept even while it refuses.
    let kept = (sent != Err(Undelivered::Gone)).then_some(channel);
    if kept != to.direct_channel {
        profiles::keep_direct_channel(&chat.service, to.person.id, kept).await?;
    }
    match sent {
        // They may have opened the conversation themselves, through a command.
        Err(Undelivered::Refused) => {
            Ok((channel, chat.transport.follow_up(channel, message).await?))
        }
        sent => Ok((channel, sent?)),
    }
}
