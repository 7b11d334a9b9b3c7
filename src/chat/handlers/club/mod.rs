//! Ratings, leagues and `/hive-admin`.

pub(super) mod admin;
pub(super) mod league;
pub(super) mod ratings;
