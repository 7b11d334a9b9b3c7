//! Stored lines, reviews and puzzles.

mod daily_puzzles;
mod lines;
mod puzzles;
mod reviews;
