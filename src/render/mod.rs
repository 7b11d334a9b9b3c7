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
//! Everything is painted straight in the colours of one small palette, from shapes and tiles that
//! are rasterised once and kept. So a picture costs little more than its compression.

mod art;
mod board;
mod cache;
mod canvas;
mod captions;
mod chart;
mod draw;
mod emoji;
mod extent;
mod layout;
mod mask;
mod mode;
mod palette;
mod panel;
#[cfg(test)]
#[path = "../../tests/library/pictures/reference.rs"]
pub(crate) mod reference;
mod replay;
mod scene;
mod shape;
#[cfg(test)]
mod tests;
mod text;
mod tile;

pub use captions::Captions;
pub(crate) use chart::{
    AdvantageChart, Crosstable, CrosstableRow, Mark, Ranking, RankingRow, RatingChart, points,
    quarter_points,
};
pub(crate) use emoji::emoji_png;
pub(crate) use mode::Mode;
pub(crate) use replay::replay_gif;
pub use scene::Scene;
pub(crate) use text::can_draw;
