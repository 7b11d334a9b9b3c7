//! Finds a good move by searching one ply deeper at a time.

mod estimates;
mod order;
mod pruning;
mod root;
mod table;
mod tree;
mod window;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use root::Root;
pub(super) use table::TranspositionTable;

use super::budget::Budget;
use super::eval::Weights;
use super::score::{LOGIT, Score};
use crate::rules::board::PackedMove;
use crate::rules::{Ending, Game, Move};

pub(super) const MAX_DEPTH: u8 = 60;

/// A move that the search may choose.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: PackedMove,
    /// Added to its score, to vary the choice. Wins and losses are left as they are.
    pub bias: Score,
    /// It ends the game by the exact repetition rule, which the search below does not know.
    draws: bool,
}

/// The chosen move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub mv: Move,
    pub score: Score,
    /// Steadier than `score`, for comparing one position with another.
    pub mean_score: Score,
}

/// How to search.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub weights: &'a Weights,
    pub table: &'a TranspositionTable,
    /// For each thread. The first ply is searched whatever it costs.
    pub budget: Budget<'a>,
    pub depth: u8,
    pub threads: usize,
    /// How far behind the side to move must be to welcome a draw.
    pub contempt: Score,
}

impl<'a> Search<'a> {
    /// One thread at full strength.
    pub fn new(table: &'a TranspositionTable, budget: Budget<'a>) -> Self {
        let weights = Weights::shipped();
        Self { weights, table, budget, depth: MAX_DEPTH, threads: 1, contempt: LOGIT / 4 }
    }

    /// Every legal move, the most promising first.
    pub fn candidates(&self, game: &Game) -> Vec<Candidate> {
        if game.ending().is_some() {
            return Vec::new();
        }
        let mut board = game.board();
        let (moves, mut rated) = (board.legal_moves(), Vec::new());
        self.weights.rate_moves(&board, &moves, |mv, promise| rated.push((mv, promise)));
        rated.sort_by_key(|&(_, promise)| -promise);

        let mut trial = game.may_repeat().then(|| game.clone());
        let mut draws = |mv| {
            let trial = trial.as_mut()?;
            trial.play(game.unpack(mv)).ok()?;
            let ending = trial.ending();
            trial.undo();
            ending.filter(|ending| matches!(ending, Ending::Repetition(_)))
        };
        rated
            .into_iter()
            .map(|(mv, _)| Candidate { mv, bias: 0, draws: draws(mv).is_some() })
            .collect()
    }

    /// The best move, unless the game is over.
    pub fn best(&self, game: &Game) -> Option<Choice> {
        self.best_among(game, self.candidates(game))
    }

    /// The best move but `excluded`, if there is any.
    pub fn best_except(&self, game: &Game, excluded: Option<Move>) -> Option<Choice> {
        let mut candidates = self.candidates(game);
        candidates.retain(|candidate| Some(game.unpack(candidate.mv)) != excluded);
        self.best_among(game, candidates)
    }

    /// The best of some moves, with no time spent on a move that is forced.
    pub fn play(&self, game: &Game, candidates: Vec<Candidate>) -> Option<Move> {
        match candidates[..] {
            [only] => Some(game.unpack(only.mv)),
            _ => self.best_among(game, candidates).map(|choice| choice.mv),
        }
    }

    /// Extra threads search the same moves, and help only through the table that they fill.
    fn best_among(&self, game: &Game, candidates: Vec<Candidate>) -> Option<Choice> {
        candidates.first()?;
        let done = AtomicBool::new(false);
        thread::scope(|scope| {
            for helper in 1..self.threads {
                let mut root = Root::new(self, game, candidates.clone());
                let budget = self.budget.until(&done);
                // Starting at different depths keeps the threads out of step. If the system has
                // no thread to give, the search is only slower.
                let work = move || root.deepen(2 + helper as u8 % 2, MAX_DEPTH, budget);
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            let mut root = Root::new(self, game, candidates);
            let (mv, score) = root.deepen(2, self.depth, self.budget);
            done.store(true, Ordering::Relaxed);
            Some(Choice { mv: game.unpack(mv), score, mean_score: root.mean_score() })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::puzzle;
    use crate::engine::score::{MAX_ESTIMATE, is_decisive};
    use crate::notation::parse_game_string;
    use crate::rules::RuleSet;

    #[test]
    fn a_draw_by_a_mirror_image_is_taken_or_avoided_as_it_suits() {
        let moves = r"wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wA1 \wQ;bA1 bQ/;wA1 /wQ;bA1 bQ\;wA1 \wQ";
        let text = format!("Base;InProgress;Black[5];{moves}");
        let table = TranspositionTable::default();
        for (contempt, draws) in [(-MAX_ESTIMATE, true), (MAX_ESTIMATE, false)] {
            let mut game = parse_game_string(&text, RuleSet::Classic).unwrap();
            let search = Search { depth: 1, contempt, ..Search::new(&table, Budget::UNLIMITED) };
            game.play(search.best(&game).unwrap().mv).unwrap();
            assert_eq!(game.ending().is_some(), draws);
        }
    }

    #[test]
    fn a_short_win_is_found_without_the_solver() {
        let mut table = TranspositionTable::default();
        for puzzle in puzzle::all().iter().filter(|puzzle| puzzle.moves == 2).step_by(20) {
            table.reset(1 << 16);
            let search = Search { depth: 2, ..Search::new(&table, Budget::UNLIMITED) };
            let choice = search.best(&puzzle.game()).unwrap();
            assert!(is_decisive(choice.score), "{puzzle}");
            assert_eq!(Some(choice.mv), puzzle::winning_move(&puzzle.game(), 2));
        }
    }
}
