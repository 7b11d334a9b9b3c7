//! Direct messages.

use crate::chat::Chat;
use crate::chat::protocol::{Message, Undelivered};
use crate::play::{ChannelId, JobId, MessageId, Player};
use crate::service::NotSent;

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
        chat.service.keep_direct_channel(to.person.id, kept).await?;
    }
    Ok((channel, sent?))
}
