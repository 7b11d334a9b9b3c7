//! What move ordering sees of a move, without making it.

use super::bearing::{Bearing, Range};
use super::block::Block;
use crate::rules::board::{Board, Cell};
use crate::rules::{Bug, Color, Piece, PieceSet};

/// Each bug placed, moved, or thrown by the enemy.
const MOVERS: usize = 3 * Bug::ALL.len();
/// A sole neighbour's side, bug and freedom; or else the numbers of friends and enemies around.
const CONTACTS: usize = 4 * Bug::ALL.len() + 16;

/// Mover, and the contact that it gives up.
const LEAVES: Block<2> = Block::first([MOVERS, CONTACTS]);
/// Mover, its range from the other queen, whether it is beside its own, and whether it is raised.
const STARTS: Block<4> = LEAVES.then([MOVERS, Range::COUNT, 2, 2]);
/// Mover, and its own queen's neighbours.
const DANGER: Block<2> = STARTS.then([MOVERS, 6]);
/// Mover, and the contact that it makes.
const JOINS: Block<2> = DANGER.then([MOVERS, CONTACTS]);
/// Mover, its new range from the other queen, whether it ends up raised, and her neighbours.
const ATTACKS: Block<4> = JOINS.then([MOVERS, Range::COUNT, 2, 6]);
/// Mover, its new range from its own queen, and whether it ends up raised.
const DEFENDS: Block<3> = ATTACKS.then([MOVERS, Range::NEAR + 1, 2]);

pub(in crate::engine) const COUNT: usize = DEFENDS.end();

/// Finds the traits of the moves of one position.
pub(in crate::engine) struct Traits<'a> {
    board: &'a Board,
    color: Color,
    home: Option<Cell>,
    target: Option<Cell>,
    siege: usize,
    unpinned: PieceSet,
}

impl<'a> Traits<'a> {
    pub fn new(board: &'a Board) -> Self {
        let color = board.turn();
        Self {
            board,
            color,
            home: board.queen_cell(color),
            target: board.queen_cell(!color),
            siege: board.crowd(!color),
            unpinned: board.unpinned(board.uncovered()),
        }
    }

    /// The traits that all the moves of a piece share.
    #[inline]
    pub fn of_piece(&self, piece: Piece) -> [usize; 3] {
        let mover = self.mover(piece);
        let danger = DANGER.at([mover, self.board.crowd(self.color)]);
        if self.board.in_hand().contains(piece) {
            let hand = self.board.in_hand() & PieceSet::of_color(self.color);
            // A placement leaves nothing and starts nowhere, so these slots hold the hand's size.
            return [LEAVES.at([mover, hand.len()]), STARTS.at([mover, 0, 0, 0]), danger];
        }
        let from = self.board.cell(piece);
        let range = Bearing::of(from, self.target).range as usize;
        let guards = Bearing::of(from, self.home).range == Range::Beside;
        let raised = self.board.raised().contains(piece);
        let starts = STARTS.at([mover, range, guards.into(), raised.into()]);
        [LEAVES.at([mover, self.contact(from)]), starts, danger]
    }

    #[inline]
    pub fn of_destination(&self, piece: Piece, to: Cell) -> [usize; 3] {
        let (mover, level) = (self.mover(piece), self.board.height(to).into());
        [
            JOINS.at([mover, self.contact(to)]),
            ATTACKS.at([mover, Bearing::of(to, self.target).range as usize, level, self.siege]),
            DEFENDS.at([mover, Bearing::of(to, self.home).range as usize, level]),
        ]
    }

    #[inline]
    fn mover(&self, piece: Piece) -> usize {
        let moved = !self.board.in_hand().contains(piece);
        3 * piece.bug() as usize + usize::from(moved) + usize::from(piece.color() != self.color)
    }

    #[inline]
    fn contact(&self, cell: Cell) -> usize {
        if let Some(piece) = self.board.only_neighbor(cell) {
            let (enemy, free) = (piece.color() != self.color, self.unpinned.contains(piece));
            return 16 + 4 * piece.bug() as usize + 2 * usize::from(enemy) + usize::from(free);
        }
        let count = |color| self.board.topped_by(cell, color).len().min(3);
        4 * count(self.color) + count(!self.color)
    }
}
