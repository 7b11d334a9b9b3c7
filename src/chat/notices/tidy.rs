//! Changes to old messages. They run beside everything else, and a failure is left at that.

use std::sync::Arc;

use tracing::Instrument;

use crate::chat::Chat;
use crate::chat::protocol::Message;
use crate::play::{GameId, Version};
use crate::service::LiveMessage;

impl Chat {
    /// Without a replacement, the message only loses its buttons.
    pub(in crate::chat) fn edit_later(
        &self,
        &LiveMessage { channel, id, .. }: &LiveMessage,
        replacement: Option<Message>,
    ) {
        let transport = Arc::clone(&self.transport);
        let edit = async move { _ = transport.edit(channel, id, replacement.as_ref()).await };
        self.tidying.spawn(edit.in_current_span());
    }

    pub(super) fn remove_steps_later(&self, game: GameId, before: Version) {
        let transport = Arc::clone(&self.transport);
        self.tidying
            .spawn(async move { transport.remove_steps(game, before).await }.in_current_span());
    }
}
