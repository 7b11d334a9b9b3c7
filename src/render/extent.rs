//! Rectangles of cells.

use crate::rules::Hex;

/// The outermost columns and rows of some cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Extent {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

/// How far apart the outermost columns and rows are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub columns: i32,
    pub rows: i32,
}

impl Extent {
    pub(super) fn of(cells: impl Iterator<Item = Hex>) -> Self {
        cells
            .map(|at| Self { left: at.column(), right: at.column(), top: at.r, bottom: at.r })
            .reduce(Self::union)
            .unwrap_or_default()
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
            top: self.top.min(other.top),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub(super) fn size(self) -> Size {
        Size { columns: self.right - self.left, rows: self.bottom - self.top }
    }

    /// An extent of that size with the same middle.
    pub(super) fn resized(self, size: Size) -> Self {
        let left = self.left - (size.columns - self.size().columns) / 2;
        let top = self.top - (size.rows - self.size().rows) / 2;
        Self { left, right: left + size.columns, top, bottom: top + size.rows }
    }
}

impl Size {
    pub(super) fn holds(self, other: Self) -> bool {
        other.columns <= self.columns && other.rows <= self.rows
    }
}
