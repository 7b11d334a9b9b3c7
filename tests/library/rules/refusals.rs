//! Each refused move gets its own reason, and changes nothing.

use hivebot::notation::game_string;
use hivebot::rules::{Game, Hex, IllegalMove, Move};

use crate::games::{after, load, read, rows};

fn assert_refused(game: &Game, mv: Move, reason: IllegalMove) {
    let text = game_string(game);
    assert_eq!(game.check(mv), Err(reason), "{mv:?} in {text}");
    let mut tried = game.clone();
    assert_eq!(tried.play(mv), Err(reason), "{mv:?} in {text}");
    assert_eq!(game_string(&tried), text);
    assert_eq!(tried.legal_moves(), game.legal_moves());
}

#[test]
fn each_listed_move_is_refused_for_its_reason() {
    for [reason, rules, text, written] in rows(include_str!("../../data/illegal.tsv")) {
        let reason = match reason {
            "the game is over" => IllegalMove::GameOver,
            "a pass while a move exists" => IllegalMove::PassNotForced,
            "not in this game" => IllegalMove::NotInGame,
            "not your piece" => IllegalMove::NotYourPiece,
            "pieces of a kind are placed in order" => IllegalMove::OutOfOrder,
            "the queen may not open" => IllegalMove::QueenCannotOpen,
            "the queen is due" => IllegalMove::QueenDue,
            "a new piece cannot start on top" => IllegalMove::StartsOnTop,
            "touches an enemy piece" => IllegalMove::TouchesEnemy,
            "the queen is not placed yet" => IllegalMove::QueenNotPlaced,
            "covered" => IllegalMove::Covered,
            "it was just thrown" => IllegalMove::JustThrown,
            "it has just moved" => IllegalMove::JustMoved,
            "would split the hive" => IllegalMove::SplitsHive,
            "that cell is taken" => IllegalMove::CellTaken,
            "would leave the hive" => IllegalMove::LeavesHive,
            "the gap is too narrow" => IllegalMove::GapTooNarrow,
            "this bug does not move that way" => IllegalMove::WrongPattern,
            "a stacked piece cannot be thrown" => IllegalMove::StackedCannotBeThrown,
            other => panic!("unknown reason: {other}"),
        };
        let game = load(rules, text);
        assert_refused(&game, read(&game, written), reason);
    }
}

#[test]
fn a_piece_cannot_stay_where_it_is() {
    let game = after("wA1;bG1 wA1-;wQ -wA1;bQ bG1-");
    assert_refused(&game, read(&game, "wQ -wA1"), IllegalMove::StaysPut);
}

#[test]
fn a_thrown_pillbug_cannot_throw() {
    let game = after(r"wP;bQ wP-;wQ -wP;bP bQ/;wA1 -wQ;bP \bQ;wA2 -wA1;bA1 bQ-;bP /wP");
    assert_refused(&game, read(&game, r"bP bQ\"), IllegalMove::JustThrown);
    assert_refused(&game, read(&game, r"wQ /bP"), IllegalMove::ThrowerRests);
}

#[test]
fn a_far_cell_is_never_mistaken_for_a_near_one() {
    for game in [after(""), after("wA1;bG1 wA1-;wQ -wA1;bQ bG1-")] {
        for mv in game.legal_moves() {
            let Move::Piece { piece, to } = mv else { panic!("no pass is forced") };
            for (q, r) in [(32, -1), (0, 32), (1024, 0), (i32::MIN, i32::MIN)] {
                let to = Hex::new(to.q.wrapping_add(q), to.r.wrapping_add(r));
                assert_refused(&game, Move::Piece { piece, to }, IllegalMove::LeavesHive);
            }
        }
    }
}
