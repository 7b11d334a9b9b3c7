//! Stored lines, reviews and puzzles.

mod daily_puzzles;
mod lines;
mod missed_wins;
mod puzzles;
mod reviews;
