//! Points and results, as a league's standings show them.

use crate::render::canvas::{Canvas, Point};
use crate::render::palette::Ink;
use crate::render::shape::Shape;
use crate::render::text::Line;

/// What a player has from one game or round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// In half points.
    Scored(u8),
    /// Yet to be decided.
    Open,
    Bye,
    /// There was no game, or it does not count.
    Void,
}

impl Mark {
    /// Within a square with sides of `slot`.
    pub(super) fn paint(self, canvas: &mut Canvas, at: Point, slot: i32) {
        let (side, size) = (slot - 2, (slot - 2).min(30));
        let (text, ground, ink) = match self {
            Self::Open => return Shape::disc(8).paint(canvas, at, Ink::TABLE),
            Self::Void => return Line::new("×", size).paint_centered(canvas, at, Ink::LIGHT),
            Self::Bye => ("+".to_owned(), Ink::ACCENT, Ink::DARK),
            Self::Scored(0) => (points(0), Ink::DARK, Ink::LIGHT),
            Self::Scored(1) => (points(1), Ink::LIGHT, Ink::DARK),
            Self::Scored(halves) => (points(halves.into()), Ink::ACCENT, Ink::DARK),
        };
        Shape::Rounded { width: side, height: side, radius: 6 }.paint(canvas, at, ground);
        Line::new(&text, size).paint_centered(canvas, at, ink);
    }
}

/// Half points as they are written: `2½`.
pub(crate) fn points(halves: u32) -> String {
    quarter_points(2 * halves)
}

pub(crate) fn quarter_points(quarters: u32) -> String {
    match (quarters / 4, ["", "¼", "½", "¾"][quarters as usize % 4]) {
        (0, fraction) if !fraction.is_empty() => fraction.to_owned(),
        (whole, fraction) => format!("{whole}{fraction}"),
    }
}

/// Someone who has left has none.
pub(super) fn rank(rank: Option<usize>) -> String {
    rank.map_or("–".to_owned(), |rank| rank.to_string())
}
