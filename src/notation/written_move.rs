//! One move as text: `wA1 -bQ`.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Bug, Direction, Game, Hex, Move, Piece};

/// A move as it is written. It takes a position to [`resolve`](Self::resolve) it to a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WrittenMove {
    /// `pass`
    Pass,
    /// A piece and its destination.
    Piece {
        /// The piece that is placed, moves or is thrown.
        piece: Piece,
        /// Where it goes. Only the first move of a game does without.
        at: Option<Reference>,
    },
}

/// A cell, named by a piece on it or beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reference {
    /// The landmark, where it lies before the move.
    pub piece: Piece,
    /// The side of the landmark on which the cell lies, or `None` for on top of it.
    pub side: Option<Direction>,
}

/// The text is not a move in notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The first word is missing or wrong.
    #[error("a move is pass, or starts with a piece such as wQ or bA2")]
    Piece,
    /// The second word is wrong.
    #[error(r"a destination is a piece with at most one of - / \ before or after it, such as -bQ")]
    Reference,
    /// There is a third word.
    #[error("a move has only a piece and a destination, such as wA1 -bQ")]
    TrailingText,
}

/// The written move names no cell in this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResolveError {
    /// The landmark has not been placed.
    #[error("{0} is not on the table")]
    ReferenceNotOnTable(Piece),
    /// The move has no destination, and is not the first.
    #[error("every move after the first needs a destination, such as wA1 -bQ")]
    ReferenceNeeded,
}

impl WrittenMove {
    /// Writes a legal move, by the landmark that is easiest to find: a visible piece if there is
    /// one, then a queen, then a bug without a number, then one straight to the left or right.
    /// The moving piece is never its own landmark.
    pub fn of(game: &Game, legal: Move) -> Self {
        match legal {
            Move::Pass => Self::Pass,
            Move::Piece { piece, to } => {
                Self::Piece { piece, at: Reference::best(game, piece, to) }
            }
        }
    }

    /// Finds the cell that is meant. It does not check that the move is legal.
    pub fn resolve(self, game: &Game) -> Result<Move, ResolveError> {
        let Self::Piece { piece, at } = self else { return Ok(Move::Pass) };
        let to = match at {
            Some(Reference { piece: landmark, side }) => {
                let cell =
                    game.cell_of(landmark).ok_or(ResolveError::ReferenceNotOnTable(landmark))?;
                side.map_or(cell, |side| cell.neighbor(side))
            }
            None if game.moves().is_empty() => Hex::ORIGIN,
            None => return Err(ResolveError::ReferenceNeeded),
        };
        Ok(Move::Piece { piece, to })
    }
}

impl Reference {
    fn best(game: &Game, mover: Piece, to: Hex) -> Option<Self> {
        if let Some(&piece) = game.stack(to).last() {
            return Some(Self { piece, side: None });
        }
        let landmarks = Direction::ALL.into_iter().filter_map(|side| {
            let stack = game.stack(to.neighbor(side.opposite()));
            let piece = *stack.iter().rfind(|&&piece| piece != mover)?;
            let hidden = stack.last() != Some(&piece);
            let slanted = !matches!(side, Direction::Left | Direction::Right);
            Some((
                hidden,
                piece.bug() != Bug::Queen,
                piece.number().is_some(),
                slanted,
                piece,
                side,
            ))
        });
        landmarks.min().map(|(.., piece, side)| Self { piece, side: Some(side) })
    }
}

/// What is written before and after the landmark for a side.
const fn marks(side: Direction) -> (&'static str, &'static str) {
    match side {
        Direction::Right => ("", "-"),
        Direction::LowerRight => ("", "\\"),
        Direction::LowerLeft => ("/", ""),
        Direction::Left => ("-", ""),
        Direction::UpperLeft => ("\\", ""),
        Direction::UpperRight => ("", "/"),
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, after) = self.side.map_or(("", ""), marks);
        write!(f, "{before}{}{after}", self.piece)
    }
}

impl FromStr for Reference {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let marked = Direction::ALL.into_iter().find_map(|side| {
            let (before, after) = marks(side);
            Some((text.strip_prefix(before)?.strip_suffix(after)?, Some(side)))
        });
        let (name, side) = marked.unwrap_or((text, None));
        Ok(Self { piece: name.parse().map_err(|_| ParseMoveError::Reference)?, side })
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Piece { piece, at: None } => write!(f, "{piece}"),
            Self::Piece { piece, at: Some(at) } => write!(f, "{piece} {at}"),
        }
    }
}

impl FromStr for WrittenMove {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        if text.trim().eq_ignore_ascii_case("pass") {
            return Ok(Self::Pass);
        }
        let mut words = text.split_whitespace();
        let piece = words.next().and_then(|word| word.parse().ok()).ok_or(ParseMoveError::Piece)?;
        let at = words.next().map(str::parse).transpose()?;
        match words.next() {
            None => Ok(Self::Piece { piece, at }),
            Some(_) => Err(ParseMoveError::TrailingText),
        }
    }
}
