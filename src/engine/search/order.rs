//! Which moves to try first: the fitted guess, corrected by what has worked in this search.

use crate::engine::eval::{ONE, Weights};
use crate::rules::Color;
use crate::rules::board::{Board, PackedMove};

/// The most that a move's record adds to its promise, or takes from it.
const MAX_RECORD: i32 = 4 * ONE;
const KILLER_BONUS: i32 = 4 * ONE;
/// Slots for every piece on every cell, and for a pass.
const MOVES: usize = 1 << 15;

/// A move and its promise in one number, which sorts by promise.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(i32);

impl Ranked {
    fn new(mv: PackedMove, promise: i32) -> Self {
        Self(promise.clamp(i16::MIN.into(), i16::MAX.into()) << 16 | i32::from(mv.bits()))
    }

    pub fn mv(self) -> PackedMove {
        PackedMove::from_bits(self.0 as u16)
    }
}

pub(super) struct Order {
    /// For each side and move, how well it has done wherever it was tried.
    records: Vec<i16>,
    /// For each ply, the last two moves that refuted something.
    killers: Vec<[PackedMove; 2]>,
}

impl Order {
    pub fn new(plies: usize) -> Self {
        Self { records: vec![0; 2 * MOVES], killers: vec![[PackedMove::PASS; 2]; plies] }
    }

    /// Fills `ranked` with the moves. `first` outranks all the others.
    pub fn rank(
        &self,
        weights: &Weights,
        board: &Board,
        moves: &[PackedMove],
        (first, ply): (Option<PackedMove>, usize),
        ranked: &mut Vec<Ranked>,
    ) {
        let (color, killers) = (board.turn(), self.killers[ply]);
        ranked.clear();
        weights.rate_moves(board, moves, |mv, guess| {
            let record = i32::from(self.records[slot(color, mv)]);
            let bonus = i32::from(mv == killers[0]) * KILLER_BONUS
                + i32::from(mv == killers[1]) * KILLER_BONUS / 2;
            let promise = if first == Some(mv) { i32::MAX } else { guess + record + bonus };
            ranked.push(Ranked::new(mv, promise));
        });
    }

    /// Notes that `best` refuted the opponent's move, after others had failed to.
    pub fn reward(
        &mut self,
        color: Color,
        best: PackedMove,
        failed: &[Ranked],
        depth: i32,
        ply: usize,
    ) {
        let killers = &mut self.killers[ply];
        if killers[0] != best {
            *killers = [best, killers[0]];
        }
        let step = (depth * ONE / 4).min(MAX_RECORD / 2);
        self.nudge(color, best, step);
        for ranked in failed {
            self.nudge(color, ranked.mv(), -step / 2);
        }
    }

    /// The nearer a record is to its limit, the less it moves that way.
    fn nudge(&mut self, color: Color, mv: PackedMove, step: i32) {
        let record = &mut self.records[slot(color, mv)];
        *record += (step - i32::from(*record) * step.abs() / MAX_RECORD) as i16;
    }
}

fn slot(color: Color, mv: PackedMove) -> usize {
    color as usize * MOVES + usize::from(mv.bits()) % MOVES
}

/// Brings the best of the moves from `index` on to that place. Most nodes need only a few, so
/// this beats sorting.
pub(super) fn select(ranked: &mut [Ranked], index: usize) -> Option<PackedMove> {
    let rest = ranked.get_mut(index..)?;
    let best = rest.iter().copied().max()?;
    rest.swap(0, rest.iter().position(|&other| other == best)?);
    Some(best.mv())
}
