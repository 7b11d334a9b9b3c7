//! The pictures that are not of a real board. Each has its own colour and pattern of table.

use super::canvas::{Canvas, Point};
use super::layout::Layout;
use super::palette::{Ink, TableColors};

/// The side of the square that a pattern repeats, in units.
const PERIOD: i32 = 180;

/// What a picture shows instead of a game as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// A move that is yet to be confirmed: grey, with horizontal stripes.
    Preview,
    /// Moves that are only being tried: blue, with a square grid.
    Plan,
    /// Purple, and chequered.
    Puzzle,
}

impl Mode {
    pub(super) const fn table_colors(self) -> TableColors {
        match self {
            Self::Preview => TableColors::GREY,
            Self::Plan => TableColors::BLUE,
            Self::Puzzle => TableColors::PURPLE,
        }
    }

    /// The table with nothing on it. Slanted or round patterns would add a third to a file's size.
    pub(super) fn table(self, layout: &Layout) -> Canvas {
        let period = layout.pixels(PERIOD);
        Canvas::tiled(layout.width(), layout.height(), period, |Point { x, y }| {
            let is_inked = match self {
                Self::Preview => y * 10 / period % 2 == 0,
                Self::Plan => [x, y].iter().any(|along| along % (period / 3) < period / 90),
                Self::Puzzle => (x < period / 2) == (y < period / 2),
            };
            if is_inked { Ink::PATTERN } else { Ink::TABLE }
        })
    }
}
