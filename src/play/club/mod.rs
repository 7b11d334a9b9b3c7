//! A server's ratings, leagues and settings.

mod league;
mod rating;
mod settings;

pub(crate) use league::{
    Attendance, Correction, Cycles, Departure, Entrant, Invitation, League, LeagueEvent,
    LeagueFormat, LeagueSettings, Pairing, Phase, Standing,
};
pub(crate) use rating::{Leader, RatedResult, Rating, Rerated};
pub(crate) use settings::ServerSettings;
