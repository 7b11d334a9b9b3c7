//! A position in words, for those who cannot see its picture.

use super::{Mover, NameForm, bug, color, color_key, handicap, markdown, moves, piece};
use crate::i18n::{Language, t};
use crate::play::mover_of;
use crate::rules::{Color, Game, Hex, Piece};

/// Discord's limit.
pub(crate) const LONGEST_ALT_TEXT: usize = 1024;

/// What matters most comes first, since the end of a large hive may not fit.
pub(crate) fn alt_text(language: Language, game: &Game, lead: Option<String>) -> String {
    let lead = Vec::from_iter(lead);
    let parts = [lead, summary(language, game), rows(language, game), hands(language, game)];
    markdown::cut(&parts.concat().join(" "), LONGEST_ALT_TEXT)
}

/// Every piece, on the table and in hand.
pub(crate) fn whole(language: Language, game: &Game) -> String {
    let key = vec![language.text("position-key")];
    let parts = [summary(language, game), hands(language, game), key, rows(language, game)];
    markdown::lines(parts.concat())
}

fn summary(language: Language, game: &Game) -> Vec<String> {
    let side = color(language, game.turn());
    let mut sentences = vec![match game.ending() {
        None => t!(language, "position-turn", side, turn = game.turn_number()),
        Some(_) => language.text("position-over"),
    }];
    for (ply, &last) in game.moves().iter().enumerate().skip(game.last_change_ply()) {
        let sentence =
            moves::sentence(language, &game.rewound(ply), last, &Mover::Side(mover_of(ply)));
        sentences.push(t!(language, "position-last-move", deed = sentence));
    }
    for side in Color::ALL {
        if let Some(count) = game.queen_neighbors(side) {
            sentences.push(t!(language, "position-queen", color = color_key(side), count));
        }
    }
    if let Some(resting) = game.resting() {
        let resting = piece(language, resting, NameForm::Bare);
        sentences.push(t!(language, "position-resting", piece = resting));
    }
    sentences
}

fn hands(language: Language, game: &Game) -> Vec<String> {
    let hand = |side| {
        let pieces = game.hand(side);
        let kinds = pieces.chunk_by(|a, b| a.bug() == b.bug()).map(|alike| {
            let bug = bug(language, alike[0].bug());
            t!(language, "position-bugs", count = alike.len(), bug)
        });
        let (color, bugs) = (color_key(side), kinds.collect::<Vec<_>>().join(", "));
        t!(language, "position-hand", color, count = pieces.len(), bugs)
    };
    Color::ALL.map(hand).into_iter().chain(handicap::of_game(language, game)).collect()
}

/// Columns count half tiles, so that every row can share them.
fn rows(language: Language, game: &Game) -> Vec<String> {
    let mut stacks = game.stacks();
    stacks.sort_by_key(|&(cell, _)| (cell.r, cell.q));
    let Some(left) = stacks.iter().map(|(cell, _)| cell.column()).min() else {
        return vec![language.text("position-empty")];
    };
    let stack = |(cell, pieces): &(Hex, Vec<Piece>)| {
        let from_top = pieces.iter().rev().map(|&each| piece(language, each, NameForm::Bare));
        let pieces = from_top.reduce(|top, under| t!(language, "position-over-piece", top, under));
        t!(language, "position-cell", column = cell.column() - left + 1, pieces)
    };
    let row = |(number, cells): (usize, &[(Hex, Vec<Piece>)])| {
        let cells = cells.iter().map(stack).collect::<Vec<_>>().join("; ");
        t!(language, "position-row", row = number, cells)
    };
    (1..).zip(stacks.chunk_by(|a, b| a.0.r == b.0.r)).map(row).collect()
}
