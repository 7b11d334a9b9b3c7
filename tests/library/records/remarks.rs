//! Words among the moves.

use super::{TWO_MOVES, WITH_A_PASS, assert_moves, assert_refused, pgn_of, sample};

const SKIPPED: [&str; 1] = ["is skipped"];

#[test]
fn a_remark_is_skipped_with_a_note() {
    assert_moves(sample("words-after-move.txt"), TWO_MOVES, &SKIPPED);
    for record in [
        "1. wS1 a quiet start 2. bG1 wS1- the usual answer",
        "1. wS1 - quiet, solid\n2. bG1 wS1- - heading for a draw",
        "1. wS1, I'll pass on the queen\nAfter 1 day, he found\n2. bG1 wS1-",
        "wS1 good\nWhat now?\nbG1 wS1-\nThanks!",
        "Base;InProgress;White[2];wS1;bG1 wS1- what would you play",
        "1. wS1 Black nearly resigned\n2. bG1 wS1- White should resign",
        "1. wS1\n2. offer-draw\n3. decline-draw\n4. bG1 wS1-",
        "wS1; draw offered; bG1 wS1-; offerDraw",
    ] {
        assert_moves(record, TWO_MOVES, &SKIPPED);
        assert!(pgn_of(record).contains("InProgress"), "{record}");
    }
    let naming_pieces = "1. wS1\n2. bG1 wS1- keeps bQ back, as bA1 wS1- would\n3. wQ -wS1";
    assert_moves(naming_pieces, "wS1;bG1 wS1-;wQ -wS1", &SKIPPED);
}

#[test]
fn a_mistyped_move_is_never_a_remark() {
    for mistyped in [
        "wW -wS1",
        "qW -wS1",
        "Q -wS1",
        "wQ-wS1",
        "wQ - wS1",
        "wA -wS1",
        "wq",
        "queen -wS1",
        "wAA1 -sW1",
    ] {
        for before in [
            "1. wS1\n2. bG1 wS1-\n3. ",
            "wS1 bG1 wS1- ",
            "wS1\nbG1 wS1- good\n",
            "wS1 bG1 wS1- then ",
        ] {
            assert_refused(format!("{before}{mistyped}"), "move 3");
        }
    }
    for record in
        ["1. wS1 2. bG1 wS1- 3. queen to the left", "wS1;bG1 wS1-;oops", "wS1\nbG1 wS1-\npas"]
    {
        assert_refused(record, "move 3");
    }
    assert_refused(WITH_A_PASS.replace("wB1 bQ;", "wB1 bQ - good;"), "move 5, \"wB1 bQ - good\"");
}

#[test]
fn x_is_a_pass() {
    assert_moves(sample("x-for-pass.txt"), WITH_A_PASS, &[]);
    assert_moves(WITH_A_PASS.replace("pass", "X").replace(';', "\n"), WITH_A_PASS, &[]);
    assert_refused("wS1, x", "a player may pass only");
}

#[test]
fn words_can_end_the_game() {
    assert_moves(sample("resign-word.txt"), TWO_MOVES, &[]);
    let moves = "1. wS1\n2. bG1 wS1-";
    for (record, result, how) in [
        (String::from_utf8(sample("resign-word.txt")).unwrap(), "BlackWins", "Resignation"),
        (format!("{moves} Black resigns."), "WhiteWins", "Resignation"),
        (format!("{moves}\n3. resign\n1-0"), "WhiteWins", "Resignation"),
        (format!("{moves} nice, and White wins by resignation"), "WhiteWins", "Resignation"),
        (format!("{moves}\nAs Pretas desistiram"), "WhiteWins", "Resignation"),
        (format!("[Black \"Bo\"]\n{moves}\nBo resigned"), "WhiteWins", "Resignation"),
        (format!("{moves}\n3. offer-draw\n4. accept-draw"), "Draw", "Agreement"),
        (format!("{moves}\nDraw agreed"), "Draw", "Agreement"),
    ] {
        let pgn = pgn_of(&record);
        assert!(
            pgn.contains(&format!("\"{result}\"]\n[Termination \"{how}\"]")),
            "{record}\n{pgn}"
        );
    }
    assert_moves(format!("{moves} White resigns 1-0"), TWO_MOVES, &["stated result"]);
}

#[test]
fn a_comment_may_hold_braces_but_takes_no_move_with_it() {
    assert_moves(sample("brace-in-comment.pgn"), TWO_MOVES, &[]);
    for record in [
        "1. wS1 {a {nested} one :} } 2. bG1 wS1- {b}",
        "1. wS1\n{fine :} but wG1 was better,\nI think}\n2. bG1 wS1-",
        "1. wS1 {sad :{ } 2. bG1 wS1-",
    ] {
        assert_moves(record, TWO_MOVES, &[]);
    }
    for record in ["1. wS1\n{a}\n2. bG1 wS1- nice :}", "wS1 {a} good, bG1 wS1- nice :}"] {
        assert_moves(record, TWO_MOVES, &SKIPPED);
    }
}
