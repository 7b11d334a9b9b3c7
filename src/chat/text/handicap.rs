//! Who plays without which pieces, in words.

use super::{Mover, bug, list};
use crate::i18n::{Language, t};
use crate::play::Handicap;
use crate::rules::{Bug, Color, Game, MissingPieces, Piece};

/// "2 ants and 1 spider", for bugs whose copies stand together.
fn bugs(language: Language, bugs: &[Bug]) -> String {
    let kind = |alike: &[Bug]| {
        t!(language, "handicap-bugs", count = alike.len(), bug = bug(language, alike[0]))
    };
    list(language, &Vec::from_iter(bugs.chunk_by(Bug::eq).rev().map(kind)))
}

/// "Ana plays without 2 ants."
pub(crate) fn given(language: Language, giver: &Mover, missing: &[Bug]) -> String {
    let (player, mover, pieces) = (giver.name(language), giver.key(), bugs(language, missing));
    t!(language, "handicap-given", player, mover, pieces)
}

/// A sentence for each side that lacks any.
pub(crate) fn of_sides(
    language: Language,
    missing: MissingPieces,
    name: impl Fn(Color) -> Mover,
) -> Vec<String> {
    let sentence = |color| {
        let bugs = Vec::from_iter(missing.of(color).into_iter().map(Piece::bug));
        (!bugs.is_empty()).then(|| given(language, &name(color), &bugs))
    };
    Color::ALL.into_iter().filter_map(sentence).collect()
}

pub(crate) fn of_game(language: Language, game: &Game) -> Vec<String> {
    of_sides(language, game.missing(), Mover::Side)
}

/// A step, as a challenger chooses it.
pub(crate) fn choice(language: Language, handicap: Handicap) -> String {
    let id = if handicap.step() > 0 { "handicap-give" } else { "handicap-take" };
    t!(language, id, pieces = bugs(language, &handicap.bugs()))
}

/// The line under the terms of a challenge or a game. Nothing, if it has no handicap.
pub(crate) fn line(language: Language, mut sentences: Vec<String>, is_auto: bool) -> String {
    if is_auto {
        sentences.extend(sentences.is_empty().then(|| language.text("handicap-level")));
        sentences.push(language.text("handicap-auto"));
    }
    if sentences.is_empty() { String::new() } else { format!("⚖️ {}", sentences.join(" ")) }
}
