//! Moves and games, to text and back.

use hivebot::notation::{
    GameStringError, MoveError, ParseMoveError, ResolveError, WrittenMove, game_string,
    parse_game_string,
};
use hivebot::rules::{Hex, IllegalMove, Move, RuleSet};

use crate::games::{after, random_positions, read};

#[test]
fn each_mark_names_its_side() {
    let game = after("wQ");
    for (text, q, r) in [
        ("bA1 -wQ", -1, 0),
        ("bA1 wQ-", 1, 0),
        (r"bA1 \wQ", 0, -1),
        ("bA1 wQ/", 1, -1),
        ("bA1 /wQ", -1, 1),
        (r"bA1 wQ\", 0, 1),
        ("bA1 wQ", 0, 0),
    ] {
        let piece = "bA1".parse().expect("a piece");
        assert_eq!(read(&game, text), Move::Piece { piece, to: Hex::new(q, r) }, "{text}");
    }
}

#[test]
fn a_landmark_may_be_the_mover_or_covered_and_a_mark_may_point_at_a_stack() {
    let game = after(r"wA1;bG1 wA1-;wQ -wA1;bQ bG1-;wB1 \wQ;bA1 bQ-;wB1 wQ;bA2 bA1-");
    assert_eq!(read(&game, "wB1 -wB1"), read(&game, "wB1 -wQ"));
    assert_eq!(read(&game, "wB1 -bG1"), read(&game, "wB1 wA1"));
}

#[test]
fn a_move_is_written_by_its_plainest_landmark() {
    let game = after(r"wA1;bG1 wA1-;wQ -wA1;bQ bG1-;wB1 \wQ;bL bQ-;wB1 wQ;bA1 bL-");
    for (spelling, plainest) in [
        ("wB1 wB1/", r"wB1 \wA1"),
        ("wB1 -wB1", "wB1 -wQ"),
        ("wB1 -bG1", "wB1 wA1"),
        (r"bA1 \bL", "bA1 bQ/"),
        (r"bA2 \bA1", "bA2 bL/"),
    ] {
        assert_eq!(WrittenMove::of(&game, read(&game, spelling)).to_string(), plainest);
    }
}

#[test]
fn every_legal_move_and_every_game_survives_a_round_trip() {
    for game in (0..18).flat_map(|seed| random_positions(seed, 90).step_by(15)) {
        for mv in game.legal_moves() {
            let written = WrittenMove::of(&game, mv);
            assert_eq!(read(&game, &written.to_string()), mv, "{written}");
            if let WrittenMove::Piece { piece, at: Some(landmark) } = written {
                assert_ne!(landmark.piece, piece);
            }
        }
        let copy = parse_game_string(&game_string(&game), game.variant().rules).expect("own text");
        assert_eq!((copy.variant(), copy.moves()), (game.variant(), game.moves()));
    }
}

#[test]
fn unreadable_text_names_the_part_at_fault() {
    for (texts, error) in [
        (&["", "wX", "wA", "wA4", "wq", "wQ2", "🐝", "passe"][..], ParseMoveError::Piece),
        (&["wA1 -", "wA1 -bQ-", "wA1 --bQ", "wA1 é", "wA1 - bQ"], ParseMoveError::Reference),
        (&["wA1 bQ -"], ParseMoveError::TrailingText),
    ] {
        for text in texts {
            assert_eq!(text.parse::<WrittenMove>(), Err(error), "{text}");
        }
    }
}

#[test]
fn a_bad_game_string_names_the_field_at_fault() {
    let second = |text: &str, cause: MoveError| {
        let error = GameStringError::Move { number: 2, text: text.into(), cause };
        (format!("Base;InProgress;White[2];wS1;{text}"), error)
    };
    let absent = ResolveError::ReferenceNotOnTable("wQ".parse().expect("a piece"));
    for (text, error) in [
        (String::new(), GameStringError::GameType(String::new())),
        ("Base+X".into(), GameStringError::GameType("Base+X".into())),
        ("é".repeat(999), GameStringError::GameType("é".repeat(40))),
        ("Base;wS1".into(), GameStringError::State("wS1".into())),
        ("Base;InProgress;wS1".into(), GameStringError::Turn("wS1".into())),
        second("ant", ParseMoveError::Piece.into()),
        second("bG1", ResolveError::ReferenceNeeded.into()),
        second("bG1 wQ-", absent.into()),
        second("bG2 wS1-", IllegalMove::OutOfOrder.into()),
    ] {
        assert_eq!(parse_game_string(&text, RuleSet::Classic).err(), Some(error));
    }
}
