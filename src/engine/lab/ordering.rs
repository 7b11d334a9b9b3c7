//! Fits the weights of move ordering to the moves that search chose.

use crate::engine::eval::traits::{self, Traits};
use crate::rules::board::{Board, PackedMove};

const RATE: f32 = 0.02;

pub(super) struct Ordering(Vec<f32>);

impl Ordering {
    pub fn new() -> Self {
        Self(vec![0.0; traits::COUNT])
    }

    pub fn weights(&self) -> impl Iterator<Item = f32> {
        self.0.iter().copied()
    }

    /// One step of softmax regression: the chosen move's traits gain what all the moves' traits
    /// lose, each by the chance that its move was given.
    pub fn learn(&mut self, board: &mut Board, chosen: PackedMove) {
        let moves = board.legal_moves();
        let traits = Traits::new(board);
        let rate = |&mv: &PackedMove| {
            let piece = mv.piece()?;
            let traits = [traits.of_piece(piece), traits.of_destination(piece, mv.to())];
            let odds = traits.as_flattened().iter().map(|&index| self.0[index]).sum::<f32>().exp();
            Some((mv, traits, odds))
        };
        let rated: Vec<_> = moves.iter().filter_map(rate).collect();
        let total: f32 = rated.iter().map(|(.., odds)| odds).sum();
        for (mv, traits, odds) in rated {
            let step = RATE * (f32::from(mv == chosen) - odds / total);
            traits.as_flattened().iter().for_each(|&index| self.0[index] += step);
        }
    }
}
