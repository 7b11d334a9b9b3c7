//! The words that make up a move.

use super::names;

pub(super) const MARKS: [char; 3] = ['-', '/', '\\'];

/// Whether a word is meant to start a move, even if it names no real piece.
pub(super) fn looks_like_move(word: &str) -> bool {
    let word = tidy(word);
    word == "pass"
        || matches!(word.as_bytes(), [b'w' | b'b', b'A'..=b'Z'] | [b'w' | b'b', _, b'0'..=b'9'])
}

/// Whether a word could be part of a move, even a mistyped one such as `qW`, `S1` or `-xQ`.
pub(super) fn resembles_move(word: &str) -> bool {
    const LONGEST_CODE: usize = "wA1bA1".len();
    let word = tidy(word);
    let name = word.trim_matches(MARKS);
    let is_marked = name != word && name.contains(char::is_alphabetic) && name.len() <= 4;
    let is_code = |pair: &[u8]| match pair {
        [b'w' | b'b', b'A'..=b'Z'] | [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9'] => true,
        [b'a'..=b'z', b'A'..=b'Z'] => name.len() <= 3,
        _ => false,
    };
    is_marked
        || word.split(MARKS).any(looks_like_move)
        || pieces_named(&word) > 0
        || (name.len() <= LONGEST_CODE && name.as_bytes().windows(2).any(is_code))
}

pub(super) fn is_pass(word: &str) -> bool {
    tidy(word) == "pass"
}

/// How many words of a text name a piece, or look as if they did.
pub(super) fn pieces_named(text: &str) -> usize {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| looks_like_move(word) && !is_pass(word)).count()
}

/// A word of a move in strict notation, without `!?` and whatever an editor did to it.
pub(super) fn tidy(word: &str) -> String {
    let word = word.trim_end_matches(['!', '?', '#', '+', '.']).replace(r"\\", r"\");
    let word = word.replace(['‐', '‑', '–', '—', '−'], "-");
    let name = word.trim_matches(MARKS);
    match names::piece(name, None) {
        Some(piece) => word.replacen(name, &piece.to_string(), 1),
        None if ["pass", "x"].iter().any(|it| word.eq_ignore_ascii_case(it)) => "pass".to_owned(),
        None => word,
    }
}
