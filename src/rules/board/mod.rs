//! A position in the form that finds moves fastest, for play, perft and search alike.
//!
//! Making a move keeps two things up to date, and nearly every question is then a table lookup:
//! which sides of each cell are occupied ([`Around`]), and how many holes the hive encloses.

mod around;
mod generate;
mod grid;
mod hash;
mod move_list;
mod pins;
mod queries;
mod sides;
mod walks;

use around::{Around, Traits};
use grid::Grid;
pub(crate) use grid::{CELLS, Cell};
pub(super) use hash::scramble;
pub(crate) use move_list::{MoveList, PackedMove};
pub(crate) use sides::{Side, Sides};

use super::position::Position;
use super::{Hex, Move, Piece, PieceSet, RuleSet};

/// A position that moves are made on and taken back from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    around: Grid<Around>,
    stacks: Grid<Stack>,
    /// Where each piece on the table is.
    cells: [Cell; Piece::COUNT],
    /// What lies under each piece on the table.
    beneath: [Stack; Piece::COUNT],
    in_hand: PieceSet,
    /// The pieces on the table with nothing on them.
    uncovered: PieceSet,
    /// The pieces that lie on another.
    raised: PieceSet,
    /// The piece of the last move, if it was no pass.
    resting: PieceSet,
    /// How many separate empty regions the hive encloses. It can be off by the number of extra
    /// groups of pieces, but only while a board is being set up.
    holes: i32,
    tiles_hash: u64,
    ply: usize,
    rules: RuleSet,
}

/// The pieces on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stack {
    height: u8,
    /// Means nothing at height 0.
    top: Piece,
}

impl Stack {
    const EMPTY: Self = Self { height: 0, top: Piece::from_index(0) };
}

/// What it takes to take a move back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Undo {
    mv: PackedMove,
    from: Option<Cell>,
    resting: PieceSet,
    holes: i32,
    tiles_hash: u64,
}

impl Undo {
    pub(super) fn is_placement(self) -> bool {
        self.from.is_none() && self.mv != PackedMove::PASS
    }
}

const ORIGIN: Cell = Cell::of(Hex::ORIGIN);

impl Board {
    pub(super) fn new(position: &Position) -> Self {
        let mut board = Self {
            around: Grid::filled(Around::NOTHING),
            stacks: Grid::filled(Stack::EMPTY),
            cells: [ORIGIN; Piece::COUNT],
            beneath: [Stack::EMPTY; Piece::COUNT],
            in_hand: Piece::all().filter(|&piece| position.has(piece)).collect(),
            uncovered: PieceSet::NONE,
            raised: PieceSet::NONE,
            resting: PieceSet::NONE,
            // The first piece touches nothing, and so takes one off.
            holes: 1,
            tiles_hash: 0,
            ply: 0,
            rules: position.variant.rules,
        };
        let mut placed: Vec<_> = position.placed().collect();
        placed.sort_by_key(|(_, spot)| spot.level);
        for (piece, spot) in placed {
            board.make(PackedMove::new(piece, Cell::of(spot.cell)));
        }
        board.resting = position.last_moved.into_iter().collect();
        board.ply = position.ply;
        board
    }

    /// Plays a legal move.
    pub fn make(&mut self, mv: PackedMove) -> Undo {
        let Self { resting, holes, tiles_hash, .. } = *self;
        let mut undo = Undo { mv, from: None, resting, holes, tiles_hash };
        self.ply += 1;
        self.resting = PieceSet::NONE;
        let Some(piece) = mv.piece() else { return undo };
        if self.in_hand.contains(piece) {
            self.in_hand.toggle(piece);
        } else {
            let from = self.cell(piece);
            self.lift(piece);
            self.holes -= self.holes_made_at(from);
            self.tiles_hash ^= hash::tile_key(piece, from, self.height(from));
            undo.from = Some(from);
        }
        let to = mv.to();
        self.holes += self.holes_made_at(to);
        self.tiles_hash ^= hash::tile_key(piece, to, self.height(to));
        self.put(piece, to);
        self.resting = PieceSet::only(piece);
        undo
    }

    /// Takes back the last move made.
    pub fn unmake(&mut self, undo: Undo) {
        self.ply -= 1;
        (self.resting, self.holes, self.tiles_hash) = (undo.resting, undo.holes, undo.tiles_hash);
        let Some(piece) = undo.mv.piece() else { return };
        self.lift(piece);
        match undo.from {
            Some(from) => self.put(piece, from),
            None => {
                self.in_hand.toggle(piece);
                self.cells[piece.index()] = ORIGIN;
            }
        }
    }

    /// A legal move in the coordinates of `position`, which is this board's own.
    pub(super) fn unpack(&self, legal: PackedMove, position: &Position) -> Move {
        let Some(piece) = legal.piece() else { return Move::Pass };
        let to = self.occupied(legal.to()).first().and_then(|side| {
            let landmark = position.cell_of(self.top(legal.to().neighbor(side)))?;
            Some(landmark.neighbor(side.opposite().direction()))
        });
        Move::Piece { piece, to: to.unwrap_or(Hex::ORIGIN) }
    }

    /// How the number of holes changes when a piece lands here. Joining two runs of neighbours
    /// closes a ring, and filling a cell with all six closes a hole (Euler's formula).
    fn holes_made_at(&self, cell: Cell) -> i32 {
        if self.height(cell) == 0 { i32::from(self.occupied(cell).runs()) - 1 } else { 0 }
    }

    #[inline]
    fn put(&mut self, piece: Piece, cell: Cell) {
        let beneath = self.stacks[cell];
        self.stacks[cell] = Stack { height: beneath.height + 1, top: piece };
        self.cells[piece.index()] = cell;
        self.beneath[piece.index()] = beneath;
        self.toggle(piece, cell, beneath);
    }

    #[inline]
    fn lift(&mut self, piece: Piece) {
        let cell = self.cell(piece);
        let beneath = std::mem::replace(&mut self.beneath[piece.index()], Stack::EMPTY);
        self.stacks[cell] = beneath;
        self.toggle(piece, cell, beneath);
    }

    /// The changes that are the same whether a piece arrives on `beneath` or leaves it.
    #[inline]
    fn toggle(&mut self, piece: Piece, cell: Cell, beneath: Stack) {
        self.uncovered.toggle(piece);
        let mut change = Traits::OCCUPIED;
        if beneath.height > 0 {
            self.uncovered.toggle(beneath.top);
            self.raised.toggle(piece);
            change = Traits::top(beneath.top.color());
            if beneath.height == 1 {
                change = change.xor(Traits::STACKED);
            }
        }
        self.around.toggle(cell, change.xor(Traits::top(piece.color())));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Expansions, Game, MissingPieces, Variant};

    #[test]
    fn making_matches_a_fresh_board_and_unmaking_restores_everything() {
        let variant = Variant { expansions: Expansions::ALL, rules: RuleSet::Classic };
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..10 {
            let mut position = Position::new(variant, MissingPieces::NONE);
            let mut board = Game::new(variant).board();
            for _ in 0..150 {
                let Some(&mv) = rng.choice(board.legal_moves().iter()) else { break };
                let before = board.clone();
                let undo = board.make(mv);
                assert_ne!(board.hash(), before.hash());
                board.unmake(undo);
                assert!(board == before);

                position = position.after(board.unpack(mv, &position));
                board.make(mv);
                assert!(board == Board::new(&position));
            }
        }
    }
}
