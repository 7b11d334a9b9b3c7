//! The hive, and the marks on it. Each kind of mark has its own shape as well as its own colour.

mod choice;
mod last_move;
mod stacks;
mod stuck;
mod surrounded;

use std::collections::BTreeSet;

use super::Scene;
use super::art::Icon;
use super::canvas::{Canvas, Point};
use super::layout::Layout;
use super::palette::Ink;
use super::shape::Shape;
use super::tile::{Tile, percent};
use crate::rules::Hex;

/// A place on a cell: right and down from its centre, in hundredths of the pitch.
#[derive(Clone, Copy)]
struct Spot(i32, i32);

impl Spot {
    const CENTER: Self = Self(0, 0);
    // Both badges can be in use at once, and still leave the covered pieces in view.
    const LEFT_BADGE: Self = Self(-29, -40);
    const RIGHT_BADGE: Self = Self(27, -19);

    const fn mirrored(self) -> Self {
        Self(-self.0, self.1)
    }
}

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
    let mut board = Board { canvas, layout, scene };
    board.empty_cells();
    board.top_pieces();
    board.surrounding_outlines();
    board.last_move_outlines();
    board.chosen_outline();
    board.covered_pieces();
    board.last_move_badges();
    board.surrounding_badges();
    board.stuck_marks();
    board.choice_badges();
}

struct Board<'a> {
    canvas: &'a mut Canvas,
    layout: &'a Layout,
    scene: &'a Scene,
}

impl Board<'_> {
    fn empty_cells(&mut self) {
        let hexagon = Shape::Hexagon { width: self.tile_width() };
        let mut taken = self.scene.stacks.iter().map(|&(cell, _)| cell).collect::<BTreeSet<_>>();
        if taken.is_empty() {
            taken.insert(Hex::ORIGIN);
            self.paint(hexagon, Hex::ORIGIN, Ink::SHADE);
        }
        // They would hide a mode's pattern.
        if self.scene.mode.is_none() {
            let around = taken.iter().flat_map(|cell| cell.neighbors()).collect::<BTreeSet<_>>();
            for &cell in around.difference(&taken) {
                self.paint(hexagon, cell, Ink::PATTERN);
            }
        }
    }

    fn top_pieces(&mut self) {
        for (cell, pieces) in &self.scene.stacks {
            let tile = match pieces[..] {
                [] => continue,
                [piece] => Tile::new(piece, self.tile_width()),
                [.., top] => Tile::covering(top, self.tile_width()),
            };
            tile.paint(self.canvas, self.layout.center_of(*cell));
        }
    }

    /// Edged in dark, to show against White's tiles too.
    fn ring(&mut self, cell: Hex, ink: Ink) {
        let (width, thickness) = (self.size(53) * 2, self.size(7).max(5));
        self.paint(Shape::Ring { width: width + 4, thickness: thickness + 4 }, cell, Ink::DARK);
        self.paint(Shape::Ring { width, thickness }, cell, ink);
    }

    fn badge(&mut self, cell: Hex, spot: Spot, icon: Icon, ink: Ink) {
        let (at, size) = (self.at(cell, spot), self.size(31));
        badge(self.canvas, at, size, icon, ink);
    }

    fn paint(&mut self, shape: Shape, cell: Hex, ink: Ink) {
        shape.paint(self.canvas, self.layout.center_of(cell), ink);
    }

    fn at(&self, cell: Hex, Spot(right, down): Spot) -> Point {
        self.layout.center_of(cell).offset(self.size(right), self.size(down))
    }

    /// Degrees clockwise from the right, to the nearest 15 so that few icons need keeping.
    fn heading(&self, from: Hex, to: Hex) -> i16 {
        let (start, end) = (self.layout.center_of(from), self.layout.center_of(to));
        let angle = ((end.y - start.y) as f32).atan2((end.x - start.x) as f32);
        (angle.to_degrees() / 15.0).round() as i16 * 15
    }

    fn tile_width(&self) -> i32 {
        self.size(48) * 2
    }

    /// So many hundredths of the pitch.
    fn size(&self, share: i32) -> i32 {
        percent(self.layout.pitch(), share)
    }
}

/// A dark icon on a disc.
pub(super) fn badge(canvas: &mut Canvas, center: Point, size: i32, icon: Icon, ink: Ink) {
    Shape::disc(size + 4).paint(canvas, center, Ink::DARK);
    Shape::disc(size).paint(canvas, center, ink);
    Shape::Icon { icon, size: percent(size, 68) }.paint(canvas, center, Ink::DARK);
}
