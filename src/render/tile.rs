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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tile {
    color: Color,
    bug: Bug,
    number: Option<u8>,
    width: i32,
}

impl Tile {
    pub(super) const fn new(piece: Piece, width: i32) -> Self {
        Self { color: piece.color(), bug: piece.bug(), number: piece.number(), width }
    }

    pub(super) const fn unnumbered(self) -> Self {
        Self { number: None, ..self }
    }

    pub(super) fn paint(self, canvas: &mut Canvas, center: Point) {
        static FACES: Cache<Tile, Canvas> = Cache::new(768);
        let outline = Shape::Hexagon { width: self.width }.mask();
        canvas.stamp(&FACES.get(self, || self.face()), &outline, center, Ink::edge(self.color));
    }

    fn face(self) -> Canvas {
        let Self { color, bug, number, width } = self;
        let height = (width as f32 * HEXAGON_HEIGHT) as i32;
        let mut canvas = Canvas::new(width + 2, height + 2, Ink::edge(color));

        // The face sits high on its edge, which gives the tile thickness.
        let rim = percent(width, 3).max(2);
        let center = canvas.center().offset(0, -rim / 2);
        Shape::Hexagon { width: width - 2 * rim }.paint(&mut canvas, center, Ink::face(color));

        let ink = Ink::bug(color, bug);
        if let Some(number) = number {
            // A small tile gives more of itself to its number, which must stay legible.
            let (digit, foot, size) = if width < 68 { (39, 31, 59) } else { (32, 35, 66) };
            let drawing = Shape::Bug { bug, size: percent(width, size) };
            drawing.paint(&mut canvas, center.offset(0, -percent(width, 13)), ink);
            let digit = Line::new(&number.to_string(), percent(width, digit));
            let foot = center.offset(0, percent(width, foot));
            digit.paint_centered(&mut canvas, foot, Ink::writing(color));
        } else {
            Shape::Bug { bug, size: percent(width, 78) }.paint(&mut canvas, center, ink);
        }
        canvas
    }
}
