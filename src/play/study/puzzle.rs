//! Solving a puzzle, against the longest defence.

use serde::{Deserialize, Serialize};

use super::{Line, LineKind};
use crate::engine::puzzle::{MAX_MOVES, PuzzleId, best_defence, still_wins, winning_move};
use crate::play::mover_of;
use crate::rules::{Color, Ending, Game, Move};

/// One person's go at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    /// The solver wins in so many of their own moves.
    pub moves: u8,
    pub credit: Credit,
    /// Unset for a position from a review.
    pub puzzle: Option<PuzzleId>,
}

impl LineKind for Attempt {
    const NAME: &str = "puzzle";
}

/// What solving the puzzle is still worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Credit {
    Full,
    /// It counts as solved, and leaves the streak as it is.
    Hinted,
    /// It was failed or had before, or is practice from a review.
    None,
}

/// A person's record at puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub current: u32,
    pub best: u32,
    pub solved: u32,
}

impl Streak {
    pub fn solve(&mut self, credit: Credit) {
        self.solved += u32::from(credit != Credit::None);
        self.current += u32::from(credit == Credit::Full);
        self.best = self.best.max(self.current);
    }

    pub fn fail(&mut self, credit: Credit) {
        if credit != Credit::None {
            self.current = 0;
        }
    }

    /// How many moves the next puzzle should take, for someone who does not say.
    pub fn difficulty(self) -> u8 {
        match self.current {
            0..3 => 1,
            3..8 => 2,
            _ => MAX_MOVES,
        }
    }
}

/// A puzzle as it stands. Its methods search exhaustively, so they do not belong on async threads.
#[derive(Clone)]
pub(crate) struct PuzzleState {
    pub game: Game,
    pub solver: Color,
    pub moves_left: u8,
}

impl PuzzleState {
    pub fn of(line: &Line<Attempt>) -> Self {
        let used = u8::try_from(line.tried().len().div_ceil(2)).unwrap_or(u8::MAX);
        let moves_left = line.kind.moves.saturating_sub(used);
        Self { game: line.game.clone(), solver: mover_of(line.base), moves_left }
    }

    pub fn winning_move(&self) -> Option<Move> {
        winning_move(&self.game, self.moves_left)
    }

    /// The puzzle at the solver's next choice or at its end, or `None` if the move lets the win go.
    pub fn after(mut self, mv: Move) -> Option<Self> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        self.game.play(mv).ok()?;
        if self.game.ending().is_none() && still_wins(&self.game, self.moves_left) {
            let defence = best_defence(&self.game, self.moves_left)?;
            self.game.play(defence).ok()?;
            match self.game.legal_moves()[..] {
                [] => {}
                [Move::Pass] => return self.after(Move::Pass),
                _ => return Some(self),
            }
        }
        (self.game.ending().and_then(Ending::winner) == Some(self.solver)).then_some(self)
    }

    pub fn solved(mut self) -> Option<Self> {
        while self.game.ending().is_none() {
            let mv = self.winning_move()?;
            self = self.after(mv)?;
        }
        Some(self)
    }
}
