//! Looks back on a game: who stood better when, and which moves decided it.
//!
//! A review takes a first look at every position, longer looks at the few that its
//! verdict rests on, and then plays on from each better move.

mod effort;
mod finding;
mod lost_at;
mod reason;
mod restraint;
mod reviewer;
mod turning_points;

pub(crate) use effort::Effort;
pub(crate) use lost_at::LostAt;
pub(crate) use reason::{Reason, RestraintChange};
pub(crate) use restraint::Restraint;
pub(crate) use reviewer::Reviewer;
pub(crate) use turning_points::{Slip, TurningPoint};

use crate::rules::{Color, Move};

/// What the engine makes of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// White's expected score from 0 to 100, before the first move and after each.
    pub chances: Vec<u8>,
    /// At most three, in the order of the game.
    pub turning_points: Vec<TurningPoint>,
    /// None if the game has no loser.
    pub lost_at: Option<LostAt>,
    /// For each turning point, the better move and the legal moves that follow it.
    pub lines: Vec<Vec<Move>>,
}

fn mover(ply: usize) -> Color {
    if ply.is_multiple_of(2) { Color::White } else { Color::Black }
}

#[cfg(test)]
mod tests;
