//! The rules of Hive: pieces, cells, legal moves and endings.

pub(crate) mod board;
mod color;
mod ending;
mod game;
mod hex;
mod illegal;
mod missing;
mod moves;
mod perft;
mod piece;
mod piece_set;
mod position;
mod referee;
mod repetition;
mod stuck;
mod variant;

pub use color::{ByColor, Color};
pub use ending::{Ending, Likeness};
pub use game::Game;
pub use hex::{Direction, Hex};
pub use illegal::IllegalMove;
pub(crate) use missing::MissingPieces;
pub use moves::{Action, Move};
pub use perft::perft;
pub use piece::{Bug, ParsePieceError, Piece};
pub(crate) use piece_set::PieceSet;
pub(crate) use stuck::{Gate, StuckPiece, StuckReason};
pub use variant::{Expansions, ParseVariantError, RuleSet, Variant};
