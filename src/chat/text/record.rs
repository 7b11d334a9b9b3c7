//! What reading a record has to say.

use super::{Mover, color, game, markdown, moves};
use crate::i18n::{Language, t};
use crate::notation::{
    GameResult, MAX_RECORD_BYTES, MAX_RECORD_MOVES, MoveError, RecordError, Remark, ResolveError,
};
use crate::play::{Outcome, Verdict};
use crate::rules::{Color, Game, MissingPieces};

pub(crate) fn error(language: Language, error: &RecordError) -> String {
    let at_move = |line: &usize, number: &usize, text: &str, cause: String| {
        let text = markdown::escape(text);
        t!(language, "record-move", line = line, number = number, text = text, cause = cause)
    };
    let cause = match error {
        RecordError::TooLarge => {
            t!(language, "record-too-large", limit = MAX_RECORD_BYTES / 1_000_000)
        }
        RecordError::TooLong => t!(language, "record-too-long", limit = MAX_RECORD_MOVES),
        RecordError::NotARecord => language.text("record-unknown"),
        RecordError::Empty => language.text("record-empty"),
        RecordError::Archive => language.text("record-archive"),
        RecordError::Picture => language.text("record-picture"),
        RecordError::LinkWithoutMoves => language.text("record-link-without-moves"),
        RecordError::Variant(name) => t!(language, "record-variant", name = markdown::escape(name)),
        RecordError::Handicap(text) => {
            let (text, limit) = (markdown::escape(text), MissingPieces::MOST_OF_A_SIDE);
            t!(language, "record-handicap", text, limit)
        }
        RecordError::Unclosed { line } => t!(language, "record-unclosed", line = line),
        RecordError::Unreadable { line, text } => {
            t!(language, "record-unreadable", line = line, text = markdown::escape(text))
        }
        RecordError::UnclearSide { line, number, text } => {
            at_move(line, number, text, language.text("record-unclear-side"))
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
            at_move(line, number, text, cause)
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
        Remark::Renumbered => language.text("remark-renumbered"),
        Remark::NotUtf8 => language.text("remark-not-utf8"),
        Remark::OtherLinesSkipped => language.text("remark-other-lines-skipped"),
        Remark::PassAdded { number } => t!(language, "remark-pass-added", number = number),
        Remark::PastRepetition { number } => {
            t!(language, "remark-past-repetition", number = number)
        }
        Remark::Miscounted { line } => t!(language, "remark-miscounted", line = line),
        Remark::TextSkipped { line } => t!(language, "remark-text-skipped", line = line),
    };
    format!("ℹ️ {remark}")
}

/// How a recorded game ended.
pub(crate) fn result(language: Language, result: GameResult) -> String {
    let won = |id, winner: Color| {
        t!(language, id, side = color(language, winner), loser = color(language, !winner))
    };
    match result {
        GameResult::Board(ending) => game::ending(language, ending, Mover::Side),
        GameResult::Resignation { winner } => won("record-resigned", winner),
        GameResult::Timeout { winner } => won("record-out-of-time", winner),
        GameResult::Declared { winner: Some(winner) } => won("record-won", winner),
        GameResult::Agreement => language.text("record-agreed"),
        GameResult::Declared { winner: None } => language.text("record-drawn"),
        GameResult::Aborted => language.text("record-aborted"),
    }
}

/// As much of a [`result`] as follows from the moves and the verdict. Nothing, for an unfinished game.
pub(crate) fn verdict(language: Language, game: &Game, verdict: Option<Verdict>) -> String {
    let Some(verdict) = verdict else { return String::new() };
    let on_board = game.ending().filter(|&ending| verdict == Outcome::from(ending).into());
    let known = match (on_board, verdict) {
        (Some(ending), _) => GameResult::Board(ending),
        (None, Verdict::Won(winner)) => GameResult::Declared { winner: Some(winner) },
        (None, Verdict::Drawn) => GameResult::Declared { winner: None },
        (None, Verdict::Aborted) => GameResult::Aborted,
    };
    result(language, known)
}
