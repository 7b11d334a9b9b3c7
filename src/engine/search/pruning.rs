//! How much of the tree is left out. The numbers come from matches.

use crate::engine::score::{LOGIT, Score};

/// Whether a lead is too large to be lost in the few plies that are left.
pub(super) fn is_far_ahead(lead: Score, depth: i32) -> bool {
    depth <= 4 && lead >= depth * (4 * LOGIT / 5)
}

/// How deep to look for a refutation of a pass.
pub(super) fn depth_after_pass(depth: i32) -> i32 {
    depth - 3 - depth / 4
}

/// After so many moves have failed, the rest are not tried.
pub(super) fn enough_moves(depth: i32) -> usize {
    (3 + 2 * depth * depth) as usize
}

/// How many plies less a late move is searched. It grows with the logarithms of both numbers.
pub(super) fn reduction(depth: i32, index: usize, open_window: bool) -> i32 {
    let half_bits = |number: usize| (number * number).ilog2() as i32;
    let cut = half_bits(depth as usize) * half_bits(index + 1) / 10 - i32::from(open_window);
    cut.clamp(0, depth - 1)
}
