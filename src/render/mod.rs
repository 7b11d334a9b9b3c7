//! Pictures of positions, replays of games, and charts.
//!
//! ```
//! use hivebot::render::{Captions, Scene};
//! use hivebot::rules::{Game, Variant};
//!
//! let game = Game::new(Variant::default());
//! let png = Scene::new(&game, Captions::english(&game)).png();
//! assert!(png.starts_with(b"\x89PNG"));
//! ```
//!
//! Everything is painted straight in the colours of one fixed palette, from shapes and tiles that
//! are rasterised once and kept. So a picture costs little more than its compression.

mod art;
mod board;
mod cache;
mod canvas;
mod captions;
mod chart;
mod extent;
mod layout;
mod mask;
mod palette;
mod panel;
#[cfg(test)]
#[path = "../../tests/library/pictures/reference.rs"]
mod reference;
mod replay;
mod scene;
mod shape;
mod stacks;
mod text;
mod tile;

pub use captions::Captions;
pub(crate) use chart::{AdvantageChart, Crosstable, CrosstableRow, RatingChart, points};
pub(crate) use replay::replay_gif;
pub use scene::Scene;
pub(crate) use text::can_draw;
