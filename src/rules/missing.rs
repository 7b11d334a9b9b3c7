//! The pieces that a handicap takes out of a game.

use std::fmt;
use std::str::FromStr;

use super::{Bug, Color, Piece, PieceSet};

/// Pieces that are not in their side's hand at the start, written as `wA2 wA3`. Of each bug they
/// are the last copies, so that the others keep their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MissingPieces(PieceSet);

/// The text names no pieces that a game can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not pieces that a game can do without")]
pub(crate) struct ParseMissingError;

impl MissingPieces {
    pub const NONE: Self = Self(PieceSet::NONE);
    /// A side keeps three pieces beside its queen, and so has one for each of its first turns.
    pub const MOST_OF_A_SIDE: usize = 7;

    /// With one more of a side's bug missing, if it can be spared.
    pub fn and(self, color: Color, bug: Bug) -> Option<Self> {
        let mut copies =
            (1..=bug.count()).rev().filter_map(|number| Piece::new(color, bug, number));
        let last = copies.find(|&piece| !self.contains(piece))?;
        let has_room = (self.0 & PieceSet::of_color(color)).len() < Self::MOST_OF_A_SIDE;
        (has_room && bug != Bug::Queen).then(|| Self(self.0 | PieceSet::only(last)))
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn contains(self, piece: Piece) -> bool {
        self.0.contains(piece)
    }

    /// In the order of [`Piece::all`].
    pub fn iter(self) -> impl Iterator<Item = Piece> {
        self.0.iter()
    }

    pub fn of(self, color: Color) -> Vec<Piece> {
        self.iter().filter(|piece| piece.color() == color).collect()
    }
}

impl fmt::Display for MissingPieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.iter().map(|piece| piece.to_string())).join(" "))
    }
}

impl FromStr for MissingPieces {
    type Err = ParseMissingError;

    /// In any case. Copies of a bug are alike, so `wA1` reads as `wA3`.
    fn from_str(text: &str) -> Result<Self, ParseMissingError> {
        let mut names = text.split([' ', ',', '-']).filter(|name| !name.is_empty());
        let missing = names.try_fold(Self::NONE, |missing, name| {
            let (color, rest) = name.split_at_checked(1)?;
            let piece: Piece = (color.to_lowercase() + &rest.to_uppercase()).parse().ok()?;
            missing.and(piece.color(), piece.bug())
        });
        missing.ok_or(ParseMissingError)
    }
}
