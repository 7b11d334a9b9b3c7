//! The result, which BoardSpace writes as a sentence in a player's language.

use crate::rules::{ByColor, Color};

const WORDS_FOR_A_DRAW: [&str; 10] = [
    "draw",
    "nulle",
    "empate",
    "tablas",
    "patta",
    "remis",
    "unentschieden",
    "gelijkspel",
    "oavgjort",
    "ничья",
];

/// The winner, or `Some(None)` for a draw, if the sentence leaves no doubt.
pub(super) fn named_in(sentence: &str, players: &ByColor<Option<String>>) -> Option<Option<Color>> {
    let sentence = sentence.to_lowercase();
    let words = || sentence.split_whitespace().map(|word| word.trim_end_matches(['.', '!']));
    let named = |is_handle: fn(&str, &str) -> bool| -> Vec<Color> {
        let handle_of = |color: Color| players[color].as_deref().map(str::to_lowercase);
        let is_named = |handle: String| words().any(|word| is_handle(word, &handle));
        Color::ALL.into_iter().filter(|&color| handle_of(color).is_some_and(is_named)).collect()
    };
    let mut winners = named(|word, handle| word == handle);
    if winners.is_empty() {
        // A guest's handle has a number after it here.
        winners = named(|word, handle| word.strip_prefix(handle).is_some_and(is_number));
    }
    match (&winners[..], words().any(|word| WORDS_FOR_A_DRAW.contains(&word))) {
        (&[winner], false) => Some(Some(winner)),
        ([], true) => Some(None),
        _ => None,
    }
}

fn is_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}
