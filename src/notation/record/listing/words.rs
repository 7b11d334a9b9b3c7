//! Telling a record's words from the prose around it.

use super::tokens::{Kind, Token};
use crate::notation::record::names;

const MARKS: [char; 3] = ['-', '/', '\\'];

/// Whether a word is a game type, be it one that is played here or not.
pub(super) fn is_game_type(word: &Token<'_>, after: &[Token<'_>]) -> bool {
    let name = word.text.to_ascii_lowercase();
    let is_base = name == "base" || name.starts_with("base+");
    match after {
        [next, Token { kind: Kind::State(_), .. }, last, ..]
            if next.text == ";" && last.text == ";" =>
        {
            is_base || word.starts_line
        }
        [next, ..] if next.text == ";" => is_base,
        [next, ..] if next.line == word.line => {
            is_base && word.starts_line && (next.kind != Kind::Word || looks_like_move(next.text))
        }
        _ => is_base && word.starts_line,
    }
}

/// Whether moves start at this word, and not a title such as `wQ opens too early`.
pub(super) fn starts_moves(word: &Token<'_>, after: &[Token<'_>]) -> bool {
    let next = after.first().filter(|next| next.kind == Kind::Word && next.line == word.line);
    looks_like_move(word.text)
        && next.is_none_or(|next| looks_like_move(next.text.trim_matches(MARKS)))
}

/// Whether a word is meant to start a move, even if it names no real piece.
pub(super) fn looks_like_move(word: &str) -> bool {
    let word = tidy(word);
    word == "pass"
        || matches!(word.as_bytes(), [b'w' | b'b', b'A'..=b'Z'] | [b'w' | b'b', _, b'0'..=b'9'])
}

/// A word of a move in strict notation, without `!?` and whatever an editor did to it.
pub(super) fn tidy(word: &str) -> String {
    let word = word.trim_end_matches(['!', '?', '#', '+', '.']).replace(r"\\", r"\");
    let word = word.replace(['‐', '‑', '–', '—', '−'], "-");
    let name = word.trim_matches(MARKS);
    match names::piece(name, None) {
        Some(piece) => word.replacen(name, &piece.to_string(), 1),
        None if word.eq_ignore_ascii_case("pass") => "pass".to_owned(),
        None => word,
    }
}
