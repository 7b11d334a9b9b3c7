//! Finds puzzles in games from self-play.

use std::collections::HashMap;

use super::Played;
use crate::engine::budget::Budget;
use crate::engine::puzzle::{self, MAX_MOVES, Puzzle};
use crate::engine::score::is_decisive;
use crate::engine::solver::Solver;
use crate::notation::game_string;
use crate::rules::{Expansions, Game};

/// Longer games make crowded pictures, and long lines in the file.
const PLIES: std::ops::RangeInclusive<usize> = 14..=48;
/// With fewer moves to choose from, trying them all is quicker than thinking.
const MIN_CHOICE: usize = 20;
/// Keeps every answer about a puzzle quick.
const MAX_NODES: u64 = 150_000;

/// The puzzles found so far.
pub(crate) struct Mine {
    each: usize,
    /// How many have been found, by length and by whether they are of the base game.
    counts: HashMap<(u8, bool), usize>,
    found: Vec<Puzzle>,
    /// The positions of these, and of the puzzles that are built in.
    known: Vec<Game>,
}

impl Mine {
    /// Wants so many puzzles of each length, both for the base game and for expansions.
    pub fn new(each: usize) -> Self {
        let known = puzzle::all().iter().map(Puzzle::game).collect();
        Self { each, counts: HashMap::new(), found: Vec::new(), known }
    }

    /// The new puzzles, with ids that follow those built in.
    pub fn puzzles(self) -> Vec<Puzzle> {
        self.found
    }

    /// Takes at most one puzzle from a game, since its positions are much alike.
    pub fn dig(&mut self, played: &Played) {
        let (moves, variant) = (played.game.moves(), played.game.variant());
        if self.known.iter().any(|known| moves.starts_with(&known.moves()[..*PLIES.start()])) {
            return;
        }
        let mut game = Game::new(variant);
        for (&mv, thought) in moves.iter().zip(&played.thoughts) {
            let won = is_decisive(thought.score) && thought.score > 0;
            if won && PLIES.contains(&game.moves().len()) && self.take(&game).is_some() {
                return;
            }
            game.play_unchecked(mv);
        }
    }

    /// Keeps the position, if its length is still wanted and exactly one first move wins in time.
    fn take(&mut self, game: &Game) -> Option<()> {
        let mut solver = Solver::new(game, game.turn(), Budget::UNLIMITED.nodes(MAX_NODES));
        let (_, plies) = solver.quickest(puzzle::plies(MAX_MOVES)).ok()??;
        let moves = puzzle::moves(plies);
        let count =
            self.counts.entry((moves, game.variant().expansions == Expansions::NONE)).or_default();
        let choice = game.board().legal_moves();
        // In a win of even length, the loser has to make the last move.
        if *count >= self.each || choice.len() < MIN_CHOICE || plies != puzzle::plies(moves) {
            return None;
        }
        let wins = choice.iter().map(|&mv| solver.wins_after(mv, plies - 1).map(usize::from));
        if wins.sum::<Result<usize, _>>() != Ok(1)
            || game.may_repeat()
            || self.known.iter().any(|known| known.same_position(game))
        {
            return None;
        }
        *count += 1;
        let id = self.found.last().or(puzzle::all().last()).map_or(1, |last| last.id + 1);
        self.found.push(Puzzle { id, moves, game_string: game_string(game) });
        self.known.push(game.clone());
        Some(())
    }
}
