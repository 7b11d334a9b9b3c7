//! A server's leagues.

pub(crate) mod league;
