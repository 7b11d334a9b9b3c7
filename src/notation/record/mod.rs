//! Games as other sites and programs keep them.
//!
//! Bytes are decoded to text, the reader for its format makes a [`Transcript`] of what the text
//! claims, and replaying that gives the [`Record`].

mod arena;
mod boardspace;
mod closing;
mod console;
mod date;
mod decode;
mod link;
mod listing;
mod names;
mod numbering;
mod other_files;
mod pgn;
mod report;
mod result;
mod saved_analysis;
#[cfg(test)]
mod tests;
mod transcript;
mod words;

use time::Date;

pub(crate) use self::link::analysis_link;
pub(crate) use self::report::{RecordError, Remark};
pub(crate) use self::result::GameResult;
use self::transcript::Transcript;
use crate::rules::{ByColor, Game, RuleSet};

/// The largest file that is read.
pub(crate) const MAX_RECORD_BYTES: usize = 1_000_000;
/// The longest game that is read, counting both sides' moves.
pub(crate) const MAX_RECORD_MOVES: usize = 20_000;
/// The longest record that a game may start from. It leaves room for the game to be read again.
pub(crate) const MAX_OPENING_MOVES: usize = 2_000;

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
    /// Reads a record in any of the formats.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        if let Some(refusal) = other_files::refusal(bytes) {
            return Err(refusal);
        }
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = decode::text(bytes);
        if text.trim().is_empty() {
            return Err(RecordError::Empty);
        }
        let mut transcript = transcribe(&text)?;
        if text.contains(char::REPLACEMENT_CHARACTER) {
            transcript.remark(Remark::NotUtf8);
        }
        transcript.replay()
    }
}

fn transcribe(text: &str) -> Result<Transcript, RecordError> {
    // After a PGN tag, whatever marks another format could be part of a name or a comment.
    let first_tag = listing::first_tag(text);
    let within = first_tag.unwrap_or(text.len());
    let other_format =
        match boardspace::read(text, within).or_else(|| saved_analysis::read(text, within)) {
            None if first_tag.is_none() => {
                link::read(text).or_else(|| arena::read(text)).or_else(|| console::read(text))
            }
            bracketed => bracketed,
        };
    other_format.unwrap_or_else(|| listing::read(text))
}

/// The number of the line that has this byte.
fn line_at(text: &str, at: usize) -> usize {
    1 + text[..at].matches('\n').count()
}
