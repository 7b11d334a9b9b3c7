//! `/hive-club`.

pub(super) mod league;
pub(super) mod puzzle;
pub(super) mod ratings;
