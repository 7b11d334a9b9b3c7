//! A piece's tile, prepared once for each size.

use super::cache::Cache;
use super::canvas::{Canvas, Point};
use super::palette::Ink;
use super::shape::{HEXAGON_HEIGHT, Shape};
use super::text::Line;
use crate::rules::{Bug, Color, Piece};

/// So many hundredths of `length`.
pub(super) const fn percent(length: i32, share: i32) -> i32 {
    (length * share.abs() + 50) / 100 * share.signum()
}

/// A tile of fewer pixels gives more of itself to its number, which must stay legible.
const NARROW: i32 = 76;

/// What a tile's face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Face {
    /// The bug, above its number if it has one.
    Whole,
    /// The bug and its number side by side, which leaves the lower half to the pieces it covers.
    UpperHalf,
    /// The bug alone, as large as it fits.
    Small,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tile {
    color: Color,
    bug: Bug,
    number: Option<u8>,
    width: i32,
    face: Face,
}

impl Tile {
    pub(super) const fn new(piece: Piece, width: i32) -> Self {
        let (color, bug, number) = (piece.color(), piece.bug(), piece.number());
        Self { color, bug, number, width, face: Face::Whole }
    }

    /// The top of a stack.
    pub(super) const fn covering(piece: Piece, width: i32) -> Self {
        Self { face: Face::UpperHalf, ..Self::new(piece, width) }
    }

    /// A piece in hand, or a covered one.
    pub(super) const fn small(piece: Piece, width: i32) -> Self {
        Self { number: None, face: Face::Small, ..Self::new(piece, width) }
    }

    pub(super) fn paint(self, canvas: &mut Canvas, center: Point) {
        static TILES: Cache<Tile, Canvas> = Cache::new(1024);
        let outline = Shape::Hexagon { width: self.width }.mask();
        canvas.stamp(&TILES.get(self, || self.draw()), &outline, center, self.edge());
    }

    /// A small tile may lie on a ground of its own colour.
    fn edge(self) -> Ink {
        if self.face == Face::Small { Ink::outline(self.color) } else { Ink::edge(self.color) }
    }

    fn draw(self) -> Canvas {
        let Self { color, bug, number, width, face } = self;
        let height = (width as f32 * HEXAGON_HEIGHT) as i32;
        let mut canvas = Canvas::new(width + 2, height + 2, self.edge());

        // The face sits high on its edge, which gives the tile thickness.
        let rim = percent(width, 3).max(2);
        let center = canvas.center().offset(0, if face == Face::Small { 0 } else { -rim / 2 });
        Shape::Hexagon { width: width - 2 * rim }.paint(&mut canvas, center, Ink::face(color));

        let at = |(right, down)| center.offset(percent(width, right), percent(width, down));
        let (size, place) = self.bug_place();
        let drawing = Shape::Bug { bug, size: percent(width, size) };
        drawing.paint(&mut canvas, at(place), Ink::bug(color, bug));
        if let Some(number) = number {
            let (size, place) = self.number_place();
            let digit = Line::new(&number.to_string(), percent(width, size));
            digit.paint_centered(&mut canvas, at(place), Ink::writing(color));
        }
        canvas
    }

    /// Its size, and how far right and down it is, in hundredths of the width.
    const fn bug_place(self) -> (i32, (i32, i32)) {
        match (self.face, self.number) {
            (Face::Small, _) => (80, (0, 0)),
            (Face::UpperHalf, None) => (56, (0, -21)),
            (Face::UpperHalf, Some(_)) => (54, (5, -19)),
            (Face::Whole, None) => (78, (0, 0)),
            (Face::Whole, Some(_)) if self.width < NARROW => (59, (0, -13)),
            (Face::Whole, Some(_)) => (66, (0, -13)),
        }
    }

    /// Measured as in [`Self::bug_place`].
    const fn number_place(self) -> (i32, (i32, i32)) {
        match self.face {
            Face::UpperHalf => (36, (-31, -12)),
            _ if self.width < NARROW => (39, (0, 31)),
            _ => (32, (0, 35)),
        }
    }
}
