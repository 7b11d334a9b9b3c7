//! What can be read off a board at no cost.

use super::{Board, Cell, Sides};
use crate::rules::{Bug, Color, Piece, PieceSet};

impl Board {
    pub fn turn(&self) -> Color {
        Color::ALL[self.ply % 2]
    }

    /// A hash of the pieces' kinds and places, and of the side to move. It leaves resting out.
    pub fn hash(&self) -> u64 {
        if self.turn() == Color::White { self.tiles_hash } else { !self.tiles_hash }
    }

    /// Where a side's queen is, if she is on the table.
    pub fn queen_cell(&self, color: Color) -> Option<Cell> {
        let queen = Piece::first(color, Bug::Queen);
        (!self.in_hand.contains(queen)).then(|| self.cell(queen))
    }

    /// How many of the cells around a side's queen are taken: none while she is in hand.
    pub fn crowd(&self, color: Color) -> usize {
        self.queen_cell(color).map_or(0, |cell| self.occupied(cell).len())
    }

    pub fn is_surrounded(&self, color: Color) -> bool {
        let queen = Piece::first(color, Bug::Queen);
        self.occupied(self.cell(queen)) == Sides::ALL && !self.in_hand.contains(queen)
    }

    pub fn in_hand(&self) -> PieceSet {
        self.in_hand
    }

    /// The pieces on the table with nothing on them.
    pub fn uncovered(&self) -> PieceSet {
        self.uncovered
    }

    /// The pieces that lie on another.
    pub fn raised(&self) -> PieceSet {
        self.raised
    }

    /// The pieces that lie under another.
    pub fn covered(&self) -> PieceSet {
        self.raised.iter().map(|piece| self.beneath[piece.index()].top).collect()
    }

    /// Whether the hive encloses an empty cell.
    pub fn has_holes(&self) -> bool {
        self.holes > 0
    }

    /// Where a piece on the table is.
    pub fn cell(&self, piece: Piece) -> Cell {
        self.cells[piece.index()]
    }

    /// The sides of a cell that have a piece.
    pub fn occupied(&self, cell: Cell) -> Sides {
        self.around[cell].occupied()
    }

    /// The sides of a cell that have a piece of this colour on top.
    pub fn topped_by(&self, cell: Cell, color: Color) -> Sides {
        self.around[cell].topped_by(color)
    }

    /// The top piece beside a cell, if only one side is occupied.
    pub fn only_neighbor(&self, cell: Cell) -> Option<Piece> {
        let occupied = self.occupied(cell);
        occupied.first().filter(|_| occupied.len() == 1).map(|side| self.top(cell.neighbor(side)))
    }

    pub fn height(&self, cell: Cell) -> u8 {
        self.stacks[cell].height
    }

    pub fn top(&self, occupied: Cell) -> Piece {
        self.stacks[occupied].top
    }
}
