//! Analyses, imports, sharing, reviews, puzzles and lessons.

mod analysis;
mod branches;
mod daily_puzzles;
mod lessons;
mod puzzles;
mod records;
mod reviews;
mod sharing;
