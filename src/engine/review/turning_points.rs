//! Picks the few moves that mattered most.

use std::cmp::Reverse;

use super::finding::Finding;
use crate::rules::Move;

const MAX_POINTS: usize = 3;
/// A smaller loss of expected score, out of 100, may be no more than the engine's own error.
const MIN_LOSS: i32 = 12;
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

/// `findings` has the position before each move, and the one after the last.
pub(super) fn pick(moves: &[Move], findings: &[Finding]) -> Vec<TurningPoint> {
    let steps = moves.iter().zip(findings.array_windows()).enumerate();
    let mut slips: Vec<_> = steps
        .filter_map(|(ply, (&played, [before, after]))| weigh(ply, played, before, after))
        .collect();
    slips.sort_by_key(|&(weight, _)| Reverse(weight));
    let mut points: Vec<_> = slips.into_iter().take(MAX_POINTS).map(|(_, point)| point).collect();
    points.sort_by_key(|point| point.ply);
    points
}

fn weigh(
    ply: usize,
    played: Move,
    before: &Finding,
    after: &Finding,
) -> Option<(i32, TurningPoint)> {
    let better = before.best.filter(|&best| best != played)?;
    let white_loss = i32::from(before.white_chance) - i32::from(after.white_chance);
    let loss = if ply.is_multiple_of(2) { white_loss } else { -white_loss };
    let (bonus, kind) = match (before.proof.win, after.proof.win) {
        (Some(moves), _) if before.proof.missed => (PROOF_BONUS, Slip::MissedWin { moves }),
        (Some(_), _) => (0, Slip::LostGround),
        (None, Some(moves)) if before.proof.safe >= moves => {
            (PROOF_BONUS, Slip::AllowedWin { moves })
        }
        (None, _) => (0, Slip::LostGround),
    };
    (loss + bonus >= MIN_LOSS).then_some((loss + bonus, TurningPoint { ply, better, kind }))
}
