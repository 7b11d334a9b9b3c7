//! The pieces in a player's hand: a tile for each bug, with its count.

use super::Panel;
use crate::render::art::Icon;
use crate::render::board;
use crate::render::layout::Panels;
use crate::render::palette::Ink;
use crate::render::shape::Shape;
use crate::render::text::Line;
use crate::render::tile::Tile;
use crate::rules::Piece;

// In units.
const TILE: i32 = 52;
const PITCH: i32 = 60;
/// The grid in a panel that is beside the hive.
const COLUMNS: i32 = 3;
const FIRST_ROW: i32 = 102;
const ROW_PITCH: i32 = 70;

impl Panel<'_> {
    /// Returns where the player's name must end.
    pub(super) fn hand(&mut self, hand: &[Piece], chosen: Option<Piece>) -> i32 {
        let bugs: Vec<_> = hand.chunk_by(|a, b| a.bug() == b.bug()).collect();
        let row_start = self.right() - bugs.len() as i32 * PITCH;
        for (index, pieces) in (0..).zip(bugs) {
            let (x, y) = match self.layout.panels() {
                Panels::AboveAndBelow => (row_start + index * PITCH + PITCH / 2, -5),
                Panels::Beside => (
                    (index % COLUMNS - COLUMNS / 2) * PITCH,
                    self.top() + FIRST_ROW + index / COLUMNS * ROW_PITCH,
                ),
            };
            self.bug_in_hand(pieces, chosen.is_some_and(|piece| pieces.contains(&piece)), x, y);
        }
        match self.layout.panels() {
            Panels::AboveAndBelow => row_start - 4,
            Panels::Beside => self.right(),
        }
    }

    fn bug_in_hand(&mut self, pieces: &[Piece], is_chosen: bool, x: i32, y: i32) {
        if is_chosen {
            self.paint(Shape::Hexagon { width: self.pixels(TILE + 12) }, x, y, Ink::DARK);
            self.paint(Shape::Hexagon { width: self.pixels(TILE + 8) }, x, y, Ink::CHOICE);
        }
        let center = self.at(x, y);
        Tile::small(pieces[0], self.pixels(TILE)).paint(self.canvas, center);
        if pieces.len() > 1 {
            let (x, y) = (x + 9, y + 27);
            let pill = Shape::pill(self.pixels(42), self.pixels(26));
            self.paint(pill, x, y, Ink::writing(self.color));
            let count = Line::new(&format!("×{}", pieces.len()), self.pixels(27));
            let at = self.at(x, y);
            count.paint_centered(self.canvas, at, Ink::face(self.color));
        }
        if is_chosen {
            let (at, size) = (self.at(x - 19, y - 22), self.pixels(22));
            board::badge(self.canvas, at, size, Icon::Chosen, Ink::CHOICE);
        }
    }
}
