//! The marks of the six pieces around a queen that has lost.

use super::{Board, Spot};
use crate::render::art::Icon;
use crate::render::palette::Ink;
use crate::rules::{Bug, Color, Hex, Piece};

impl Board<'_> {
    pub(super) fn surrounding_outlines(&mut self) {
        for cell in self.surrounded_queens().into_iter().flat_map(Hex::neighbors) {
            self.ring(cell, Ink::ALERT);
        }
    }

    /// An arrow on each piece points at the queen.
    pub(super) fn surrounding_badges(&mut self) {
        for queen in self.surrounded_queens() {
            for cell in queen.neighbors() {
                let icon = Icon::Arrow(self.heading(cell, queen));
                self.badge(cell, Spot::RIGHT_BADGE, icon, Ink::ALERT);
            }
        }
    }

    fn surrounded_queens(&self) -> Vec<Hex> {
        let losers = Color::ALL.into_iter().filter(|&it| self.scene.queen_neighbors[it] == Some(6));
        losers.filter_map(|color| self.scene.cell_of(Piece::first(color, Bug::Queen))).collect()
    }
}
