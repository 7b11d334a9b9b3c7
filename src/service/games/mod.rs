//! Challenges, moves, offers, clocks and the computer's seat.

pub(crate) mod challenges;
pub(super) mod change;
pub(super) mod clocks;
pub(crate) mod computer;
pub(crate) mod endings;
pub(super) mod fair_play;
pub(crate) mod loading;
pub(crate) mod lookup;
pub(crate) mod places;
pub(crate) mod rematch;
pub(crate) mod reminders;
pub(crate) mod rivalries;
pub(crate) mod series;
pub(crate) mod turns;

pub(crate) use challenges::{ChallengeChange, Proposal};
pub(crate) use change::GameChange;
pub(in crate::service) use change::{ChangedBy, EndedGame};
pub(in crate::service) use fair_play::{EngineInput, Provenance};
pub(crate) use loading::GameSnapshot;
pub(crate) use lookup::{GameKey, GameLookup, Need};
pub(crate) use rematch::{Rematch, RematchKind};
