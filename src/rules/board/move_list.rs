//! Moves in two bytes, and a list of them that never allocates.

use std::ops::Deref;

use super::grid::{CELLS, Cell};
use crate::rules::{Move, Piece};

/// A piece and a cell of the grid, or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedMove(u16);

impl PackedMove {
    pub const PASS: Self = Self(u16::MAX);

    pub const fn new(piece: Piece, to: Cell) -> Self {
        Self((piece.index() * CELLS + to.index()) as u16)
    }

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The piece that moves, unless this is a pass.
    pub fn piece(self) -> Option<Piece> {
        let index = usize::from(self.0) / CELLS;
        (index < Piece::COUNT).then(|| Piece::from_index(index))
    }

    pub const fn to(self) -> Cell {
        Cell::wrapping(self.0 as u32)
    }

    /// The same destination for another piece.
    const fn by(self, piece: Piece) -> Self {
        Self(self.0 % CELLS as u16 + (piece.index() * CELLS) as u16)
    }
}

impl From<Move> for PackedMove {
    fn from(mv: Move) -> Self {
        match mv {
            Move::Pass => Self::PASS,
            Move::Piece { piece, to } => Self::new(piece, Cell::of(to)),
        }
    }
}

/// At most 60 cells lie beside a hive, and 14 pieces can go to each, so this leaves room for
/// throws, climbs and the overhang of [`MoveList::repeat_for`].
const CAPACITY: usize = 1024;

/// The moves of one position.
#[derive(Clone)]
pub(crate) struct MoveList {
    len: usize,
    moves: [PackedMove; CAPACITY],
}

impl MoveList {
    pub const fn new() -> Self {
        Self { len: 0, moves: [PackedMove::PASS; CAPACITY] }
    }

    pub(super) fn count(&self) -> usize {
        self.len
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    pub(super) fn push(&mut self, mv: PackedMove) {
        self.push_if(true, mv);
    }

    /// Writes the move in any case, which is cheaper than a branch that is hard to predict.
    pub(super) fn push_if(&mut self, condition: bool, mv: PackedMove) {
        debug_assert!(self.len < CAPACITY);
        self.moves[self.len % CAPACITY] = mv;
        self.len += usize::from(condition);
    }

    /// Adds the move, unless it is among those from index `start` on.
    pub(super) fn push_new(&mut self, start: usize, mv: PackedMove) {
        self.push_if(!self[start..].contains(&mv), mv);
    }

    /// Drops each move from index `newer` on that is also between `start` and there.
    pub(super) fn drop_repeats(&mut self, start: usize, newer: usize) {
        let end = std::mem::replace(&mut self.len, newer);
        for index in newer..end {
            let mv = self.moves[index];
            let repeated = self.moves[start..newer].iter().fold(false, |is, &old| is | (old == mv));
            self.push_if(!repeated, mv);
        }
    }

    /// Adds the first `count` moves again, for another piece. It copies whole blocks, a vector
    /// instruction or two each; what overhangs lies beyond the list's end.
    pub(super) fn repeat_for(&mut self, piece: Piece, count: usize) {
        const BLOCK: usize = 16;
        let mut done = 0;
        while done < count {
            let mut block = [PackedMove::PASS; BLOCK];
            block.copy_from_slice(&self.moves[done..done + BLOCK]);
            self.moves[self.len + done..][..BLOCK].copy_from_slice(&block.map(|mv| mv.by(piece)));
            done += BLOCK;
        }
        self.len += count;
    }
}

impl Deref for MoveList {
    type Target = [PackedMove];

    fn deref(&self) -> &[PackedMove] {
        &self.moves[..self.len]
    }
}
