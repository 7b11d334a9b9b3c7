//! Where each bug can go by itself.

use super::around::Traits;
use super::grid::{Cell, CellSet};
use super::move_list::{MoveList, PackedMove};
use super::sides::Sides;
use super::{Board, ORIGIN};
use crate::rules::{Bug, Piece, PieceSet, RuleSet};

impl Board {
    /// Fills the list with the walks of an unpinned piece, whoever's turn it is.
    pub fn walks_of(&mut self, piece: Piece, moves: &mut MoveList) {
        moves.clear();
        self.walks(PieceSet::only(piece), moves);
    }

    /// Whether a piece is an ant, or a mosquito that can move as one.
    pub fn walks_as_ant(&self, piece: Piece) -> bool {
        let cell = self.cell(piece);
        match piece.bug() {
            Bug::Mosquito if !self.raised.contains(piece) => {
                self.tops(cell, self.occupied(cell)).has(Bug::Ant)
            }
            bug => bug == Bug::Ant,
        }
    }

    /// Adds the walks of pieces that are free to move.
    pub(super) fn walks(&mut self, free: PieceSet, moves: &mut MoveList) {
        for piece in free.iter() {
            let from = self.cell(piece);
            match piece.bug() {
                Bug::Queen | Bug::Pillbug => self.queen(piece, from, moves),
                Bug::Beetle => self.beetle(piece, from, moves),
                Bug::Spider => self.spider(piece, from, moves),
                Bug::Grasshopper => self.grasshopper(piece, from, moves),
                Bug::Ant => self.ant(piece, from, moves),
                Bug::Mosquito => self.mosquito(piece, from, moves),
                Bug::Ladybug => self.ladybug(piece, from, moves),
            }
        }
    }

    /// Adds a move to each of these sides of a cell.
    pub(super) fn steps(&self, piece: Piece, cell: Cell, sides: Sides, moves: &mut MoveList) {
        sides.iter().for_each(|side| moves.push(PackedMove::new(piece, cell.neighbor(side))));
    }

    /// The top pieces on these occupied sides of a cell.
    pub fn tops(&self, cell: Cell, sides: Sides) -> PieceSet {
        sides.iter().map(|side| self.top(cell.neighbor(side))).collect()
    }

    /// The sides on which two stacks block a step between this cell, with `level` pieces under
    /// the mover, and the next. Single pieces block only slides, so there is seldom any to check.
    #[inline]
    pub(super) fn gates_aloft(&self, cell: Cell, level: u8) -> Sides {
        let suspects = self.around[cell].stacked().between();
        if suspects.is_empty() { Sides::NONE } else { self.gates_among(suspects, cell, level) }
    }

    #[cold]
    fn gates_among(&self, suspects: Sides, cell: Cell, level: u8) -> Sides {
        let height = |side| self.height(cell.neighbor(side));
        suspects
            .iter()
            .filter(|&side| {
                height(side.turned(1)).min(height(side.turned(5))) > level.max(height(side))
            })
            .fold(Sides::NONE, |gates, side| gates | side.alone())
    }

    fn queen(&self, piece: Piece, from: Cell, moves: &mut MoveList) {
        self.steps(piece, from, self.occupied(from).slides(), moves);
    }

    fn beetle(&self, piece: Piece, from: Cell, moves: &mut MoveList) {
        let (occupied, level) = (self.occupied(from), self.height(from) - 1);
        let sides = match (self.rules, level) {
            (RuleSet::Classic, 0) => occupied | occupied.beside(),
            (RuleSet::Classic, _) => Sides::ALL,
            (RuleSet::Tournament, 0) => (occupied | occupied.slides()) - self.gates_aloft(from, 0),
            (RuleSet::Tournament, _) => Sides::ALL - self.gates_aloft(from, level),
        };
        self.steps(piece, from, sides, moves);
    }

    fn grasshopper(&self, piece: Piece, from: Cell, moves: &mut MoveList) {
        for side in self.occupied(from).iter() {
            let mut to = from.neighbor(side).neighbor(side);
            while self.height(to) > 0 {
                to = to.neighbor(side);
            }
            moves.push(PackedMove::new(piece, to));
        }
    }

