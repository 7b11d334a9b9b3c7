//! `/hive-club`.

pub(super) mod league;
pub(super) mod league_game;
pub(super) mod league_options;
pub(super) mod puzzle;
pub(super) mod ratings;
