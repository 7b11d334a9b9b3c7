//! The ways in which the rules end a game.

use super::Color;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// One queen has all six sides taken.
    Surrounded {
        /// The other queen's side.
        winner: Color,
    },
    /// One move surrounded both queens: a draw.
    BothSurrounded,
    /// The position occurred for the third time: a draw.
    Repetition(Likeness),
}

impl Ending {
    /// Who won, unless it is a draw.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Surrounded { winner } => Some(winner),
            Self::BothSurrounded | Self::Repetition(_) => None,
        }
    }
}

/// What it takes to lay a position over its earlier occurrences, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Likeness {
    /// Nothing, or a shift.
    Same,
    /// A rotation.
    Turned,
    /// A reflection.
    Mirrored,
}
