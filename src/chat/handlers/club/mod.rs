//! Ratings, leagues and `/hive-admin`.

pub(super) mod admin;
pub(super) mod league;
pub(super) mod league_game;
pub(super) mod league_options;
pub(super) mod ratings;
