//! Alpha-beta below the root, which looks deep at promising moves and briefly at the rest.

use super::estimates::Estimates;
use super::order::{Order, Ranked, select};
use super::table::{Entry, TranspositionTable};
use super::window::Window;
use super::{MAX_DEPTH, Search, pruning};
use crate::engine::budget::{Budget, Spent};
use crate::engine::eval::Weights;
use crate::engine::score::{Score, WIN, is_decisive};
use crate::engine::solver::win_in_one;
use crate::rules::board::{Board, MoveList, PackedMove};
use crate::rules::{Color, Game};

/// How many of the game's repeated positions are watched for.
const MEMORY: usize = 32;

/// One thread's search.
pub(super) struct Tree<'a> {
    pub budget: Budget<'a>,
    board: Board,
    weights: &'a Weights,
    table: &'a TranspositionTable,
    /// What a draw is worth to White.
    draw: Score,
    /// The hashes of the positions that the game has had twice, and of those on the way here.
    path: Vec<u64>,
    order: Order,
    estimates: Estimates,
    scratch: MoveList,
    /// A list for each ply, kept for its memory.
    lists: Vec<Vec<Ranked>>,
}

impl<'a> Tree<'a> {
    pub fn new(search: &Search<'a>, game: &Game, budget: Budget<'a>) -> Self {
        Self {
            budget,
            board: game.board(),
            weights: search.weights,
            table: search.table,
            draw: if game.turn() == Color::White { -search.contempt } else { search.contempt },
            path: game.repeated_hashes().into_iter().take(MEMORY).collect(),
            order: Order::new(MAX_DEPTH.into()),
            estimates: Estimates::new(),
            scratch: MoveList::new(),
            lists: vec![Vec::new(); MAX_DEPTH.into()],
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
            let cut = pruning::reduction(depth, index, window.is_open());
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

    /// The score, if the game is over or is one move from it. A position that the search
    /// comes back to counts as drawn, since whoever wanted that can bring it about again.
    fn verdict(&mut self, ply: usize) -> Option<Score> {
        let (color, hash) = (self.board.turn(), self.board.hash());
        let draw = if color == Color::White { self.draw } else { -self.draw };
        let win = WIN - ply as Score;
        match (self.board.is_surrounded(color), self.board.is_surrounded(!color)) {
            (true, true) => Some(draw),
            (true, false) => Some(-win),
            (false, true) => Some(win),
            _ if win_in_one(&mut self.board, &mut self.scratch).is_some() => Some(win - 1),
            _ => self.path.contains(&hash).then_some(draw),
        }
    }

    fn estimate(&mut self) -> Score {
        self.estimates
            .get(self.board.hash(), || self.weights.evaluate(&mut self.board, &mut self.scratch))
    }

    fn search(
        &mut self,
        window: Window,
        depth: i32,
        ply: usize,
        last: PackedMove,
    ) -> Result<Score, Spent> {
        if depth <= 0 {
            return Ok(self.estimate());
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
        let estimate = self.estimate();
        if pruning::is_far_ahead(estimate - beta, depth) {
            return Ok(Some(estimate));
        }
        if depth < 2 || estimate < beta || last == PackedMove::PASS {
            return Ok(None);
        }
        let score = self.after(
            PackedMove::PASS,
            Window::above(beta - 1),
            pruning::depth_after_pass(depth),
            ply,
        )?;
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
        let enough = if window.is_open() { usize::MAX } else { pruning::enough_moves(depth) };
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
