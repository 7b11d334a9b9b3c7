//! Limits how often one person can ask for what costs much more than a move.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use super::{Actor, Service};
use crate::play::{Refusal, Timestamp, UserId, limits};

const WINDOW_SECONDS: u64 = 60;

/// Everyone's costly requests of the last minute. A restart forgives them.
#[derive(Default)]
pub(super) struct Throttle(Mutex<VecDeque<(Timestamp, UserId)>>);

impl Service {
    /// Counts a request that costs much more than a move.
    pub(super) fn throttle(&self, actor: &Actor) -> Result<(), Refusal> {
        let (user, now) = (actor.person.id, self.now().wall);
        let mut recent = self.throttle.0.lock().unwrap_or_else(PoisonError::into_inner);
        recent.retain(|(time, _)| now.0.abs_diff(time.0) < WINDOW_SECONDS);
        if recent.iter().filter(|&&(_, asker)| asker == user).count() >= limits::COSTLY_A_MINUTE {
            return Err(Refusal::TooFast);
        }
        recent.push_back((now, user));
        Ok(())
    }
}
