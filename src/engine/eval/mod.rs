//! The fitted part of the engine: a small network that scores positions, and a table that scores
//! moves for ordering. Both use integers only, so that every machine plays alike.

mod bearing;
mod block;
pub(super) mod features;
pub(super) mod traits;

use std::sync::LazyLock;

use traits::Traits;

use super::score::{LOGIT, MAX_ESTIMATE, Score};
use crate::rules::board::{Board, MoveList, PackedMove};

/// The hidden units of each side. A feature feeds its own side's units, and the other side's.
pub(super) const UNITS: usize = 16;
pub(super) const WIDTH: usize = 2 * UNITS;
/// A weight of 1, as it is stored.
pub(super) const ONE: i32 = 512;

/// Everything that is fitted.
pub(crate) struct Weights {
    /// For each feature, what it adds to its own side's units and then to the other side's.
    inputs: Box<[[i16; WIDTH]; features::COUNT]>,
    /// The worth of the units of the side to move, and then of the other side's.
    outputs: [i16; WIDTH],
    /// For each trait, what it adds to the log-odds that a move is the best.
    ordering: Box<[i16; traits::COUNT]>,
}

impl Weights {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("../../../assets/engine/weights.bin"))
                .expect("the shipped weights fit the features")
        });
        &SHIPPED
    }

    /// Reads the fields in order, as little-endian numbers, if there is the right amount.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (pairs, []) = bytes.as_chunks() else { return None };
        let numbers: Vec<_> = pairs.iter().copied().map(i16::from_le_bytes).collect();
        let (inputs, rest) = numbers.split_at_checked(features::COUNT * WIDTH)?;
        let (outputs, ordering) = rest.split_first_chunk()?;
        Some(Self {
            inputs: inputs.as_chunks().0.to_vec().try_into().ok()?,
            outputs: *outputs,
            ordering: ordering.to_vec().try_into().ok()?,
        })
    }

    /// Estimates a position in which no queen is surrounded.
    pub(super) fn evaluate(&self, board: &mut Board, scratch: &mut MoveList) -> Score {
        let unpinned = board.unpinned(board.uncovered());
        let [ours, theirs] = [board.turn(), !board.turn()].map(|color| {
            let mut sums = [0_i16; WIDTH];
            features::of_side(board, color, unpinned, scratch, |feature| {
                let (row, mut unit) = (&self.inputs[feature], 0);
                // An iterator makes the same vector code, but slows a debug build several times.
                while unit < WIDTH {
                    sums[unit] = sums[unit].saturating_add(row[unit]);
                    unit += 1;
                }
            });
            sums
        });
        let mut total = 0_i32;
        for unit in 0..UNITS {
            for (own, other, worth) in [(&ours, &theirs, unit), (&theirs, &ours, UNITS + unit)] {
                let activity = own[unit].saturating_add(other[UNITS + unit]).max(0);
                total = total.wrapping_add(i32::from(activity) * i32::from(self.outputs[worth]));
            }
        }
        (total / (ONE * ONE / LOGIT)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Calls `rate` with each move and its promise: log-odds in units of [`ONE`].
    #[inline]
    pub(super) fn rate_moves(
        &self,
        board: &Board,
        moves: &[PackedMove],
        mut rate: impl FnMut(PackedMove, i32),
    ) {
        let traits = Traits::new(board);
        let sum = |[a, b, c]: [usize; 3]| {
            i32::from(self.ordering[a]) + i32::from(self.ordering[b]) + i32::from(self.ordering[c])
        };
        for run in moves.chunk_by(|a, b| a.piece() == b.piece()) {
            let Some(piece) = run[0].piece() else { return rate(PackedMove::PASS, 0) };
            let shared = sum(traits.of_piece(piece));
            for &mv in run {
                rate(mv, shared + sum(traits.of_destination(piece, mv.to())));
            }
        }
    }
}
