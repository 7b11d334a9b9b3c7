//! What a reader has to say about a record. Lines and moves are counted from 1.

use std::fmt;

use super::{MAX_RECORD_BYTES, MAX_RECORD_MOVES};
use crate::notation::MoveError;
use crate::rules::MissingPieces;

/// Why a record cannot be read. Each text is a short excerpt without control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("it is larger than {} MB", MAX_RECORD_BYTES / 1_000_000)]
    TooLarge,
    #[error("the game has more than {MAX_RECORD_MOVES} moves")]
    TooLong,
    #[error(
        "it is not a game string, a list of moves, Hive PGN or a game from a site that hivebot knows"
    )]
    NotARecord,
    #[error("it is empty")]
    Empty,
    #[error("it is a zip or another archive: unzip it, and give one game")]
    Archive,
    #[error("it is a picture, and only moves as text can be read")]
    Picture,
    #[error("the link holds no moves, and nothing is fetched: download the game from its site")]
    LinkWithoutMoves,
    #[error("\"{0}\" is not a variant that hivebot plays: those are Base with any of M, L and P")]
    Variant(String),
    #[error(
        "\"{0}\" is not a handicap: that is up to {most} of a side's pieces and no queen, such as wA2 wA3",
        most = MissingPieces::MOST_OF_A_SIDE
    )]
    Handicap(String),
    #[error("line {line}: a bracket opens here and is never closed")]
    Unclosed { line: usize },
    #[error("line {line}: \"{text}\" is not understood")]
    Unreadable { line: usize, text: String },
    #[error("line {line}, move {number}, \"{text}\": {cause}")]
    Move { line: usize, number: usize, text: String, cause: MoveError },
    #[error(
        "line {line}, move {number}, \"{text}\": it is unclear which side is meant: write a side as a mark, such as wB1 wQ/, and put a remark in braces"
    )]
    UnclearSide { line: usize, number: usize, text: String },
}

/// Something to know about a record that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    SeveralGames,
    ColorsSwapped,
    TypeInferred,
    ResultIgnored,
    Renumbered,
    NotUtf8,
    OtherLinesSkipped,
    PassAdded { number: usize },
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
            Self::Renumbered => {
                write!(f, "the copies of a bug are renumbered in their order of placing")
            }
            Self::NotUtf8 => {
                write!(f, "some characters are not UTF-8, so names may be wrong")
            }
            Self::OtherLinesSkipped => {
                write!(
                    f,
                    "the analysis has other moves too, and these lead to the position on show"
                )
            }
            Self::PassAdded { number } => {
                write!(f, "a forced pass was left out, and is added as move {number}")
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
