//! A server's ratings, leagues and settings.

pub(crate) mod leagues;
pub(crate) mod organisers;
pub(crate) mod ratings;
pub(crate) mod replacements;
pub(crate) mod settings;

pub(crate) use leagues::LeagueChange;
