//! Ratings, leagues and a server's settings.

mod admin;
mod league_tables;
pub(super) mod leagues;
mod organisers;
mod ratings;
mod swiss;
