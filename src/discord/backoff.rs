//! Pauses that grow while something keeps failing.

use std::time::Duration;

const FIRST: Duration = Duration::from_secs(1);

pub(super) struct Backoff {
    next: Duration,
    longest: Duration,
}

impl Backoff {
    pub fn up_to(longest: Duration) -> Self {
        Self { next: FIRST, longest }
    }

    /// 1, 2, 4… seconds.
    pub fn pause(&mut self) -> Duration {
        let pause = self.next;
        self.next = (pause * 2).min(self.longest);
        pause
    }

    pub fn reset(&mut self) {
        self.next = FIRST;
    }
}
