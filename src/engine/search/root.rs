//! One thread's passes over the moves to choose from.

use super::tree::Tree;
use super::window::Window;
use super::{Candidate, Search};
use crate::engine::budget::{Budget, Spent};
use crate::engine::score::{Score, WIN, is_decisive};
use crate::rules::Game;
use crate::rules::board::PackedMove;

pub(super) struct Root<'a> {
    tree: Tree<'a>,
    /// The best so far comes first.
    candidates: Vec<Candidate>,
    /// The score of the first candidate, without its bias.
    score: Score,
    /// The scores of the last two passes that were finished, the later last.
    finished: [Score; 2],
    draw: Score,
}

impl<'a> Root<'a> {
    pub fn new(search: &Search<'a>, game: &Game, candidates: Vec<Candidate>) -> Self {
        let tree = Tree::new(search, game, Budget::UNLIMITED);
        Self { tree, candidates, score: 0, finished: [0; 2], draw: -search.contempt }
    }

    /// Searches one ply, and then the depths from `first` to `last` while the budget lasts.
    pub fn deepen(&mut self, first: u8, last: u8, budget: Budget<'a>) -> (PackedMove, Score) {
        for depth in std::iter::once(1).chain(first..=last).map(i32::from) {
            // An ending that lies well within the depth will not change any more.
            if self.iterate(depth).is_err() || 2 * (WIN - self.score.abs()) <= depth + 1 {
                break;
            }
            if depth == 1 {
                self.tree.budget = budget;
            }
        }
        (self.candidates[0].mv, self.score)
    }

    /// The mean of the last two passes, because odd depths favour the side to move and even ones
    /// the other.
    pub fn mean_score(&self) -> Score {
        let [earlier, later] = self.finished;
        if is_decisive(earlier) || is_decisive(later) { later } else { earlier.midpoint(later) }
    }

    /// A move takes the lead as soon as it proves better, so an unfinished pass counts too.
    fn iterate(&mut self, depth: i32) -> Result<(), Spent> {
        let shifted = |score, by| if is_decisive(score) { score } else { score + by };
        let mut best = -WIN;
        for index in 0..self.candidates.len() {
            let Candidate { mv, bias, draws } = self.candidates[index];
            let window = Window { alpha: shifted(best, -bias), beta: WIN };
            let score =
                if draws { self.draw } else { self.tree.try_move(mv, index, window, depth, 0)? };
            if score > window.alpha {
                (best, self.score) = (shifted(score, bias), score);
                self.candidates[..=index].rotate_right(1);
            }
        }
        self.finished = [if depth == 1 { self.score } else { self.finished[1] }, self.score];
        Ok(())
    }
}
