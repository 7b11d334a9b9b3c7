//! Recent evaluations. Each depth meets most of the last one's positions again.

use crate::engine::score::Score;

/// Few enough slots to stay in the processor's cache.
const SLOT_BITS: u32 = 14;

/// The high bits of a hash choose a slot, which holds its low bits and the score.
pub(super) struct Estimates(Vec<(u32, Score)>);

impl Estimates {
    pub fn new() -> Self {
        Self(vec![(0, 0); 1 << SLOT_BITS])
    }

    #[inline]
    pub fn get(&mut self, hash: u64, evaluate: impl FnOnce() -> Score) -> Score {
        let slot = &mut self.0[(hash >> (u64::BITS - SLOT_BITS)) as usize];
        if slot.0 != hash as u32 {
            *slot = (hash as u32, evaluate());
        }
        slot.1
    }
}
