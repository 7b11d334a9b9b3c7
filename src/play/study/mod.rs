//! Analyses, imports, shared copies, puzzles and lessons.

mod analysis;
mod daily_puzzle;
mod lesson;
mod line;
mod puzzle;
mod studied_game;
mod variations;

pub(crate) use analysis::{Alternative, Analysis, shared_plies};
pub(crate) use daily_puzzle::{DailyPuzzle, PuzzlePost};
pub(crate) use lesson::{Exercise, Goal, Lesson, Miss};
pub(crate) use line::{GameRef, Import, Line, LineKind, NewLine, SharedCopy};
pub(crate) use puzzle::{Attempt, Credit, PuzzleBugs, PuzzleState, Streak};
pub(crate) use studied_game::{Sharing, StudiedGame, StudiedKind};
