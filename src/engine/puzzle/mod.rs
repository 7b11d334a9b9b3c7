//! Positions with a forced win, and exact answers about any attempt to solve one.
//!
//! Lengths count the winner's own moves. The work grows some fifty times with each, so these
//! functions look no further than [`MAX_MOVES`].

mod collection;
mod missed;

pub(crate) use collection::{Puzzle, PuzzleId, all, find};
pub(super) use missed::quickest_win;
pub(crate) use missed::{MissedWin, missed_wins};

use super::budget::Budget;
use super::search::{Search, TranspositionTable};
use super::solver::Solver;
use crate::rules::{Game, Move};

/// The length of the longest puzzles.
pub(crate) const MAX_MOVES: u8 = 3;

/// The plies of a win in so many moves, counted from the winner's turn.
pub(super) fn plies(moves: u8) -> usize {
    (2 * usize::from(moves.min(MAX_MOVES))).saturating_sub(1)
}

/// The moves of a win in so many plies. If the loser's own move ends it, that counts as one more.
pub(super) fn moves(plies: usize) -> u8 {
    (plies / 2 + 1) as u8
}

/// The first move of a quickest win for the side to move, if there is one in so many moves.
pub(crate) fn winning_move(game: &Game, within: u8) -> Option<Move> {
    let quickest = Solver::new(game, game.turn(), Budget::UNLIMITED).quickest(plies(within));
    quickest.ok()?.map(|(mv, _)| mv)
}

/// Whether the side that has just moved has won, or can force a win with so many more moves.
pub(crate) fn still_wins(game: &Game, within: u8) -> bool {
    let plies = 2 * usize::from(within.min(MAX_MOVES));
    Solver::new(game, !game.turn(), Budget::UNLIMITED).wins(plies) == Ok(true)
}

/// The move that holds out longest against an attacker with so many moves left, and of several
/// such the most natural. There is none once the game is over.
pub(crate) fn best_defence(game: &Game, within: u8) -> Option<Move> {
    let candidates =
        Search::new(&TranspositionTable::default(), Budget::UNLIMITED).candidates(game);
    let mut solver = Solver::new(game, !game.turn(), Budget::UNLIMITED);
    let mut best = candidates.first()?.mv;
    for plies in 0..=plies(within) {
        match candidates.iter().find(|it| solver.wins_after(it.mv, plies) == Ok(false)) {
            Some(holds) => best = holds.mv,
            None => break,
        }
    }
    Some(game.unpack(best))
}

/// The answer to a move after which [`still_wins`] is false: one that wins on the spot, or else one
/// that leaves no win in so many more moves. There is none once the game is over.
pub(crate) fn refutation(game: &Game, within: u8) -> Option<Move> {
    winning_move(game, 1).or_else(|| best_defence(game, within))
}

#[cfg(test)]
mod tests;
