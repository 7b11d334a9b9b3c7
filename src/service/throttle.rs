//! Limits how often one person can ask for what costs much more than a move.

use std::collections::VecDeque;

use parking_lot::Mutex;

use crate::play::{Refusal, Timestamp, UserId, limits};

const WINDOW_SECONDS: u64 = 60;

/// Everyone's costly requests of the last minute. A restart forgives them.
#[derive(Default)]
pub(super) struct Throttle(Mutex<VecDeque<(Timestamp, UserId)>>);

impl Throttle {
    pub fn count(&self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let mut recent = self.0.lock();
        recent.retain(|(time, _)| now.0.abs_diff(time.0) < WINDOW_SECONDS);
        if recent.iter().filter(|&&(_, asker)| asker == user).count() >= limits::COSTLY_A_MINUTE {
            return Err(Refusal::TooFast);
        }
        recent.push_back((now, user));
        Ok(())
    }
}
