//! Finds a side's features on a board.

use super::{
    BORROWED, DEFENCE, DROP, GUARD, HAND, MOBILITY, OFFENCE, PIN, QUEEN, RESERVE, SIEGE, State,
    THROWER,
};
use crate::engine::eval::bearing::{Bearing, Range};
use crate::rules::board::{Board, Cell, MoveList, Sides};
use crate::rules::{Bug, Color, Piece, PieceSet};

/// Calls `note` with each feature of a side. `unpinned` holds both sides' liftable pieces.
#[inline]
pub(in crate::engine) fn of_side(
    board: &mut Board,
    color: Color,
    unpinned: PieceSet,
    scratch: &mut MoveList,
    note: impl FnMut(usize),
) {
    let mut survey = Survey {
        home: board.queen_cell(color),
        target: board.queen_cell(!color),
        board,
        color,
        unpinned,
        note,
        reached: Sides::NONE,
        attackers: 0,
        guards: 0,
    };
    let own = PieceSet::of_color(color);
    for piece in (survey.board.covered() & own).iter() {
        survey.piece(piece, State::Covered);
    }
    for piece in ((survey.board.uncovered() & own) - unpinned).iter() {
        survey.piece(piece, State::Pinned);
    }
    for piece in (unpinned & own).iter() {
        survey.liftable(piece, scratch);
    }
    survey.throwers();
    survey.reserve();
    survey.queens();
}

struct Survey<'a, F> {
    board: &'a mut Board,
    color: Color,
    home: Option<Cell>,
    target: Option<Cell>,
    unpinned: PieceSet,
    note: F,
    /// The free sides of the other queen that an attacker can move to.
    reached: Sides,
    /// The pieces that can add to the other queen's neighbours.
    attackers: usize,
    /// The pieces that can take away from their own queen's neighbours.
    guards: usize,
}

impl<F: FnMut(usize)> Survey<'_, F> {
    #[inline]
    fn piece(&mut self, piece: Piece, state: State) {
        let (cell, bug) = (self.board.cell(piece), piece.bug() as usize);
        let range = Bearing::of(cell, self.target).range;
        (self.note)(OFFENCE.at([bug, state as usize, range as usize]));
        let range = Bearing::of(cell, self.home).range;
        if piece.bug() == Bug::Queen {
            let ring = self.board.occupied(cell);
            (self.note)(QUEEN.at([state as usize, ring.len(), ring.runs().into()]));
        } else if range < Range::Three {
            (self.note)(DEFENCE.at([bug, state as usize, range as usize]));
        }
    }

    fn liftable(&mut self, piece: Piece, walks: &mut MoveList) {
        let Some((mobility, reach)) = self.prospects(piece, walks) else {
            return self.piece(piece, State::Stuck);
        };
        let (cell, bug) = (self.board.cell(piece), piece.bug() as usize);
        (self.note)(MOBILITY.at([bug, mobility as usize]));
        let raised = self.board.raised().contains(piece);
        let fills = |queen| !raised && Bearing::of(cell, queen).range == Range::Beside;
        if !reach.is_empty() && !fills(self.target) {
            self.reached = self.reached | reach;
            self.attackers += 1;
        }
        self.guards += usize::from(fills(self.home));
        if raised {
            return self.piece(piece, State::Raised);
        }
        self.piece(piece, if reach.is_empty() { State::Free } else { State::Attacking });
        if let Some(pinned) = self.board.only_neighbor(cell) {
            let enemy = pinned.color() != self.color;
            (self.note)(PIN.at([bug, enemy.into(), pinned.bug() as usize]));
        }
    }

    /// The logarithm of a piece's number of moves, if it has any, and the free sides of the other
    /// queen that they reach. An ant's long walk is left out: it gets wherever a slide leads in.
    fn prospects(&mut self, piece: Piece, walks: &mut MoveList) -> Option<(u32, Sides)> {
        let free = self.target.map_or(Sides::NONE, |queen| Sides::ALL - self.board.occupied(queen));
        if self.board.walks_as_ant(piece) {
            let open = |cell| !self.board.occupied(cell).slides().is_empty();
            if open(self.board.cell(piece)) {
                let entries = free
                    .iter()
                    .filter(|&side| self.target.is_some_and(|queen| open(queen.neighbor(side))));
                return Some((u32::MAX, entries.fold(Sides::NONE, |all, side| all | side.alone())));
            }
        }
        self.board.walks_of(piece, walks);
        let sides = walks.iter().map(|mv| Bearing::of(mv.to(), self.target).side);
        Some((walks.len().checked_ilog2()?, sides.fold(Sides::NONE, |all, side| all | side) & free))
    }

    fn throwers(&mut self) {
        let grounded = self.board.uncovered() - self.board.raised();
        let [pillbug, mosquito] =
            [Bug::Pillbug, Bug::Mosquito].map(|bug| Piece::first(self.color, bug));
        if grounded.contains(pillbug) {
            self.thrower(self.board.cell(pillbug));
        }
        if grounded.contains(mosquito) {
            let cell = self.board.cell(mosquito);
            let touched = self.board.tops(cell, self.board.occupied(cell));
            let free = self.unpinned.contains(mosquito);
            for piece in touched.iter() {
                (self.note)(BORROWED.at([piece.bug() as usize, free.into()]));
            }
            if touched.has(Bug::Pillbug) {
                self.thrower(cell);
            }
        }
    }

    fn thrower(&mut self, cell: Cell) {
        for color in Color::ALL {
            let Some(queen) = self.board.queen_cell(color) else { continue };
            let side = Bearing::of(queen, Some(cell)).side;
            if !side.is_empty() {
                let liftable = self.unpinned.contains(Piece::first(color, Bug::Queen));
                let away = Sides::ALL - self.board.occupied(cell) - side.beside();
                let enemy = color != self.color;
                (self.note)(THROWER.at([enemy.into(), liftable.into(), away.len()]));
            }
        }
    }

    fn reserve(&mut self) {
        let hand = self.board.in_hand() & PieceSet::of_color(self.color);
        if hand == PieceSet::NONE {
            return;
        }
        let mut cells = 0;
        self.board.placement_cells(self.color, |_, open| cells += usize::from(open));
        (self.note)(RESERVE.at([cells, hand.len() / 3]));
        for piece in hand.first_of_each_kind().iter() {
            (self.note)(HAND.at([piece.bug() as usize, cells]));
        }
        // Only with a friend on top of the other queen can a piece be placed beside her.
        if let Some(queen) = self.target
            && self.board.top(queen).color() == self.color
        {
            let free = Sides::ALL - self.board.occupied(queen);
            let open = |&cell: &Cell| self.board.topped_by(cell, !self.color).is_empty();
            let drops = free.iter().map(|side| queen.neighbor(side)).filter(open).count();
            (self.note)(DROP.at([free.len(), drops]));
        }
    }

    fn queens(&mut self) {
        (self.note)(GUARD.at([self.board.crowd(self.color), self.guards]));
        if let Some(queen) = self.target {
            let free = Sides::ALL - self.board.occupied(queen);
            (self.note)(SIEGE.at([free.len(), (free - self.reached).len(), self.attackers]));
        }
    }
}
