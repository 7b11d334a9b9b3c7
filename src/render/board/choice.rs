//! The chosen piece, and its numbered destinations.

use super::{Board, Spot};
use crate::render::art::Icon;
use crate::render::palette::Ink;
use crate::render::shape::Shape;
use crate::render::text::Line;
use crate::rules::Hex;

impl Board<'_> {
    pub(super) fn chosen_outline(&mut self) {
        // A review may choose the piece that has just moved, whose own ring must still show.
        if let Some(cell) = self.chosen_cell().filter(|&cell| Some(cell) != self.moved_to()) {
            self.ring(cell, Ink::CHOICE);
        }
    }

    pub(super) fn choice_badges(&mut self) {
        if let Some(cell) = self.chosen_cell() {
            self.badge(cell, Spot::RIGHT_BADGE, Icon::Chosen, Ink::CHOICE);
        }
        for (number, cell) in self.scene.numbered_cells() {
            self.destination(number, cell);
        }
    }

    /// Round, so as not to be taken for a tile.
    fn destination(&mut self, number: usize, cell: Hex) {
        // On a tile the number moves aside, to leave the bug in view.
        let (spot, size, [rim, ground, ink]) = if self.scene.is_occupied(cell) {
            (Spot::RIGHT_BADGE, 50, [Ink::DARK, Ink::CHOICE, Ink::DARK])
        } else {
            (Spot::CENTER, 80, [Ink::CHOICE, Ink::SHADE, Ink::LIGHT])
        };
        let (at, size) = (self.at(cell, spot), self.size(size));
        Shape::disc(size + 4).paint(self.canvas, at, rim);
        Shape::disc(size).paint(self.canvas, at, ground);
        let line = Line::new(&number.to_string(), self.size(54)).fitted(size);
        line.paint_centered(self.canvas, at, ink);
    }

    fn chosen_cell(&self) -> Option<Hex> {
        self.scene.cell_of(self.scene.chosen?)
    }
}
