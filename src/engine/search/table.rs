//! The transposition table, which threads share without locks: an entry is one atomic word.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::engine::score::{Score, is_decisive};
use crate::rules::board::PackedMove;

/// What an earlier search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: PackedMove,
    pub score: Score,
    /// From 1 to 63.
    pub depth: i32,
    /// The true score is no lower. With `at_most`, it is exact.
    pub at_least: bool,
    pub at_most: bool,
}

/// The bits of a word that hold the low bits of the hash, whose high bits choose the slot.
const CHECK_BITS: u32 = 24;
const CHECK: u64 = (1 << CHECK_BITS) - 1;

#[derive(Default)]
pub(in crate::engine) struct TranspositionTable(Vec<AtomicU64>);

impl TranspositionTable {
    /// Forgets everything, and takes this much memory.
    pub fn reset(&mut self, bytes: usize) {
        let slots = (bytes / size_of::<AtomicU64>()).max(1);
        self.0.clear();
        self.0.reserve_exact(slots);
        self.0.shrink_to(slots);
        self.0.resize_with(slots, AtomicU64::default);
    }

    fn slot(&self, hash: u64) -> Option<&AtomicU64> {
        self.0.get(((u128::from(hash) * self.0.len() as u128) >> u64::BITS) as usize)
    }

    /// The entry of a position that is `ply` moves from the root.
    pub(super) fn get(&self, hash: u64, ply: i32) -> Option<Entry> {
        let word = self.slot(hash)?.load(Relaxed);
        let [flags, low, high, score_low, score_high, ..] = (word >> CHECK_BITS).to_le_bytes();
        ((word ^ hash) & CHECK == 0 && flags != 0).then(|| Entry {
            best: PackedMove::from_bits(u16::from_le_bytes([low, high])),
            score: nearer(i16::from_le_bytes([score_low, score_high]).into(), -ply),
            depth: (flags >> 2).into(),
            at_least: flags & 2 != 0,
            at_most: flags & 1 != 0,
        })
    }

    /// Replaces whatever is in the position's slot.
    pub(super) fn put(&self, hash: u64, ply: i32, entry: Entry) {
        let Some(slot) = self.slot(hash) else { return };
        let flags =
            (entry.depth as u8) << 2 | u8::from(entry.at_least) << 1 | u8::from(entry.at_most);
        let [low, high] = entry.best.bits().to_le_bytes();
        let [score_low, score_high] = (nearer(entry.score, ply) as i16).to_le_bytes();
        let data = u64::from_le_bytes([flags, low, high, score_low, score_high, 0, 0, 0]);
        slot.store(data << CHECK_BITS | hash & CHECK, Relaxed);
    }
}

/// Search counts the way to a win from the root, and the table from the position itself.
fn nearer(score: Score, plies: i32) -> Score {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::score::WIN;

    #[test]
    fn an_entry_comes_back_for_its_own_hash_with_losses_counted_from_the_new_root() {
        let mut table = TranspositionTable::default();
        table.reset(1024);
        let best = PackedMove::from_bits(1234);
        let entry = Entry { best, score: 7 - WIN, depth: 63, at_least: false, at_most: true };
        table.put(u64::MAX, 4, entry);
        assert_eq!(table.get(u64::MAX, 2), Some(Entry { score: 5 - WIN, ..entry }));
        assert_eq!(table.get(u64::MAX - 1, 2), None);
        assert_eq!(table.get(0, 2), None);
    }
}
