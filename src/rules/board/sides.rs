//! Sets of a cell's six sides, and what the set of its occupied sides says about it.

use std::ops::{BitAnd, BitOr, Sub};

use super::grid::Cell;
use crate::rules::{Direction, Hex};

/// An array with one entry for each value of the index, worked out while compiling.
macro_rules! table {
    ($len:expr, |$index:ident| $entry:expr) => {
        &const {
            let mut $index = 0;
            let mut table = [$entry; $len];
            while $index < $len {
                table[$index] = $entry;
                $index += 1;
            }
            table
        }
    };
}
pub(super) use table;

/// A [`Direction`] as a number from 0 to 5, which counts clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Side(u8);

impl Side {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// Tables by side have eight entries, so that this needs no bounds check.
    pub(super) const fn index(self) -> usize {
        self.0 as usize % 8
    }

    pub const fn direction(self) -> Direction {
        Direction::ALL[self.0 as usize]
    }

    pub const fn offset(self) -> Cell {
        (table!(8, |i| Cell::of(Hex::ORIGIN.neighbor(Direction::ALL[i % 6]))))[self.index()]
    }

    /// The side that is so many sixths of a turn clockwise.
    pub const fn turned(self, sixths: u8) -> Self {
        Self((self.0 + sixths) % 6)
    }

    pub const fn opposite(self) -> Self {
        (table!(8, |i| Self(i as u8).turned(3)))[self.index()]
    }

    pub const fn alone(self) -> Sides {
        Sides(1 << self.0)
    }

    /// The sides with a lower number.
    pub const fn earlier(self) -> Sides {
        Sides((1 << self.0) - 1)
    }
}

impl Cell {
    pub const fn neighbor(self, side: Side) -> Self {
        self.shifted(side.offset())
    }
}

/// A set of sides. `a - b` is the sides of `a` that are not in `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides(pub(super) u8);

/// A function of a set of sides, as a lookup. An entry for every byte saves the bounds check.
macro_rules! lookup {
    ($sides:expr, |$bits:ident| $entry:expr) => {
        (table!(256, |index| {
            let $bits = index as u8 & Sides::ALL.0;
            $entry
        }))[$sides.0 as usize]
    };
}

/// The sides whose neighbour, so many sixths of a turn clockwise, is in `bits`.
const fn ahead(bits: u8, sixths: u32) -> u8 {
    (bits >> sixths | bits << (6 - sixths)) & Sides::ALL.0
}

/// The slides that have the wall on their anticlockwise flank.
const fn wall_exits(occupied: u8) -> u8 {
    !occupied & ahead(occupied, 5) & !ahead(occupied, 1)
}

impl Sides {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b11_1111);

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        lookup!(self, |bits| bits.count_ones() as u8) as usize
    }

    pub const fn first(self) -> Option<Side> {
        if self.is_empty() { None } else { Some(Side(self.0.trailing_zeros() as u8)) }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Side> {
        std::iter::from_fn(move || {
            let side = self.first()?;
            self.0 &= self.0 - 1;
            Some(side)
        })
    }

    /// The sides that have one of these on both flanks.
    pub const fn between(self) -> Self {
        lookup!(self, |bits| Self(ahead(bits, 1) & ahead(bits, 5)))
    }

    /// The sides that have one of these on at least one flank.
    pub const fn beside(self) -> Self {
        lookup!(self, |bits| Self(ahead(bits, 1) | ahead(bits, 5)))
    }

    /// With these sides occupied, the steps on the ground. Each has exactly one flank occupied:
    /// with none it would lose contact, and two are a gate.
    pub const fn slides(self) -> Self {
        lookup!(self, |bits| Self(!bits & (ahead(bits, 1) ^ ahead(bits, 5))))
    }

    /// With these sides occupied, the slides that follow the hive's wall in one sense of rotation.
    /// There are two only in a corridor: between two opposite pieces, and beside no other.
    pub const fn wall_exits(self) -> Self {
        lookup!(self, |bits| Self(wall_exits(bits)))
    }

    /// The offset of the wall exit, if there is exactly one, or else of no step at all.
    pub const fn only_wall_exit(self) -> Cell {
        lookup!(self, |bits| match wall_exits(bits) {
            exit if exit.is_power_of_two() => Side(exit.trailing_zeros() as u8).offset(),
            _ => Cell::of(Hex::ORIGIN),
        })
    }

    /// The first side of each unbroken run of these, going clockwise. A full ring has none.
    pub const fn run_starts(self) -> Self {
        lookup!(self, |bits| Self(bits & !ahead(bits, 5)))
    }

    /// How many [`run_starts`](Self::run_starts) there are.
    pub const fn runs(self) -> u8 {
        lookup!(self, |bits| (bits & !ahead(bits, 5)).count_ones() as u8)
    }

    /// For a walker that has arrived by `heading`, the first of these sides that lies clockwise
    /// from the way back.
    pub const fn next_after(self, heading: Side) -> Side {
        (table!(512, |index| {
            let (bits, back) = ((index / 8) as u8, Side(index as u8 % 8).turned(3));
            let sixths = ahead(bits, back.turned(1).0 as u32).trailing_zeros() as u8;
            back.turned(1 + sixths)
        }))[(self.0 as usize * 8 + heading.index()) % 512]
    }
}

impl BitOr for Sides {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Sides {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Sides {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
