//! Which moves there are, and what they do.

use hivebot::notation::game_string;
use hivebot::rules::{Action, Color, Direction, Ending, Game, Hex, IllegalMove, Move, Piece};

use crate::games::{after, load, read, rows};

pub const POSITIONS: &str = include_str!("../../data/positions.tsv");

pub fn cases(name: &str) -> Vec<Game> {
    let named = rows(POSITIONS).into_iter().filter(|[case, _, _, _]| *case == name);
    let games: Vec<_> = named.map(|[_, rules, text, _]| load(rules, text)).collect();
    assert!(!games.is_empty(), "{name}");
    games
}

fn piece(name: &str) -> Piece {
    name.parse().expect("a piece")
}

#[test]
fn each_position_has_exactly_its_listed_moves_state_and_turn() {
    for [case, rules, text, listed] in rows(POSITIONS) {
        let game = load(rules, text);
        let mut expected: Vec<_> = listed.split_terminator(';').map(|it| read(&game, it)).collect();
        expected.sort_unstable();
        assert_eq!(game.legal_moves(), expected, "{case}: {text}");
        let written = game_string(&game);
        assert!(written.split(';').take(3).eq(text.split(';').take(3)), "{case}: {written}");
    }
}

#[test]
fn a_surrounded_queen_loses_whoever_moved() {
    for game in cases("the mover surrounds their own queen") {
        assert_eq!(game.ending(), Some(Ending::Surrounded { winner: game.turn() }));
        assert_eq!(game.queen_neighbors(!game.turn()), Some(6));
    }
    for mut game in cases("both queens surrounded") {
        assert_eq!(game.ending(), Some(Ending::BothSurrounded));
        assert_eq!(game.play_past_repetition(Move::Pass), Err(IllegalMove::GameOver));
    }
}

#[test]
fn a_stack_of_seven_lists_its_pieces_bottom_first() {
    for game in cases("stack of 7") {
        let (cell, stack) = game.stacks().into_iter().find(|(_, it)| it.len() == 7).expect("seven");
        let arrival = |&piece: &Piece| {
            game.moves().iter().rposition(|&mv| mv == Move::Piece { piece, to: cell })
        };
        assert!(stack.iter().map(arrival).is_sorted());
        assert_eq!(game.stack(cell), stack);
    }
}

#[test]
fn the_hive_wanders_far_in_every_direction() {
    for side in Direction::ALL {
        let Hex { q, r } = Hex::ORIGIN.neighbor(side);
        let along = |steps| Hex::new(q * steps, r * steps);
        let aside = |cell: Hex| cell.neighbor(Direction::ALL[(side as usize + 1) % 6]);
        // Each queen in turn slides round the other, so that the pair walks in a straight line.
        let mut game = after("wQ");
        for step in 0..300 {
            let (black, white) = (aside(along(step)), along(step + 1));
            game.play_past_repetition(Move::Piece { piece: piece("bQ"), to: black })
                .expect("legal");
            game.play_past_repetition(Move::Piece { piece: piece("wQ"), to: white })
                .expect("legal");
        }
        assert_eq!(game.cell_of(piece("wQ")), Some(along(300)));
        assert_eq!(load("classic", &game_string(&game)).moves(), game.moves());
    }
}

#[test]
fn a_move_is_a_throw_only_if_the_piece_cannot_walk_there() {
    let game = after(r"wP;bP wP-;wQ \wP;bQ bP/;wM /wP;bM bP\");
    let [queen, pillbug] = ["wQ", "wP"].map(piece);
    let from = Hex::new(0, -1);
    assert_eq!(
        game.action(read(&game, "wQ -wP")),
        Action::Walk { piece: queen, from, to: Hex::new(-1, 0) }
    );
    assert_eq!(
        game.action(read(&game, r"wQ wP\")),
        Action::Throw { piece: queen, from, to: Hex::new(0, 1), thrower: pillbug }
    );
}

#[test]
fn the_pillbug_is_the_thrower_when_a_mosquito_could_be_too() {
    let game = after(r"wP;bP wP-;wM -wP;bQ bP-;wQ \wP;bA1 bQ-");
    let thrower = |text| match game.action(read(&game, text)) {
        Action::Throw { thrower, .. } => thrower,
        other => panic!("{other:?}"),
    };
    assert_eq!(thrower("wQ /wP"), piece("wP"));
    assert_eq!(thrower("wQ -wM"), piece("wM"));
}

#[test]
fn a_piece_rests_only_where_that_changes_the_moves() {
    let mut game = after(r"wP;bP wP-;wQ \wP;bQ bP/;wA1 /wP;bA1 bP\");
    assert_eq!(game.resting(), None);
    game.play(read(&game, "wA1 bP-")).expect("a walk to the enemy pillbug");
    assert_eq!(game.resting(), Some(piece("wA1")));
}

#[test]
fn hands_and_the_due_queen_follow_the_game() {
    let game =
        load("classic", "Base+L;InProgress;White[4];wA1;bQ wA1-;wA2 -wA1;bG1 bQ-;wA3 -wA2;bL bG1-");
    let hand = ["wQ", "wB1", "wB2", "wS1", "wS2", "wG1", "wG2", "wG3", "wL"].map(piece);
    assert_eq!(game.hand(Color::White), hand);
    assert!(game.queen_due());
    assert_eq!(Color::ALL.map(|color| game.queen_neighbors(color)), [None, Some(2)]);
    assert_eq!(game.last_action(), Some(Action::Place { piece: piece("bL"), to: Hex::new(3, 0) }));
}
