//! When to stop thinking.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The budget has run out, so the result in hand is incomplete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spent;

/// An allowance of positions and of time, and a flag that ends it early.
#[derive(Clone, Copy)]
pub(super) struct Budget<'a> {
    nodes: u64,
    deadline: Option<Instant>,
    stop: Option<&'a AtomicBool>,
}

impl<'a> Budget<'a> {
    pub const UNLIMITED: Self = Self { nodes: u64::MAX, deadline: None, stop: None };

    /// A lower limit that it has already is kept.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: nodes.min(self.nodes), ..self }
    }

    /// The time counts from now.
    pub fn time(self, time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..self }
    }

    pub fn until(self, stop: &'a AtomicBool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Pays for one position. It looks at the clock and the flag only now and then.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Spent> {
        self.nodes = self.nodes.checked_sub(1).ok_or(Spent)?;
        if self.nodes.is_multiple_of(128) && self.is_interrupted() {
            self.nodes = 0;
        }
        Ok(())
    }

    fn is_interrupted(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
