//! Covered pieces, as small tiles on the lower half of their cell. They read from the top of the
//! stack down: left to right, and then on the next row.

use super::{Board, Spot};
use crate::render::art::Icon;
use crate::render::canvas::Point;
use crate::render::palette::Ink;
use crate::render::shape::Shape;
use crate::render::tile::{Tile, percent};
use crate::rules::{Bug, Color, Piece};

impl Board<'_> {
    pub(super) fn covered_pieces(&mut self) {
        for (cell, pieces) in &self.scene.stacks {
            let (width, spots) = arrangement(pieces.len() - 1);
            let width = self.size(width / 2) * 2;
            for (&piece, &spot) in pieces.iter().rev().skip(1).zip(spots) {
                self.covered_piece(piece, self.at(*cell, spot), width);
            }
        }
    }

    fn covered_piece(&mut self, piece: Piece, at: Point, width: i32) {
        let is_stuck = self.scene.stuck.iter().any(|stuck| stuck.piece == piece);
        if piece.bug() == Bug::Queen {
            self.covered_queen(piece.color(), at, width);
        } else {
            Tile::small(piece, width).paint(self.canvas, at);
        }
        if is_stuck {
            let ring = Shape::Ring { width: width + 4, thickness: self.size(6) };
            ring.paint(self.canvas, at, Ink::ALERT);
        }
    }

    /// A crown on a tile with a gold rim, as her bee would be lost at this size.
    fn covered_queen(&mut self, color: Color, at: Point, width: i32) {
        for (share, ink) in [(114, Ink::DARK), (106, Ink::GOLD), (86, Ink::face(color))] {
            Shape::Hexagon { width: percent(width, share) }.paint(self.canvas, at, ink);
        }
        let crown = Shape::Icon { icon: Icon::Crown, size: percent(width, 68) };
        crown.paint(self.canvas, at, Ink::bug(color, Bug::Queen));
    }
}

/// The width of so many covered tiles, in hundredths of the pitch, and a place for each.
const fn arrangement(covered: usize) -> (i32, &'static [Spot]) {
    match covered {
        0 | 1 => (54, &[Spot(0, 31)]),
        2 => (46, &[Spot(-23, 27), Spot(23, 27)]),
        3 => (36, &[Spot(-34, 26), Spot(0, 26), Spot(34, 26)]),
        _ => (
            32,
            &[Spot(-32, 19), Spot(0, 19), Spot(32, 19), Spot(-32, 51), Spot(0, 51), Spot(32, 51)],
        ),
    }
}
