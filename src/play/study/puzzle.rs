//! Solving a puzzle, against the longest defence.

use serde::{Deserialize, Serialize};

use super::{Line, LineKind};
use crate::engine::puzzle::{
    MAX_MOVES, Puzzle, PuzzleId, best_defence, refutation, still_wins, winning_move,
};
use crate::play::{MessageId, mover_of, wire};
use crate::rules::{Color, Ending, Expansions, Game, Move};

/// One person's go at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    /// The solver wins in so many of their own moves.
    pub moves: u8,
    pub credit: Credit,
    /// Unset for a win that was missed in a game.
    pub puzzle: Option<PuzzleId>,
    /// For the next puzzle too.
    #[serde(default)]
    pub bugs: PuzzleBugs,
    /// The message that it was opened from.
    #[serde(default)]
    pub post: Option<MessageId>,
}

impl Attempt {
    /// At a position that is not from the collection.
    pub fn new(moves: u8, credit: Credit) -> Self {
        Self { moves, credit, puzzle: None, bugs: PuzzleBugs::Known, post: None }
    }
}

/// The bugs that someone's puzzles may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PuzzleBugs {
    /// Those that they have played with.
    #[default]
    Known,
    Asked(#[serde(with = "wire::text")] Expansions),
}

impl PuzzleBugs {
    /// Someone who asks for expansions gets at least one.
    pub fn allow(self, puzzle: &Puzzle, known: Expansions) -> bool {
        match self {
            Self::Known => puzzle.keeps_to(known),
            Self::Asked(Expansions::NONE) => puzzle.keeps_to(Expansions::NONE),
            Self::Asked(asked) => puzzle.keeps_to(asked) && !puzzle.keeps_to(Expansions::NONE),
        }
    }
}

impl LineKind for Attempt {
    const NAME: &str = "puzzle";
}

/// What solving the puzzle is still worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Credit {
    Full,
    /// After a hint or a wrong move: it counts as solved, and does not add to the streak.
    Hinted,
    /// It was had before, or is practice from a review.
    None,
}

impl Credit {
    pub fn after_help(self) -> Self {
        if self == Self::Full { Self::Hinted } else { self }
    }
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

    /// The game after a move that lets the win go, and after the defence that shows it. The solver's
    /// last move needs none, unless it loses.
    pub fn refuted(mut self, mv: Move) -> Option<Game> {
        self.game.play(mv).ok()?;
        let defence = match self.moves_left {
            0 | 1 => winning_move(&self.game, 1),
            moves => refutation(&self.game, moves - 1),
        };
        defence.map_or(Ok(()), |defence| self.game.play(defence)).ok()?;
        Some(self.game)
    }

    pub fn solved(mut self) -> Option<Self> {
        while self.game.ending().is_none() {
            let mv = self.winning_move()?;
            self = self.after(mv)?;
        }
        Some(self)
    }
}
