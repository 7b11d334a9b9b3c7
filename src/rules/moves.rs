//! Moves, and what they do.

use super::{Hex, Piece};

/// One turn. A move has several spellings in notation, but only one value of this type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    /// The turn of a player who can neither place nor move.
    Pass,
    /// A piece is placed, moves or is thrown.
    Piece {
        /// The piece that ends up somewhere new: in a throw, the one thrown.
        piece: Piece,
        /// Where it ends up. The first move of a game goes to [`Hex::ORIGIN`].
        to: Hex,
    },
}

/// What a legal move does, for words and pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum Action {
    /// Nothing moves.
    Pass,
    /// A piece comes from the hand.
    Place { piece: Piece, to: Hex },
    /// A piece moves by itself, whether it slides, climbs or jumps.
    Walk { piece: Piece, from: Hex, to: Hex },
    /// A pillbug, or a mosquito beside one, moves a piece that could not go there by itself.
    Throw { piece: Piece, from: Hex, to: Hex, thrower: Piece },
}
