//! The hive, and the marks on it. Each kind of mark has its own shape as well as its own colour.

use std::collections::BTreeSet;

use super::art::Icon;
use super::canvas::{Canvas, Point};
use super::layout::Layout;
use super::palette::Ink;
use super::shape::Shape;
use super::text::Line;
use super::tile::{Tile, percent};
use super::{Scene, stacks};
use crate::rules::{Action, Hex, Piece};

// Places for badges, in hundredths of the pitch from a cell's centre. All three can be in use at
// once, and still leave the bug and its number in view.
const HEIGHT_SPOT: (i32, i32) = (-41, -3);
const LAST_MOVE_SPOT: (i32, i32) = (37, -25);
const CHOICE_SPOT: (i32, i32) = (31, 18);

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
    let mut board = Board { canvas, layout, scene };
    board.empty_cells();
    for (cell, pieces) in &scene.stacks {
        board.stack(*cell, pieces);
    }
    board.rings();
    board.last_origin();
    board.badges();
    for (number, cell) in scene.numbered_cells() {
        board.destination(number, cell);
    }
}

struct Board<'a> {
    canvas: &'a mut Canvas,
    layout: &'a Layout,
    scene: &'a Scene,
}

impl Board<'_> {
    fn empty_cells(&mut self) {
        let taken = self.scene.stacks.iter().map(|&(cell, _)| cell).collect::<BTreeSet<_>>();
        let mut around = taken.iter().flat_map(|cell| cell.neighbors()).collect::<BTreeSet<_>>();
        if taken.is_empty() {
            around.extend(Hex::ORIGIN.neighbors());
            self.paint(Shape::Hexagon { width: self.tile_width() }, Hex::ORIGIN, Ink::SHADE);
        }
        for &cell in around.difference(&taken) {
            self.paint(Shape::Hexagon { width: self.tile_width() }, cell, Ink::EMPTY_CELL);
        }
    }

    fn stack(&mut self, cell: Hex, pieces: &[Piece]) {
        let (center, width) = (self.layout.center_of(cell), self.tile_width());
        match *pieces {
            [] => {}
            [piece] => Tile::new(piece, width).paint(self.canvas, center),
            [.., under, top] => {
                Tile::new(under, width).paint(self.canvas, center);
                let (raised, width) = (center.offset(0, -self.size(5)), self.size(84));
                let shadow = Shape::Hexagon { width: width + 2 };
                shadow.paint(self.canvas, raised.offset(0, self.size(3)), Ink::TABLE);
                Tile::new(top, width).paint(self.canvas, raised);
            }
        }
    }

    fn rings(&mut self) {
        if let Some(cell) = self.thrower() {
            self.ring(cell, Ink::THROWER);
        }
        if let Some(Action::Place { to, .. } | Action::Walk { to, .. } | Action::Throw { to, .. }) =
            self.scene.last_action
        {
            self.ring(to, Ink::ACCENT);
        }
        if let Some(cell) = self.cell_of(self.scene.chosen) {
            self.ring(cell, Ink::CHOICE);
        }
    }

    /// Edged in dark, to show against White's tiles too.
    fn ring(&mut self, cell: Hex, ink: Ink) {
        let (width, thickness) = (self.size(53) * 2, self.size(7).max(5));
        self.paint(Shape::Ring { width: width + 4, thickness: thickness + 4 }, cell, Ink::DARK);
        self.paint(Shape::Ring { width, thickness }, cell, ink);
    }

    /// The cell that was left, with an arrow toward the cell that was reached.
    fn last_origin(&mut self) {
        let Some((from, to)) = self.scene.last_path() else { return };
        let (start, end) = (self.layout.center_of(from), self.layout.center_of(to));
        let angle = ((end.y - start.y) as f32).atan2((end.x - start.x) as f32);
        let arrow = Icon::Arrow((angle.to_degrees() / 15.0).round() as i16 * 15);
        let (width, thickness) = (self.tile_width(), self.size(7));

        if self.scene.is_occupied(from) {
            let edging = Shape::Corners { width: width + 4, thickness: thickness + 4 };
            self.paint(edging, from, Ink::DARK);
            self.paint(Shape::Corners { width, thickness }, from, Ink::ACCENT);
            self.badge(from, LAST_MOVE_SPOT, arrow, Ink::ACCENT);
        } else {
            self.paint(Shape::Corners { width, thickness }, from, Ink::ACCENT);
            self.paint(Shape::Icon { icon: arrow, size: self.size(46) }, from, Ink::ACCENT);
        }
    }

    fn badges(&mut self) {
        for (cell, pieces) in self.scene.tall_stacks() {
            let at = self.spot(*cell, HEIGHT_SPOT);
            stacks::height_badge(self.canvas, at, self.size(28), pieces.len());
        }
        for (cell, spot, icon, ink) in [
            (self.thrower(), LAST_MOVE_SPOT, Icon::Throw, Ink::THROWER),
            (self.cell_of(self.scene.resting), LAST_MOVE_SPOT, Icon::Resting, Ink::LIGHT),
            (self.cell_of(self.scene.chosen), CHOICE_SPOT, Icon::Chosen, Ink::CHOICE),
        ] {
            if let Some(cell) = cell {
                self.badge(cell, spot, icon, ink);
            }
        }
    }

    fn badge(&mut self, cell: Hex, spot: (i32, i32), icon: Icon, ink: Ink) {
        let (at, size) = (self.spot(cell, spot), self.size(29));
        badge(self.canvas, at, size, icon, ink);
    }

    /// Round, so as not to be taken for a tile.
    fn destination(&mut self, number: usize, cell: Hex) {
        // On a tile the number moves aside, to leave the bug in view.
        let (at, size, text, [rim, ground, ink]) = if self.scene.is_occupied(cell) {
            (self.spot(cell, CHOICE_SPOT), 38, 36, [Ink::DARK, Ink::CHOICE, Ink::DARK])
        } else {
            (self.layout.center_of(cell), 76, 47, [Ink::CHOICE, Ink::SHADE, Ink::LIGHT])
        };
        Shape::disc(self.size(size) + 4).paint(self.canvas, at, rim);
        Shape::disc(self.size(size)).paint(self.canvas, at, ground);
        Line::new(&number.to_string(), self.size(text)).paint_centered(self.canvas, at, ink);
    }

    fn thrower(&self) -> Option<Hex> {
        match self.scene.last_action? {
            Action::Throw { thrower, .. } => self.scene.cell_of(thrower),
            _ => None,
        }
    }

    fn cell_of(&self, piece: Option<Piece>) -> Option<Hex> {
        self.scene.cell_of(piece?)
    }

    fn paint(&mut self, shape: Shape, cell: Hex, ink: Ink) {
        shape.paint(self.canvas, self.layout.center_of(cell), ink);
    }

    fn spot(&self, cell: Hex, (right, down): (i32, i32)) -> Point {
        self.layout.center_of(cell).offset(self.size(right), self.size(down))
    }

    fn tile_width(&self) -> i32 {
        self.size(48) * 2
    }

    /// So many hundredths of the pitch.
    fn size(&self, share: i32) -> i32 {
        percent(self.layout.pitch(), share)
    }
}

/// An icon on a disc.
pub(super) fn badge(canvas: &mut Canvas, center: Point, size: i32, icon: Icon, ink: Ink) {
    Shape::disc(size + 4).paint(canvas, center, Ink::DARK);
    Shape::disc(size).paint(canvas, center, ink);
    Shape::Icon { icon, size: percent(size, 68) }.paint(canvas, center, Ink::DARK);
}
