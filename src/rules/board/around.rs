//! What each cell knows about its neighbours.

use super::grid::{Cell, Grid};
use super::sides::{Side, Sides, table};
use crate::rules::Color;

/// Four sets of a cell's sides, a byte each, so that one write updates them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Around(u32);

impl Around {
    pub const NOTHING: Self = Self(0);

    /// The sides with a piece.
    pub const fn occupied(self) -> Sides {
        Sides(self.0 as u8)
    }

    /// The sides with a piece of this colour on top.
    pub const fn topped_by(self, color: Color) -> Sides {
        Sides((self.0 >> Traits::top_shift(color)) as u8)
    }

    /// Whether an empty cell, which lies on this side of a piece of this colour, takes a placement
    /// through that piece. It must touch no enemy, and of the friends that it touches only the
    /// one on its first side counts, so that it is listed once. One mask tests both.
    pub const fn admits(self, color: Color, side: Side) -> bool {
        let earlier = (table!(8, |i| Side::ALL[i % 6].opposite().earlier().0 as u32))[side.index()];
        let enemies = (Sides::ALL.0 as u32) << Traits::top_shift(Color::ALL[1 - color as usize]);
        self.0 & (earlier | enemies) == 0
    }

    /// The sides with two pieces or more.
    pub const fn stacked(self) -> Sides {
        Sides((self.0 >> Traits::STACKED_SHIFT) as u8)
    }
}

/// What a cell shows to its neighbours: a choice among the sets of [`Around`].
#[derive(Clone, Copy)]
pub(super) struct Traits(u32);

impl Traits {
    const STACKED_SHIFT: u32 = 24;
    pub const OCCUPIED: Self = Self(1);
    pub const STACKED: Self = Self(1 << Self::STACKED_SHIFT);

    const fn top_shift(color: Color) -> u32 {
        8 + 8 * color as u32
    }

    pub const fn top(color: Color) -> Self {
        Self(1 << Self::top_shift(color))
    }

    /// The traits that are in one of the two, but not in both.
    pub const fn xor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Grid<Around> {
    /// Tells a cell's neighbours that it has gained or lost these traits.
    pub fn toggle(&mut self, cell: Cell, traits: Traits) {
        for side in Side::ALL {
            self[cell.neighbor(side)].0 ^= traits.0 * u32::from(side.opposite().alone().0);
        }
    }
}
