//! Games as other sites and programs keep them.
//!
//! Bytes are decoded to text, the reader for its format makes a [`Transcript`] of what the text
//! claims, and replaying that gives the [`Record`].

mod boardspace;
mod date;
mod decode;
mod listing;
mod names;
mod pgn;
mod report;
mod result;
#[cfg(test)]
mod tests;
mod transcript;

use time::Date;

pub(crate) use self::report::{RecordError, Remark};
pub(crate) use self::result::GameResult;
use self::transcript::Transcript;
use crate::rules::{ByColor, Game, RuleSet};

/// The largest file that is read.
pub(crate) const MAX_RECORD_BYTES: usize = 1_000_000;
/// The longest game that is read, counting both sides' moves.
pub(crate) const MAX_RECORD_MOVES: usize = 2_000;

/// A game, with what is known about it.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    /// A game that was read is under classic rules, which allow the most.
    pub game: Game,
    /// The rules that it was played under.
    pub rules: Option<RuleSet>,
    /// Names that were read may be long, and hold anything but control characters.
    pub players: ByColor<Option<String>>,
    pub date: Option<Date>,
    /// `None` for an unfinished game.
    pub result: Option<GameResult>,
    /// What reading left out or had to work out, with at most one remark of a kind.
    pub remarks: Vec<Remark>,
}

impl Record {
    /// Reads a game string, a list of moves, Hive PGN or a BoardSpace file, whichever it is.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = decode::text(bytes).ok_or(RecordError::NotARecord)?;
        boardspace::read(&text).unwrap_or_else(|| listing::read(&text))?.replay()
    }
}
