//! Makes the engine's data: self-play gives games, and they give the weights and the puzzles.
//! Also plays the games that measure it.

mod adaptation;
mod duel;
mod fit;
mod mine;
mod network;
mod ordering;
mod self_play;

pub(crate) use adaptation::adaptive_series;
pub(crate) use duel::{handicap_series, middle_level_game};
pub(crate) use fit::Lessons;
pub(crate) use mine::Mine;
pub(crate) use self_play::{Played, self_play};
