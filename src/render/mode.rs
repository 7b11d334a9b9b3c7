//! The pictures that are not of a real board. Each has its own colour and pattern of table.

use super::canvas::{Canvas, Point};
use super::layout::Layout;
use super::palette::{Ink, TableColors};

/// What a picture shows instead of a game as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// A move that is yet to be confirmed: grey, with horizontal stripes.
    Preview,
    /// Moves that are only being tried: blue, with a square grid.
    Analysis,
    /// Purple, and chequered.
    Puzzle,
    /// On the same table as a puzzle.
    Lesson,
}

impl Mode {
    pub(super) const fn table_colors(self) -> TableColors {
        match self {
            Self::Preview => TableColors::GREY,
            Self::Analysis => TableColors::BLUE,
            Self::Puzzle | Self::Lesson => TableColors::PURPLE,
        }
    }

    /// The table with nothing on it.
    pub(super) fn table(self, layout: &Layout) -> Canvas {
        let period = layout.pixels(self.period());
        let (half, line) = (period / 2, layout.pixels(2));
        Canvas::tiled(layout.width(), layout.height(), period, |Point { x, y }| {
            let is_inked = match self {
                Self::Preview => y < half,
                Self::Analysis => x < line || y < line,
                Self::Puzzle | Self::Lesson => (x < half) == (y < half),
            };
            if is_inked { Ink::PATTERN } else { Ink::TABLE }
        })
    }

    /// The side of the square that the pattern repeats, in units. The chequers are large because
    /// every edge within a row of pixels makes the file larger.
    const fn period(self) -> i32 {
        match self {
            Self::Preview => 36,
            Self::Analysis => 72,
            Self::Puzzle | Self::Lesson => 360,
        }
    }
}
