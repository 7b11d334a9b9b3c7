//! Picks the few moves that mattered most.

use std::cmp::Reverse;

use super::finding::{Finding, white_chances};
use super::headline::LEAST_MISTAKE;
use super::mover;
use crate::rules::{Color, Move};

pub(super) const MAX_POINTS: usize = 3;
/// What a proof adds to a slip's weight: it teaches more than an estimate does.
const PROOF_BONUS: i32 = 20;

/// A move that changed the game's course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurningPoint {
    /// The index of the move that was played.
    pub ply: usize,
    pub better: Move,
    pub kind: Slip,
}

/// What was wrong with a move. Forced wins are proved, and count the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// The better move would have forced a win.
    MissedWin { moves: u8 },
    /// The opponent could then force a win, which the better move would have prevented.
    AllowedWin { moves: u8 },
    /// The position got worse, by the engine's estimate.
    LostGround,
}

/// The heaviest slips, with those that the headline names whatever they weigh. `findings` has the position
/// before each move, and the one after the last.
pub(super) fn pick(findings: &[Finding], named: &[usize]) -> Vec<TurningPoint> {
    let chances = white_chances(findings);
    let steps = findings.array_windows().zip(chances.array_windows()).enumerate();
    let is_named = |point: &TurningPoint| named.contains(&point.ply);
    let mut slips: Vec<_> = steps
        .filter_map(|(ply, (findings, &chances))| weigh(ply, findings, chances))
        .filter(|(weight, point)| *weight >= i32::from(LEAST_MISTAKE) || is_named(point))
        .collect();
    slips.sort_by_key(|(weight, point)| Reverse((is_named(point), *weight)));
    let mut points: Vec<_> = slips.into_iter().take(MAX_POINTS).map(|(_, point)| point).collect();
    points.sort_by_key(|point| point.ply);
    points
}

fn weigh(
    ply: usize,
    [before, after]: &[Finding; 2],
    white_chances: [u8; 2],
) -> Option<(i32, TurningPoint)> {
    let better = before.alternative?;
    let white_loss = i32::from(white_chances[0]) - i32::from(white_chances[1]);
    let loss = if mover(ply) == Color::White { white_loss } else { -white_loss };
    let (bonus, kind) = match (before.proof.win, after.proof.win) {
        (Some(moves), _) if before.proof.missed => (PROOF_BONUS, Slip::MissedWin { moves }),
        (None, Some(moves)) if before.proof.safe => (PROOF_BONUS, Slip::AllowedWin { moves }),
        _ => (0, Slip::LostGround),
    };
    Some((loss + bonus, TurningPoint { ply, better, kind }))
}
