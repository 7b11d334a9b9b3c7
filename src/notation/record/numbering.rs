//! The copies of a bug are numbered in the order of placing, but some sites let any go first.

use std::collections::BTreeMap;

use crate::rules::Piece;

/// For each piece that a record has placed, the piece that it is in the game.
#[derive(Default)]
pub(super) struct Numbering(BTreeMap<Piece, Piece>);

impl Numbering {
    /// The piece that moves. A new one gets its bug's lowest free number.
    pub fn of_mover(&mut self, written: Piece) -> Piece {
        self.of_placed(written).unwrap_or_else(|| {
            let mut copies = (1..).map_while(|it| Piece::new(written.color(), written.bug(), it));
            let free = copies.find(|copy| !self.0.values().any(|taken| taken == copy));
            *self.0.entry(written).or_insert(free.unwrap_or(written))
        })
    }

    pub fn of_placed(&self, written: Piece) -> Option<Piece> {
        self.0.get(&written).copied()
    }

    pub fn changes_any(&self) -> bool {
        self.0.iter().any(|(written, piece)| written != piece)
    }
}
