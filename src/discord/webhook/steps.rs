//! The private steps of pickers that are on people's screens, so that none is left behind.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use serenity::model::id::MessageId;

use super::Webhook;
use crate::play::{GameId, UserId, Version};

/// Only an interaction's token can delete a private message, so each is kept while that works.
#[derive(Default)]
pub(crate) struct Steps(Mutex<HashMap<MessageId, ShownStep>>);

pub(crate) struct ShownStep {
    pub game: GameId,
    pub version: Version,
    pub user: UserId,
    pub webhook: Arc<Webhook>,
}

impl Steps {
    /// The message is about to change, and is then a step or not as its reply says.
    pub fn forget(&self, message: MessageId) {
        self.0.lock().remove(&message);
    }

    /// Returns the person's last step in that game, which is to be deleted.
    pub fn add(&self, message: MessageId, new: ShownStep) -> Vec<(MessageId, ShownStep)> {
        let old = self.take(|old| (old.game, old.user) == (new.game, new.user));
        self.0.lock().insert(message, new);
        old
    }

    pub fn take(&self, is_done: impl Fn(&ShownStep) -> bool) -> Vec<(MessageId, ShownStep)> {
        let mut steps = self.0.lock();
        steps.retain(|_, step| !step.webhook.has_expired());
        steps.extract_if(|_, step| is_done(step)).collect()
    }
}
