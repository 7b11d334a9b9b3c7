//! Cells of the endless table.

/// A cell in axial coordinates, for tiles with a point at the top.
///
/// The first piece of a game lies at [`Hex::ORIGIN`], and a cell keeps its coordinates for the
/// whole game, however far the hive wanders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hex {
    /// Grows to the right.
    pub q: i32,
    /// Grows to the lower right.
    pub r: i32,
}

impl Hex {
    /// Where the first piece goes.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The cell with these coordinates.
    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }

    /// The adjacent cell on that side.
    #[must_use]
    pub const fn neighbor(self, side: Direction) -> Self {
        let (q, r) = side.offset();
        Self::new(self.q.wrapping_add(q), self.r.wrapping_add(r))
    }

    /// The six adjacent cells, in the order of [`Direction::ALL`].
    pub fn neighbors(self) -> [Self; 6] {
        Direction::ALL.map(|side| self.neighbor(side))
    }

    /// How far right the cell is, in half cells.
    pub(crate) const fn column(self) -> i32 {
        2 * self.q + self.r
    }
}

/// One of the six sides of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Right,
    LowerRight,
    LowerLeft,
    Left,
    UpperLeft,
    UpperRight,
}

impl Direction {
    /// Every side, clockwise from the right.
    pub const ALL: [Self; 6] = [
        Self::Right,
        Self::LowerRight,
        Self::LowerLeft,
        Self::Left,
        Self::UpperLeft,
        Self::UpperRight,
    ];

    /// The side across from this one.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    pub(crate) const fn offset(self) -> (i32, i32) {
        [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)][self as usize]
    }
}
