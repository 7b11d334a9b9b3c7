//! Analyses, imports, histories, reviews, puzzles and lessons.

pub(super) mod analysis;
pub(super) mod import;
pub(super) mod lesson;
mod play_on;
pub(super) mod puzzle;
pub(super) mod review;
pub(super) mod viewer;
