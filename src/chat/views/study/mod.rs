//! Studied games, reviews and puzzles.

pub(crate) mod analysis;
pub(crate) mod puzzle;
pub(crate) mod review;
pub(crate) mod viewed_game;
