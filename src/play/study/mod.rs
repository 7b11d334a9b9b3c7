//! Analyses, imports, shared copies, puzzles and lessons.

mod daily_puzzle;
mod lesson;
mod line;
mod puzzle;
mod studied_game;

pub(crate) use daily_puzzle::DailyPuzzle;
pub(crate) use lesson::{Exercise, Goal, Lesson, Miss};
pub(crate) use line::{Analysis, GameRef, Import, Line, LineKind, NewLine, SharedCopy};
pub(crate) use puzzle::{Attempt, Credit, PuzzleState, Streak};
pub(crate) use studied_game::{Sharing, StudiedGame, StudiedKind};
