//! Ratings and leagues.

mod leagues;
mod ratings;
