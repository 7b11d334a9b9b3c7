//! Challenges, games and their clocks.

mod challenges;
mod clocks;
mod computer;
mod listings;
mod rivalries;
mod state;

pub(crate) use challenges::NewChallenge;
pub(crate) use state::StoredGame;
