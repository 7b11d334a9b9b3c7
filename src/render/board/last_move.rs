//! The marks of the last move: its start, its end, its thrower and its rest.

use super::{Board, Spot};
use crate::render::art::Icon;
use crate::render::palette::Ink;
use crate::render::shape::Shape;
use crate::rules::{Action, Hex};

impl Board<'_> {
    pub(super) fn last_move_outlines(&mut self) {
        if let Some(cell) = self.thrower() {
            self.ring(cell, Ink::THROWER);
        }
        if let Some(to) = self.moved_to() {
            self.ring(to, Ink::ACCENT);
        }
        if let Some((from, _)) = self.scene.last_path() {
            let (width, thickness) = (self.tile_width(), self.size(7));
            if self.scene.is_occupied(from) {
                let edging = Shape::Corners { width: width + 4, thickness: thickness + 4 };
                self.paint(edging, from, Ink::DARK);
            }
            self.paint(Shape::Corners { width, thickness }, from, Ink::ACCENT);
        }
    }

    pub(super) fn last_move_badges(&mut self) {
        if let Some((from, to)) = self.scene.last_path() {
            let icon = Icon::Arrow(self.heading(from, to));
            if self.scene.is_occupied(from) {
                self.badge(from, Spot::LEFT_BADGE, icon, Ink::ACCENT);
            } else {
                self.paint(Shape::Icon { icon, size: self.size(46) }, from, Ink::ACCENT);
            }
        }
        if let Some(cell) = self.thrower() {
            self.badge(cell, Spot::LEFT_BADGE, Icon::Throw, Ink::THROWER);
        }
        if let Some(cell) = self.scene.resting.and_then(|piece| self.scene.cell_of(piece)) {
            self.badge(cell, Spot::LEFT_BADGE, Icon::Resting, Ink::LIGHT);
        }
    }

    pub(super) fn moved_to(&self) -> Option<Hex> {
        match self.scene.last_action? {
            Action::Place { to, .. } | Action::Walk { to, .. } | Action::Throw { to, .. } => {
                Some(to)
            }
            Action::Pass => None,
        }
    }

    fn thrower(&self) -> Option<Hex> {
        match self.scene.last_action? {
            Action::Throw { thrower, .. } => self.scene.cell_of(thrower),
            _ => None,
        }
    }
}
