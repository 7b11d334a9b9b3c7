//! What a reader has to say about a record. Lines and moves are counted from 1.

use std::fmt;

use super::{MAX_RECORD_BYTES, MAX_RECORD_MOVES};
use crate::notation::MoveError;

/// Why a record cannot be read. Each text is a short excerpt without control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("it is larger than {} MB", MAX_RECORD_BYTES / 1_000_000)]
    TooLarge,
    #[error("the game has more than {MAX_RECORD_MOVES} moves")]
    TooLong,
    #[error("it is not a game string, a list of moves, Hive PGN or a BoardSpace game")]
    NotARecord,
    #[error("\"{0}\" is not a variant that hivebot plays: those are Base with any of M, L and P")]
    Variant(String),
    #[error("line {line}: a bracket opens here and is never closed")]
    Unclosed { line: usize },
    #[error("line {line}: \"{text}\" is not understood")]
    Unreadable { line: usize, text: String },
    #[error("line {line}, move {number}, \"{text}\": {cause}")]
    Move { line: usize, number: usize, text: String, cause: MoveError },
}

/// Something to know about a record that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    SeveralGames,
    ColorsSwapped,
    TypeInferred,
    ResultIgnored,
    PastRepetition { number: usize },
    Miscounted { line: usize },
    TextSkipped { line: usize },
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SeveralGames => write!(f, "there are several games, and this is the first"),
            Self::ColorsSwapped => write!(f, "Black moved first, so the colours are swapped"),
            Self::TypeInferred => write!(f, "no game type is given, so it follows from the pieces"),
            Self::ResultIgnored => {
                write!(f, "the stated result is unclear or does not fit the moves, and is ignored")
            }
            Self::PastRepetition { number } => {
                write!(f, "the game goes on past a draw by repetition at move {number}")
            }
            Self::Miscounted { line } => {
                write!(f, "line {line} counts the moves differently, so some may be missing")
            }
            Self::TextSkipped { line } => {
                write!(f, "text that is not part of the game is skipped, first on line {line}")
            }
        }
    }
}
