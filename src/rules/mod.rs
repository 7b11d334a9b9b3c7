//! The rules of Hive: pieces, cells, legal moves and endings.

mod color;
mod hex;
mod piece;
mod variant;

pub use color::{ByColor, Color};
pub use hex::{Direction, Hex};
pub use piece::{Bug, ParsePieceError, Piece};
pub use variant::{Expansions, ParseVariantError, RuleSet, Variant};
