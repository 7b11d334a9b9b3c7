//! The one-hive rule, without a search of the whole hive.
//!
//! A piece whose neighbours form one run can always be lifted, as they hold on to each other.
//! With several runs, there is a gap after each. The runs stay joined without the piece exactly
//! when each gap opens on a different empty region, and the regions are the outside and the holes.

use super::Board;
use super::grid::Cell;
use super::sides::Side;
use crate::rules::PieceSet;

impl Board {
    /// Those of some uncovered pieces that can be lifted without splitting the hive.
    #[inline]
    pub fn unpinned(&self, pieces: PieceSet) -> PieceSet {
        let mut bridges = PieceSet::NONE;
        for piece in (pieces - self.raised).iter() {
            bridges =
                bridges | PieceSet::only_if(self.occupied(self.cell(piece)).runs() > 1, piece);
        }
        if self.holes == 0 {
            return pieces - bridges;
        }
        pieces - bridges.iter().filter(|&piece| !self.is_bypassed(self.cell(piece))).collect()
    }

    /// Whether the several runs around a piece are joined elsewhere too.
    fn is_bypassed(&self, bridge: Cell) -> bool {
        let mut starts = self.occupied(bridge).run_starts().iter();
        match [starts.next(), starts.next(), starts.next()] {
            [Some(a), Some(b), None] => self.first_shore_closes(bridge, [a, b]),
            [Some(a), Some(b), Some(_)] if self.holes > 1 => {
                self.first_shore_closes(bridge, [a]) && self.first_shore_closes(bridge, [b])
            }
            _ => false,
        }
    }

    /// Leaves the bridge by each of `starts`, and follows the pieces that line the region behind
    /// that gap. Says whether the first walk to return does so at the gap that it left by, so
    /// that its region meets the bridge only once. With two gaps, either walk settles it, and
    /// taking them in step stops at the shorter.
    fn first_shore_closes<const N: usize>(&self, bridge: Cell, starts: [Side; N]) -> bool {
        let mut walks = starts.map(|start| (start, bridge, start));
        loop {
            for (start, cell, heading) in &mut walks {
                *cell = cell.neighbor(*heading);
                *heading = self.occupied(*cell).next_after(*heading);
                if *cell == bridge {
                    return heading == start;
                }
            }
        }
    }
}
