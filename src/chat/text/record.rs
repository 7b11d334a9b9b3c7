//! What reading a record has to say.

use super::{Mover, color, game, markdown, moves};
use crate::i18n::{Language, t};
use crate::notation::{
    MAX_RECORD_BYTES, MAX_RECORD_MOVES, MoveError, RecordError, Remark, ResolveError,
};
use crate::play::Verdict;
use crate::rules::Game;

pub(crate) fn error(language: Language, error: &RecordError) -> String {
    let cause = match error {
        RecordError::TooLarge => {
            t!(language, "record-too-large", limit = MAX_RECORD_BYTES / 1_000_000)
        }
        RecordError::TooLong => t!(language, "record-too-long", limit = MAX_RECORD_MOVES),
        RecordError::NotARecord => language.text("record-unknown"),
        RecordError::Variant(name) => t!(language, "record-variant", name = markdown::escape(name)),
        RecordError::Unclosed { line } => t!(language, "record-unclosed", line = line),
        RecordError::Unreadable { line, text } => {
            t!(language, "record-unreadable", line = line, text = markdown::escape(text))
        }
        RecordError::Move { line, number, text, cause } => {
            let cause = match *cause {
                MoveError::Unreadable(_) => language.text("record-not-notation"),
                MoveError::Unresolved(ResolveError::ReferenceNeeded) => {
                    language.text("record-no-destination")
                }
                MoveError::Unresolved(ResolveError::ReferenceNotOnTable(piece)) => {
                    t!(language, "record-no-landmark", piece = markdown::code(piece))
                }
                MoveError::Illegal(reason) => moves::rule(language, reason),
            };
            t!(
                language,
                "record-move",
                line = line,
                number = number,
                text = markdown::escape(text),
                cause = cause
            )
        }
    };
    t!(language, "record-refused", cause = cause)
}

pub(crate) fn remark(language: Language, remark: Remark) -> String {
    let remark = match remark {
        Remark::SeveralGames => language.text("remark-several-games"),
        Remark::ColorsSwapped => language.text("remark-colors-swapped"),
        Remark::TypeInferred => language.text("remark-type-inferred"),
        Remark::ResultIgnored => language.text("remark-result-ignored"),
        Remark::PastRepetition { number } => {
            t!(language, "remark-past-repetition", number = number)
        }
        Remark::Miscounted { line } => t!(language, "remark-miscounted", line = line),
        Remark::TextSkipped { line } => t!(language, "remark-text-skipped", line = line),
    };
    format!("ℹ️ {remark}")
}

/// Nothing, for an unfinished game.
pub(crate) fn result(language: Language, game: &Game, verdict: Option<Verdict>) -> String {
    match (game.ending(), verdict) {
        (_, None) => String::new(),
        (Some(ending), _) => game::ending(language, ending, Mover::Side),
        (None, Some(Verdict::Won(winner))) => {
            t!(language, "record-won", side = color(language, winner))
        }
        (None, Some(Verdict::Drawn)) => language.text("record-drawn"),
        (None, Some(Verdict::Aborted)) => language.text("record-aborted"),
    }
}
