//! Lists the legal moves: placements, then walks, then throws.

use super::move_list::{MoveList, PackedMove};
use super::sides::Sides;
use super::{Board, Cell, ORIGIN};
use crate::rules::{Bug, Color, PieceSet, RuleSet};

impl Board {
    /// [`generate`](Self::generate), for callers that have no list to reuse.
    pub fn legal_moves(&mut self) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        moves
    }

    /// Fills the list with each legal move once: a pass if it is forced, and nothing if a queen
    /// is surrounded. It lifts pieces to try them, and leaves the board as it found it.
    pub fn generate(&mut self, moves: &mut MoveList) {
        moves.clear();
        if Color::ALL.into_iter().any(|color| self.is_surrounded(color)) {
            return;
        }
        let own = PieceSet::of_color(self.turn());
        self.placements(self.placeable(self.in_hand & own), moves);
        if !(self.in_hand & own).has(Bug::Queen) {
            let awake = (self.uncovered & own) - self.resting;
            let start = moves.count();
            self.walks(self.unpinned(awake), moves);
            if self.uncovered.has(Bug::Pillbug) {
                self.throws(awake - self.raised, start, moves);
            }
        }
        moves.push_if(moves.count() == 0, PackedMove::PASS);
    }

    fn placeable(&self, hand: PieceSet) -> PieceSet {
        const QUEENS: PieceSet = PieceSet::of_bug(Bug::Queen);
        match self.ply / 2 + 1 {
            1 if self.rules == RuleSet::Tournament => hand.first_of_each_kind() - QUEENS,
            4.. if hand.has(Bug::Queen) => hand & QUEENS,
            _ => hand.first_of_each_kind(),
        }
    }

    /// Finds the cells for one piece, and copies them for the others. The list is empty so far.
    fn placements(&self, pieces: PieceSet, moves: &mut MoveList) {
        let mut pieces = pieces.iter();
        let Some(piece) = pieces.next() else { return };
        match self.ply {
            0 => moves.push(PackedMove::new(piece, ORIGIN)),
            1 => self.steps(piece, ORIGIN, Sides::ALL, moves),
            _ => self.placement_cells(self.turn(), |to, open| {
                moves.push_if(open, PackedMove::new(piece, to));
            }),
        }
        let count = moves.count();
        pieces.for_each(|other| moves.repeat_for(other, count));
    }

    /// Visits candidates for a side's next piece, and says `true` once for each cell that is open
    /// to it. The verdict is passed on, so that the visitor need not branch on it.
    #[inline]
    pub fn placement_cells(&self, color: Color, mut visit: impl FnMut(Cell, bool)) {
        for friend in (self.uncovered & PieceSet::of_color(color)).iter() {
            let cell = self.cell(friend);
            let around = self.around[cell];
            for side in (Sides::ALL - around.occupied() - around.topped_by(!color).beside()).iter()
            {
                let to = cell.neighbor(side);
                visit(to, self.around[to].admits(color, side));
            }
        }
    }

    /// Adds the throws that are not yet among the moves from index `start` on.
    fn throws(&self, able: PieceSet, start: usize, moves: &mut MoveList) {
        const THROWERS: [PieceSet; 2] =
            [PieceSet::of_bug(Bug::Pillbug), PieceSet::of_bug(Bug::Mosquito)];
        for thrower in (able & (THROWERS[0] | THROWERS[1])).iter() {
            let over = self.cell(thrower);
            let occupied = self.occupied(over);
            if thrower.bug() == Bug::Mosquito && !self.tops(over, occupied).has(Bug::Pillbug) {
                continue;
            }
            let open = Sides::ALL - self.gates_aloft(over, 1);
            let loads = self.tops(over, occupied & open) - self.raised - self.resting;
            let newer = moves.count();
            for load in self.unpinned(loads).iter() {
                self.steps(load, over, open - occupied, moves);
            }
            moves.drop_repeats(start, newer);
        }
    }
}
