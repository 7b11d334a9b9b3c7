//! Limits how often one person can ask for what costs much more than a move.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::play::{Refusal, Timestamp, UserId, limits};

const WINDOW_SECONDS: u64 = 60;

/// Everyone's costly requests of the last minute. A restart forgives them.
#[derive(Clone, Default)]
pub(super) struct Throttle(Arc<Mutex<VecDeque<(Timestamp, UserId)>>>);

impl Throttle {
    pub fn admit(&self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        recent.retain(|(time, _)| now.0.abs_diff(time.0) < WINDOW_SECONDS);
        if recent.iter().filter(|&&(_, asker)| asker == user).count() >= limits::COSTLY_A_MINUTE {
            return Err(Refusal::TooFast);
        }
        recent.push_back((now, user));
        Ok(())
    }
}
