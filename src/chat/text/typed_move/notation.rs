//! Notation in any case and spacing: the only text that is played without a preview.

use super::Meaning;
use super::words::{self, Word};
use crate::notation::WrittenMove;
use crate::rules::{Color, Game};

/// What may stand around notation without being a slip for one of its marks.
const WRAPPING: [char; 6] = ['`', '"', '“', '”', '*', ' '];

/// `None` unless the text spells out one move: both pieces in full, but for the mover's own colour.
pub(super) fn read(game: &Game, text: &str) -> Option<Meaning> {
    let written = spelled(text.trim().trim_matches(WRAPPING), game.turn())?;
    let mv = written.resolve(game).ok()?;
    Some(match game.check(mv) {
        Ok(()) => Meaning::Notation(mv),
        Err(reason) => Meaning::Illegal(vec![(written, reason)]),
    })
}

fn spelled(text: &str, to_move: Color) -> Option<WrittenMove> {
    if text.contains(words::is_punctuation) {
        return None;
    }
    let words = words::split(text);
    let (mover, rest) = piece(&words, Some(to_move))?;
    let (before, rest) = match rest {
        // The dash of `wB1 - wQ` may only part the two pieces.
        [dash, next, ..] if dash.is_dash() && !dash.is_joined && !next.is_joined => return None,
        _ => mark(rest),
    };
    if rest.is_empty() {
        return format!("{mover}{before}").parse().ok();
    }
    let (landmark, rest) = piece(rest, None)?;
    let (after, rest) = mark(rest);
    format!("{mover} {before}{landmark}{after}").parse().ok().filter(|_| rest.is_empty())
}

/// The name that the words start with, in strict case. Without a colour it has the one `implied`.
fn piece(words: &[Word], implied: Option<Color>) -> Option<(String, &[Word])> {
    let (letters, rest) = words.split_first()?;
    let (color, bug) = match (letters.folded.as_bytes(), implied) {
        (&[color, bug], _) => (color, bug),
        (&[bug], Some(Color::White)) => (b'w', bug),
        (&[bug], Some(Color::Black)) => (b'b', bug),
        _ => return None,
    };
    let (number, rest) = leading(rest, Word::is_number);
    Some((format!("{}{}{number}", char::from(color), char::from(bug.to_ascii_uppercase())), rest))
}

/// The mark that the words start with. People double a backslash for Discord's sake.
fn mark(words: &[Word]) -> (&str, &[Word]) {
    let (mark, rest) = leading(words, |word| ["-", "/", r"\", r"\\"].contains(&&*word.folded));
    (mark.get(..1).unwrap_or_default(), rest)
}

/// The first word if it is of a kind, or else nothing, and the words that remain.
fn leading(words: &[Word], is_of_kind: fn(&Word) -> bool) -> (&str, &[Word]) {
    match words {
        [first, rest @ ..] if is_of_kind(first) => (&first.folded, rest),
        _ => ("", words),
    }
}
