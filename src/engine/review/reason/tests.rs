use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use super::*;
use crate::engine::review::mover;
use crate::notation::parse_game_string;
use crate::rules::{Action, Bug, Expansions, Hex, Piece, RuleSet, Variant};

/// One row: `wA1 wQ wG1 bG1 bQ bA1`.
const ROW: &str = "wG1;bG1 wG1-;wQ -wG1;bQ bG1-;wA1 -wQ;bA1 bQ-";

fn game(moves: &str) -> Game {
    let plies = moves.split(';').count();
    let text = format!("Base;InProgress;{:?}[{}];{moves}", mover(plies), plies / 2 + 1);
    parse_game_string(&text, RuleSet::Classic).unwrap()
}

fn reason(start: &str, played: &str, better: &str) -> Option<(RestraintChange, Restraint, usize)> {
    let ply = game(start).moves().len();
    let [played, better] = [played, better].map(|line| game(&format!("{start};{line}")));
    let found = Reason::find(&played, ply, &better.moves()[ply..])?;
    Some((found.change, found.restraint, found.plies))
}

#[test]
fn a_reason_is_what_the_better_line_does_otherwise() {
    let pinned = |piece: &str| Restraint::Pinned(piece.parse().unwrap());
    assert_eq!(
        reason(ROW, r"wS1 \wQ;bA1 -wA1", "wA1 bA1-;bS1 bQ/"),
        Some((RestraintChange::Suffered, pinned("wA1"), 2))
    );
    assert_eq!(
        reason(ROW, r"wS1 \wQ", "wA1 bA1-;bS1 bQ/"),
        Some((RestraintChange::NotEscaped, Restraint::QueenTrapped, 1))
    );
    assert_eq!(
        reason(ROW, r"wA1 \wG1", "wA1 bA1-"),
        Some((RestraintChange::NotImposed, pinned("bA1"), 1))
    );
    assert_eq!(
        reason(&format!("{ROW};wA1 bA1-;bS1 bQ/"), r"wA1 \wG1", r"wS1 \wG1"),
        Some((RestraintChange::Released, pinned("bA1"), 1))
    );
}

#[test]
fn a_beetle_on_the_queen_comes_before_all_else() {
    let start = r"wG1;bG1 wG1-;wQ \wG1;bQ bG1\;wS1 -wG1;bB1 bG1/;wS2 -wS1;bB1 bG1;wA1 -wS2;bB1 wG1";
    assert_eq!(
        reason(start, "wA2 -wA1;bB1 wQ", r"wA2 \wA1;bA1 bQ-"),
        Some((RestraintChange::Suffered, Restraint::QueenCovered, 2))
    );
}

#[test]
fn there_is_none_for_the_same_line_or_for_one_that_cannot_be_played() {
    assert_eq!(reason(ROW, r"wS1 \wQ;bA1 -wA1", r"wS1 \wQ;bA1 -wA1"), None);
    let game = game(&format!(r"{ROW};wS1 \wQ;bA1 -wA1"));
    for (ply, better) in [(6, &[Move::Pass][..]), (6, &[]), (99, game.moves())] {
        assert_eq!(Reason::find(&game, ply, better), None);
    }
}

fn splits_hive(game: &Game, piece: Piece) -> bool {
    let stacks = game.stacks().into_iter().filter(|(_, stack)| stack[..] != [piece]);
    let mut unreached: Vec<Hex> = stacks.map(|(cell, _)| cell).collect();
    let mut open = Vec::from_iter(unreached.pop());
    while let Some(cell) = open.pop() {
        open.extend(unreached.extract_if(.., |other| cell.neighbors().contains(other)));
    }
    !unreached.is_empty()
}

/// By the game's own queries. Whether a piece has a move shows only on its side's turn.
fn confirm(game: &Game, side: Color, restraint: Restraint, holds: bool) {
    let queen = Piece::first(side, Bug::Queen);
    let top = |piece| game.stack(game.cell_of(piece).unwrap()).pop().unwrap();
    let is_plain_turn = game.turn() == side && game.ending().is_none() && game.resting().is_none();
    let walks = |piece| {
        let of_piece = |mv: &Move| matches!(*mv, Move::Piece { piece: it, .. } if it == piece);
        let mut moves = game.legal_moves().into_iter().filter(of_piece);
        game.cell_of(piece).is_some()
            && moves.any(|mv| matches!(game.action(mv), Action::Walk { .. }))
    };
    assert!(match restraint {
        Restraint::QueenCovered => return confirm(game, side, Restraint::Covered(queen), holds),
        Restraint::Covered(piece) if holds => top(piece).color() != side,
        Restraint::Covered(piece) => top(piece) == piece,
        Restraint::QueenTrapped => !is_plain_turn || walks(queen) != holds,
        Restraint::QueenSidesTaken(sides) => (game.queen_neighbors(side) >= Some(sides)) == holds,
        Restraint::Pinned(piece) => top(piece) == piece && splits_hive(game, piece) == holds,
        Restraint::FreePiecesAtMost(most) => {
            !is_plain_turn
                || (Piece::all().filter(|&piece| walks(piece)).count() <= most.into()) == holds
        }
    });
}

#[test]
fn every_reason_in_random_games_holds_in_one_line_and_not_in_the_other() {
    let mut rng = Rng::with_seed(1);
    let mut extend = |mut game: Game, plies| {
        for _ in 0..plies {
            rng.choice(game.legal_moves()).into_iter().for_each(|mv| game.play_unchecked(mv));
        }
        game
    };
    let mut kinds = HashSet::new();
    for _ in 0..4 {
        let variant = Variant { expansions: Expansions::ALL, rules: RuleSet::Tournament };
        let game = extend(Game::new(variant), 60);
        for ply in 0..game.moves().len() {
            let other = extend(game.rewound(ply), 4);
            let Some(reason) = Reason::find(&game, ply, &other.moves()[ply..]) else { continue };
            let is_own =
                matches!(reason.change, RestraintChange::Suffered | RestraintChange::NotEscaped);
            let side = mover(ply + usize::from(!is_own));
            confirm(&game.rewound(ply + reason.plies), side, reason.restraint, is_own);
            confirm(&other.rewound(ply + reason.plies), side, reason.restraint, !is_own);
            kinds.insert(discriminant(&reason.restraint));
        }
    }
    assert!(kinds.len() >= 4, "the games are too alike");
}
