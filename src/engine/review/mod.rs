//! Looks back on a game: who stood better when, and which moves decided it.
//!
//! A review takes a first look at every position, longer looks at the few that its
//! headline rests on, and then plays on from each better move.

mod effort;
mod finding;
mod headline;
mod reason;
mod restraint;
mod reviewer;
mod turning_points;

pub(crate) use effort::Effort;
pub(crate) use headline::{Headline, chance_of, costs};
pub(crate) use reason::{Gain, Reason, RestraintChange};
pub(crate) use restraint::Restraint;
pub(crate) use reviewer::{MOST_MOVES_REVIEWED, Reviewer};
pub(crate) use turning_points::{Slip, TurningPoint};

use crate::rules::{ByColor, Color, Move};

/// What the engine makes of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// White's expected score from 0 to 100, before the first move and after each.
    pub chances: Vec<u8>,
    /// At most three, in the order of the game.
    pub turning_points: Vec<TurningPoint>,
    /// The index of the move by which each side beat its next best by most.
    pub best_moves: ByColor<Option<usize>>,
    /// For each turning point, the better move and the legal moves that follow it.
    pub lines: Vec<Vec<Move>>,
}

fn mover(ply: usize) -> Color {
    if ply.is_multiple_of(2) { Color::White } else { Color::Black }
}

#[cfg(test)]
mod tests;
