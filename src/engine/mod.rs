//! The computer player, and Hive for other programs.

mod budget;
mod eval;
pub(crate) mod lab;
mod level;
pub(crate) mod puzzle;
pub(crate) mod review;
mod score;
mod search;
mod solver;
mod strength;
mod thinker;
pub mod uhp;

pub(crate) use eval::Weights;
pub(crate) use level::Level;
pub(crate) use strength::{ComputerResult, Strength};
pub(crate) use thinker::{Thinker, loses_at_once};
