//! Sides that are written as words, and arrows.

use super::{assert_moves, assert_refused, sample};

/// White's beetle can then climb onto its queen, or go to her left or her upper right.
const BEFORE: &str = r"wS1;bG1 wS1-;wQ -wS1;bQ bG1-;wB1 \wQ;bA1 bQ-";

/// A numbered list that ends in this move.
fn list_with(last: &str) -> String {
    let moves = (1..).zip(BEFORE.split(';').chain([last]));
    moves.map(|(number, mv)| format!("{number}. {mv}\n")).collect()
}

#[test]
fn a_side_in_words_is_part_of_its_move() {
    assert_moves(sample("direction-word.txt"), &format!("{BEFORE};wB1 wQ/"), &[]);
    for (meant, spellings) in [
        ("wB1 wQ/", &["wB1 wQ north-east", "wB1 wQ (ne)", "wB1 wQ, top right", "wB1 wQ ↗"][..]),
        ("wB1 wQ/", &["wB1 NE wQ", "wB1 -> upper right of wQ", "wB1 wQ/ NE", "wB1 wQ nordeste"]),
        ("wB1 -wQ", &["wB1 wQ W", "wB1 left of wQ", "wB1 wQ esquerda."]),
        ("wB1 wQ", &["wB1 wQ on top", "wB1 on top of wQ", "wB1 onto wQ", "wB1 wQ! {left}"]),
    ] {
        for spelling in spellings {
            assert_moves(list_with(spelling), &format!("{BEFORE};{meant}"), &[]);
        }
    }
    let on_one_line = format!("{BEFORE};wB1 wQ NE;bA1 bQ/").replace(';', " ");
    assert_moves(on_one_line, &format!("{BEFORE};wB1 wQ/;bA1 bQ/"), &[]);
}

#[test]
fn words_that_may_name_a_side_are_never_skipped() {
    for last in [
        "wB1 wQ rechts oben",
        "wB1 wQ above",
        "wB1 wQ at 1 o'clock",
        "wB1 wQ 1 o'clock",
        "wB1 wQ left the ant free",
        "wB1 wQ NE Black resigns",
        "wB1 wQ (wA1 -wQ) links",
        "wB1 wQ ->",
        "wB1 wQ //",
        "wB1 wQ\nNE",
        "wB1 -wQ NE",
        "wB1 -wQ up",
        "wB1 left of wQ/",
    ] {
        assert_refused(list_with(last), "line 7, move 7, \"wB1 ");
        assert_refused(list_with(last), "unclear which side");
    }
}

#[test]
fn what_cannot_name_a_side_may_follow_a_climb() {
    let climbed = format!("{BEFORE};wB1 wQ");
    assert_moves(list_with("wB1 wQ Black resigns"), &climbed, &[]);
    for last in ["wB1 wQ (7. wB1 -wQ)", "wB1 wQ offer-draw", "wB1 wQ\nThat was a good game"] {
        assert_moves(list_with(last), &climbed, &["is skipped"]);
    }
}

#[test]
fn an_arrow_leads_to_a_destination_or_to_the_next_move() {
    assert_moves(sample("arrow.txt"), r"wG1;bA1 wG1-;wQ \wG1;bQ bA1\;wA1 -wG1", &[]);
    let moves = format!("{BEFORE};wB1 wQ;bA1 bQ/");
    for arrow in [" -> ", "->", " → ", "→", " => ", " --> ", " > "] {
        assert_moves(moves.replace(' ', arrow), &moves, &[]);
    }
    assert_moves(moves.replace(';', " → "), &moves, &[]);
}
