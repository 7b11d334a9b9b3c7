//! Where a cell lies, as seen from a queen.

use crate::rules::Hex;
use crate::rules::board::{CELLS, Cell, Side, Sides};

/// How far a cell is from a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Range {
    Same,
    Beside,
    /// Two steps away, and touching two of her neighbours.
    TwoBent,
    TwoStraight,
    Three,
    Four,
    Far,
}

impl Range {
    pub const COUNT: usize = Self::Far as usize + 1;
    /// How many ranges come before [`Range::Three`].
    pub const NEAR: usize = Self::Three as usize;
}

#[derive(Clone, Copy)]
pub(super) struct Bearing {
    pub range: Range,
    /// The side of the queen that the cell is on, if it touches her.
    pub side: Sides,
}

impl Bearing {
    const FAR: Self = Self { range: Range::Far, side: Sides::NONE };

    /// Every cell is far from a queen in hand.
    #[inline]
    pub fn of(cell: Cell, queen: Option<Cell>) -> Self {
        match queen {
            Some(queen) => BY_OFFSET[cell.seen_from(queen).index()],
            None => Self::FAR,
        }
    }
}

static BY_OFFSET: [Bearing; CELLS] = {
    let mut table = [Bearing::FAR; CELLS];
    let mut index = 0_i32;
    while index < 9 * 9 {
        let (q, r) = (index % 9 - 4, index / 9 - 4);
        let distance = (q.abs() + r.abs() + (q + r).abs()) / 2;
        table[Cell::of(Hex::new(q, r)).index()].range = match distance {
            0 => Range::Same,
            1 => Range::Beside,
            2 if q * r * (q + r) == 0 => Range::TwoStraight,
            2 => Range::TwoBent,
            3 => Range::Three,
            4 => Range::Four,
            _ => Range::Far,
        };
        index += 1;
    }
    let mut side = 0;
    while side < Side::ALL.len() {
        table[Side::ALL[side].offset().index()].side = Side::ALL[side].alone();
        side += 1;
    }
    table
};
