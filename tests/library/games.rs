//! Games to test with: from tables, from text and from a seed.

use hivebot::notation::{WrittenMove, parse_game_string};
use hivebot::rules::{Game, Move, RuleSet, Variant};

/// The rows of a tab-separated table, without its header.
pub fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let rows: Vec<_> = table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>().try_into().expect("a full row"))
        .collect();
    assert!(!rows.is_empty());
    rows
}

/// The game of a game string, under the rule set named.
pub fn load(rules: &str, text: &str) -> Game {
    let rules = rules.parse().expect("a rule set");
    parse_game_string(text, rules).unwrap_or_else(|error| panic!("{error} in {text}"))
}

/// The classic game with all expansions that has these moves.
pub fn after(moves: &str) -> Game {
    load("classic", &format!("Base+MLP;InProgress;White[1];{moves}"))
}

/// The move that a text means in this game.
pub fn read(game: &Game, text: &str) -> Move {
    text.parse::<WrittenMove>().expect("notation").resolve(game).expect("a cell")
}

/// Each position of a random game. The seed also picks the rule set and the expansions.
pub fn random_positions(seed: u64, plies: usize) -> impl Iterator<Item = Game> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let rules = [RuleSet::Classic, RuleSet::Tournament][seed as usize % 2];
    let letters = ["MLP", "", "MLP", "MP", "P", "ML", "LP", "M", "L"][seed as usize / 2 % 9];
    let start = Game::new(Variant { expansions: letters.parse().expect("expansions"), rules });
    let next = move |game: &Game| {
        // Choosing the piece first keeps the ants from making most of the moves.
        let moves = game.legal_moves();
        let piece = |mv: &Move| match *mv {
            Move::Pass => None,
            Move::Piece { piece, .. } => Some(piece),
        };
        let by_piece: Vec<_> = moves.chunk_by(|a, b| piece(a) == piece(b)).collect();
        let of_one_piece = rng.choice(by_piece)?;
        let mut game = game.clone();
        game.play(*rng.choice(of_one_piece)?).expect("a listed move is legal");
        Some(game)
    };
    std::iter::successors(Some(start), next).take(plies + 1)
}
