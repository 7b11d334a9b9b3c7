//! Games and positions for the tests to use.

use crate::notation::{WrittenMove, game_string, parse_game_string, written_moves};
use crate::rules::{Game, Move, RuleSet};

pub const ILLEGAL: &str = include_str!("../../../tests/data/illegal.tsv");
pub const POSITIONS: &str = include_str!("../../../tests/data/positions.tsv");
pub const REPETITION: &str = include_str!("../../../tests/data/repetition.tsv");

/// Under classic rules only, since Black opens with the queen. White then has [`WINNING_MOVE`].
pub const NEARLY_WON: &str =
    r"wG1;bQ wG1-;wQ -wG1;bB1 bQ/;wA1 \wG1;bS1 bQ-;wB1 /wG1;bG1 bQ\;wA1 \bQ;bA1 bS1-";
pub const WINNING_MOVE: &str = "wB1 /bQ";

/// The fields of each row of a table.
pub fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

pub fn after(moves: &str) -> Game {
    parse_game_string(&format!("Base;InProgress;White[1];{moves}"), RuleSet::Classic).unwrap()
}

/// The first of [`POSITIONS`] with this name.
pub fn position(case: &str) -> Game {
    let row = rows(POSITIONS).find(|row| row[0] == case).unwrap();
    parse_game_string(row[2], row[1].parse().unwrap()).unwrap()
}

/// The options of a challenge that starts where a game stands.
pub fn starting_at(game: &Game) -> String {
    format!("rules:{} position:{}", game.variant().rules, game_string(game))
}

/// A game without its last move, and that move.
pub fn before_last(game: &Game) -> (Game, String) {
    (game.rewound(game.moves().len() - 1), written_moves(game).pop().unwrap().to_string())
}

pub fn notation(game: &Game, legal: Move) -> String {
    WrittenMove::of(game, legal).to_string()
}