    fn spider(&mut self, piece: Piece, from: Cell, moves: &mut MoveList) {
        let start = moves.count();
        self.around.toggle(from, Traits::OCCUPIED);
        for first in self.occupied(from).slides().iter() {
            let a = from.neighbor(first);
            for second in (self.occupied(a).slides() - first.opposite().alone()).iter() {
                let b = a.neighbor(second);
                for third in (self.occupied(b).slides() - second.opposite().alone()).iter() {
                    let to = b.neighbor(third);
                    if to != from {
                        moves.push_new(start, PackedMove::new(piece, to));
                    }
                }
            }
        }
        self.around.toggle(from, Traits::OCCUPIED);
    }

    /// Follows the wall once round, instead of searching. Pieces and the gates between them form
    /// one connected wall, so all that an ant can reach lies on a single loop along it. The loop
    /// passes a cell twice only in a corridor, once along each side.
    fn ant(&mut self, piece: Piece, from: Cell, moves: &mut MoveList) {
        let Some(exit) = self.occupied(from).wall_exits().first() else { return };
        let start = moves.count();
        self.around.toggle(from, Traits::OCCUPIED);
        let mut step = exit.offset();
        let mut cell = from.shifted(step);
        loop {
            let occupied = self.occupied(cell);
            let only_exit = occupied.only_wall_exit();
            if only_exit != ORIGIN {
                if cell == from {
                    break;
                }
                moves.push(PackedMove::new(piece, cell));
                step = only_exit;
            } else {
                // Keeping to the same wall is a turn of one sixth anticlockwise.
                let mut exits = occupied.wall_exits().iter();
                let Some(onward) = exits.find(|side| side.turned(1).offset() == step) else {
                    break;
                };
                if cell != from {
                    moves.push_new(start, PackedMove::new(piece, cell));
                } else if onward == exit {
                    break;
                }
                step = onward.offset();
            }
            cell = cell.shifted(step);
        }
        self.around.toggle(from, Traits::OCCUPIED);
    }

    fn ladybug(&self, piece: Piece, from: Cell, moves: &mut MoveList) {
        let mut perches = PieceSet::NONE;
        for side in (self.occupied(from) - self.gates_aloft(from, 0)).iter() {
            let first = from.neighbor(side);
            let onward = self.occupied(first) - self.gates_aloft(first, self.height(first));
            perches = perches | self.tops(first, onward);
        }
        // Left on the board, the ladybug keeps itself from landing where it started.
        let mut seen = CellSet::default();
        for perch in (perches - PieceSet::only(piece)).iter() {
            let cell = self.cell(perch);
            let closed = self.occupied(cell) | self.gates_aloft(cell, self.height(cell));
            for to in (Sides::ALL - closed).iter().map(|side| cell.neighbor(side)) {
                moves.push_if(seen.insert(to), PackedMove::new(piece, to));
            }
        }
    }

    fn mosquito(&mut self, piece: Piece, from: Cell, moves: &mut MoveList) {
        if self.raised.contains(piece) {
            return self.beetle(piece, from, moves);
        }
        let touched = self.tops(from, self.occupied(from));
        let start = moves.count();
        // An ant reaches all that a spider, queen or pillbug does.
        if touched.has(Bug::Ant) {
            self.ant(piece, from, moves);
        } else {
            if touched.has(Bug::Spider) {
                self.spider(piece, from, moves);
            }
            if touched.has(Bug::Queen) || touched.has(Bug::Pillbug) {
                self.also(Self::queen, piece, start, moves);
            }
        }
        if touched.has(Bug::Beetle) {
            self.also(Self::beetle, piece, start, moves);
        }
        if touched.has(Bug::Grasshopper) {
            self.also(Self::grasshopper, piece, start, moves);
        }
        if touched.has(Bug::Ladybug) {
            self.also(Self::ladybug, piece, start, moves);
        }
    }

    /// Adds the moves of a gait that the piece does not yet have, from index `start` on.
    fn also(
        &self,
        gait: impl Fn(&Self, Piece, Cell, &mut MoveList),
        piece: Piece,
        start: usize,
        moves: &mut MoveList,
    ) {
        let newer = moves.count();
        gait(self, piece, self.cell(piece), moves);
        moves.drop_repeats(start, newer);
    }
}
