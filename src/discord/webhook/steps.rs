//! The private steps of pickers that are on people's screens, so that none is left behind.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Shown, Webhook};
use crate::play::{GameId, MessageId, UserId, Version};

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
        self.lock().remove(&message);
    }

    /// A person's new step in a game removes their last.
    pub async fn add(&self, message: MessageId, new: ShownStep) {
        let old = self.take(|old| (old.game, old.user) == (new.game, new.user));
        self.lock().insert(message, new);
        delete(old).await;
    }

    pub async fn remove_where(&self, is_done: impl Fn(&ShownStep) -> bool) {
        delete(self.take(is_done)).await;
    }

    fn take(&self, is_done: impl Fn(&ShownStep) -> bool) -> Vec<ShownStep> {
        let mut steps = self.lock();
        steps.retain(|_, step| !step.webhook.has_expired());
        steps.extract_if(|_, step| is_done(step)).map(|(_, step)| step).collect()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<MessageId, ShownStep>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It fails harmlessly for a message that its reader has dismissed.
async fn delete(steps: Vec<ShownStep>) {
    for step in steps {
        let _ = step.webhook.delete(Shown::Original).await;
    }
}
