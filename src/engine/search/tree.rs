//! Alpha-beta below the root, which looks deep at promising moves and briefly at the rest.

use super::order::{Order, Ranked, select};
use super::table::{Entry, Table};
use super::{MAX_DEPTH, Search};
use crate::engine::budget::{Budget, Spent};
use crate::engine::eval::Weights;
use crate::engine::score::{LOGIT, Score, WIN, is_decisive};
use crate::engine::solver::win_in_one;
use crate::rules::board::{Board, MoveList, PackedMove};
use crate::rules::{Color, Game};

const MAX_PLY: usize = 2 * MAX_DEPTH as usize;
/// How many plies back a repetition is looked for.
const MEMORY: usize = 64;
/// How much the estimate is taken to fall at most with each ply that is left.
const MARGIN: Score = 2 * LOGIT / 5;

/// One thread's search.
pub(super) struct Tree<'a> {
    pub budget: Budget<'a>,
    board: Board,
    weights: &'a Weights,
    table: &'a Table,
    /// What a draw is worth to White.
    draw: Score,
    /// The hashes of the positions before this one, in the game and then in the search.
    path: Vec<u64>,
    order: Order,
    scratch: MoveList,
    /// A list for each ply, kept for its memory.
    lists: Vec<Vec<Ranked>>,
}

/// The scores that would make a difference: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// The window that only asks whether a score is above `alpha`.
    fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl<'a> Tree<'a> {
    pub fn new(search: &Search<'a>, game: &Game, budget: Budget<'a>) -> Self {
        Self {
            budget,
            board: game.board(),
            weights: search.weights,
            table: search.table,
            draw: if game.turn() == Color::White { -search.contempt } else { search.contempt },
            path: game.recent_hashes(),
            order: Order::new(MAX_PLY),
            scratch: MoveList::new(),
            lists: vec![Vec::new(); MAX_PLY],
        }
    }

    /// The score of the move that is tried `index`th. All but the first are expected to fail,
    /// which a shallower search with a closed window shows cheaply.
    pub fn try_move(
        &mut self,
        mv: PackedMove,
        index: usize,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> Result<Score, Spent> {
        if index > 0 {
            let closed = Window::above(window.alpha);
            let cut = reduction(depth, index, window.is_open());
            let mut score = self.after(mv, closed, depth - 1 - cut, ply)?;
            if score > window.alpha && cut > 0 {
                score = self.after(mv, closed, depth - 1, ply)?;
            }
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        self.after(mv, window, depth - 1, ply)
    }

    /// The score, for the side that plays it, of the position after a move.
    fn after(
        &mut self,
        mv: PackedMove,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> Result<Score, Spent> {
        self.budget.spend()?;
        self.path.push(self.board.hash());
        let undo = self.board.make(mv);
        let score = match self.verdict(ply + 1) {
            Some(score) => Ok(score),
            None => self.search(window.flipped(), depth, ply + 1, mv),
        };
        self.board.unmake(undo);
        self.path.pop();
        Ok(-score?)
    }

    /// The score, if the game is over or is one move from it. A position that comes a second
    /// time counts as drawn, since whoever wanted that can bring it about again.
    fn verdict(&mut self, ply: usize) -> Option<Score> {
        let (color, hash) = (self.board.turn(), self.board.hash());
        let draw = if color == Color::White { self.draw } else { -self.draw };
        let win = WIN - ply as Score;
        match (self.board.is_surrounded(color), self.board.is_surrounded(!color)) {
            (true, true) => Some(draw),
            (true, false) => Some(-win),
            (false, true) => Some(win),
            _ if win_in_one(&mut self.board, &mut self.scratch).is_some() => Some(win - 1),
            _ => {
                self.path[self.path.len().saturating_sub(MEMORY)..].contains(&hash).then_some(draw)
            }
        }
    }

    fn search(
        &mut self,
        window: Window,
        depth: i32,
        ply: usize,
        last: PackedMove,
    ) -> Result<Score, Spent> {
        if depth <= 0 || ply >= MAX_PLY {
            return Ok(self.weights.evaluate(&mut self.board, &mut self.scratch));
        }
        let known = self.table.get(self.board.hash(), ply as i32);
        if !window.is_open() {
            if let Some(Entry { score, at_least, at_most, .. }) =
                known.filter(|it| it.depth >= depth)
                && if score >= window.beta { at_least } else { at_most }
            {
                return Ok(score);
            }
            if let Some(score) = self.stands_well(window.beta, depth, ply, last)? {
                return Ok(score);
            }
        }
        let mut moves = std::mem::take(&mut self.lists[ply]);
        self.board.generate(&mut self.scratch);
        let hints = (known.map(|entry| entry.best), ply);
        self.order.rank(self.weights, &self.board, &self.scratch, hints, &mut moves);
        let entry = self.best_of(&mut moves, window, depth, ply);
        self.lists[ply] = moves;
        self.table.put(self.board.hash(), ply as i32, entry?);
        Ok(entry?.score)
    }

    /// A score of `beta` or more, if the position is so good that no move needs trying: it is far
    /// ahead near the leaves, or stays ahead after a pass.
    fn stands_well(
        &mut self,
        beta: Score,
        depth: i32,
        ply: usize,
        last: PackedMove,
    ) -> Result<Option<Score>, Spent> {
        if is_decisive(beta) {
            return Ok(None);
        }
        let estimate = self.weights.evaluate(&mut self.board, &mut self.scratch);
        if depth <= 4 && estimate - depth * MARGIN >= beta {
            return Ok(Some(estimate));
        }
        if depth < 2 || estimate < beta || last == PackedMove::PASS {
            return Ok(None);
        }
        let score =
            self.after(PackedMove::PASS, Window::above(beta - 1), depth - 3 - depth / 4, ply)?;
        Ok((score >= beta).then_some(if is_decisive(score) { beta } else { score }))
    }

    fn best_of(
        &mut self,
        moves: &mut [Ranked],
        mut window: Window,
        depth: i32,
        ply: usize,
    ) -> Result<Entry, Spent> {
        let mut entry =
            Entry { best: PackedMove::PASS, score: -WIN, depth, at_least: false, at_most: true };
        let enough = if window.is_open() { usize::MAX } else { (4 + 3 * depth * depth) as usize };
        for index in 0.. {
            // While every move so far loses, the rest must be tried too.
            if index >= enough && !is_decisive(entry.score) {
                break;
            }
            let Some(mv) = select(moves, index) else { break };
            let score = self.try_move(mv, index, window, depth, ply)?;
            if score > entry.score {
                (entry.best, entry.score) = (mv, score);
            }
            if score > window.alpha {
                (window.alpha, entry.at_least) = (score, true);
            }
            if score >= window.beta {
                entry.at_most = false;
                self.order.reward(self.board.turn(), mv, &moves[..index], depth, ply);
                break;
            }
        }
        Ok(entry)
    }
}

/// How many plies less a late move is searched. It grows with the logarithms of both numbers.
fn reduction(depth: i32, index: usize, open: bool) -> i32 {
    if depth < 2 {
        return 0;
    }
    let halves = |number: usize| (number * number).ilog2() as i32;
    let cut = halves(depth as usize) * halves(index + 1) / 16 - i32::from(open);
    cut.clamp(0, depth - 1)
}
