//! `/hive-club`.

pub(super) mod league;
pub(in crate::chat) mod puzzle;
pub(super) mod ratings;
