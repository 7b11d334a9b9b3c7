//! Analyses, imports, sharing, reviews and puzzles.

pub(crate) mod daily_puzzles;
pub(crate) mod engine;
pub(crate) mod lines;
pub(crate) mod missed_wins;
pub(crate) mod puzzles;
pub(crate) mod reviews;
pub(crate) mod sharing;

pub(crate) use puzzles::PuzzleTurn;
pub(crate) use reviews::ReviewProgress;
pub(in crate::service) use reviews::RunningReviews;
