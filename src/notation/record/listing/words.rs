//! The words that make up a move.

use crate::notation::record::names;

pub(super) const MARKS: [char; 3] = ['-', '/', '\\'];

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
