//! A grid of 1,024 cells that wraps round, so that the hive can wander without meeting an edge.
//!
//! Two hexes share a cell only if they are at least 32 steps apart. The longest hive, with a free
//! cell at each end, is 30 long, so it never meets itself.

use std::ops::{Index, IndexMut};

use crate::rules::Hex;

const WIDTH: i32 = 32;
pub(crate) const CELLS: usize = (WIDTH * WIDTH) as usize;

/// A cell of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u32);

impl Cell {
    pub const fn wrapping(index: u32) -> Self {
        Self(index % CELLS as u32)
    }

    pub const fn of(hex: Hex) -> Self {
        Self::wrapping(hex.q.wrapping_add(hex.r.wrapping_mul(WIDTH)).cast_unsigned())
    }

    /// Always below [`CELLS`], in a way that the compiler sees, so that it drops bounds checks.
    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    /// The cell that is to this one as `offset` is to the origin.
    pub const fn shifted(self, offset: Self) -> Self {
        Self::wrapping(self.0 + offset.0)
    }

    /// The offset that leads from `origin` to this cell.
    pub const fn seen_from(self, origin: Self) -> Self {
        Self::wrapping(self.0.wrapping_sub(origin.0))
    }
}

/// One value for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Grid<T>([T; CELLS]);

impl<T: Copy> Grid<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; CELLS])
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// A set of cells, small enough to start afresh for each piece.
#[derive(Default)]
pub(super) struct CellSet([u64; CELLS / 64]);

impl CellSet {
    /// Adds the cell, and says whether it is new.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let (word, bit) = (&mut self.0[cell.index() / 64], 1 << (cell.index() % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    }
}
