//! The rules of each feature. A feature's `mod.rs` lists what the others may use.
//!
//! Everything here is pure. The time comes in as an argument, and a refused act changes nothing.

mod club;
mod games;
mod ids;
pub(crate) mod limits;
mod moves;
mod people;
mod refusal;
mod study;
#[cfg(test)]
mod tests;
mod time;
mod venue;
pub(crate) mod wire;

pub(crate) use club::*;
pub(crate) use games::*;
pub(crate) use ids::{
    ApplicationId, ChallengeId, ChannelId, GameId, GameNumber, IdFloor, JobId, LeagueId,
    LeagueNumber, LineId, MessageId, PlanId, ServerId, UserId, Version,
};
pub(crate) use moves::{mover_of, piece_of, play_forced_passes, play_through_passes};
pub(crate) use people::*;
pub(crate) use refusal::Refusal;
pub(crate) use study::*;
pub(crate) use time::{Moment, Now, Timestamp};
pub(crate) use venue::{DisplaySettings, Place, PlaceState, Venue, Viewer};
