//! Playing a move, and being refused one.

use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{self, ILLEGAL, before_last, rows};
use crate::notation::parse_game_string;

#[test]
fn a_move_is_shown_in_picture_and_words_and_notifies_the_opponent_once() {
    let (world, ana, bo) = game("");
    world.draw_pictures();
    ana.play("wA1").notifies(&[&bo]);
    let shown = bo.play("bG1 wA1-");
    shown.says_publicly("placed black grasshopper 1 right of white ant 1").notifies(&[&ana]);
    assert!(shown.file().bytes.starts_with(b"\x89PNG"));
    assert!(shown.file().description.as_ref().unwrap().contains("black grasshopper 1"));
    world.is_quiet();
}

#[test]
fn only_the_player_to_move_moves_but_anyone_may_look() {
    let (world, ana, bo) = game("");
    let cy = world.member("Cy");
    bo.try_move("bA1").is_refused(Refusal::NotYourTurn(Some(ana.id())));
    cy.try_move("wA1 game:1").is_refused(Refusal::NotYourTurn(Some(ana.id())));
    cy.run("/hive resign game:1").is_refused(Refusal::NotAPlayer);
    cy.run("/hive draw game:1").is_refused(Refusal::NotAPlayer);
    assert_eq!(cy.board().says_privately("Game 1").plies(), 0);
}

#[test]
fn a_move_from_another_channel_is_posted_in_the_games_own() {
    let (world, ana, bo) = game("");
    ana.in_channel(OTHER_CHANNEL).try_move("wA1").says_privately(&format!("<#{CHANNEL}>"));
    world.only_post().is_in(CHANNEL).says("white ant 1").notifies(&[&bo]);
}

#[test]
fn every_illegal_move_gets_its_own_reason_and_changes_nothing() {
    for row in rows(ILLEGAL) {
        let [reason, rules, position, mv] = row[..] else { panic!("{row:?}") };
        let words = match reason {
            "the queen may not open" => "may not be your first piece",
            "not in this game" => "this game does not use",
            "not your piece" => "is your opponent's",
            "touches an enemy piece" => "may not touch your opponent's",
            "a new piece cannot start on top" | "would split the hive" => &reason[6..],
            "the queen is due" => "by your fourth turn",
            "the queen is not placed yet" => "until your queen is on the table",
            "that cell is taken" | "this bug does not move that way" => &reason[5..],
            "a pass while a move exists" => "pass only when you have no move",
            "covered" => "is under another",
            "the game is over" => "game is over",
            "the gap is too narrow" => "too narrow",
            "it was just thrown" | "it has just moved" => &reason[3..],
            "pieces of a kind are placed in order" => "placed in order",
            "would leave the hive" => "lose touch with the hive",
            "a stacked piece cannot be thrown" => "in a stack cannot be thrown",
            _ => panic!("no words are expected for {reason:?}"),
        };
        let position = parse_game_string(position, rules.parse().unwrap()).unwrap();
        let (_, mover, _) = if position.ending().is_none() {
            game_from(&position)
        } else {
            let (earlier, last) = before_last(&position);
            let (world, mover, other) = game_from(&earlier);
            mover.tap(&mover.board(), &last);
            (world, other, mover)
        };
        mover.try_move(&format!("{mv} game:1")).says_privately(words);
        assert_eq!(mover.board().game().moves(), position.moves());
    }
}

#[test]
fn unreadable_text_and_a_missing_landmark_are_explained() {
    let (_, ana, _) = game_under_way("");
    ana.try_move("e2 e4").says_privately("do not understand “e4”").says("wA1 -bQ");
    ana.try_move("left of the").says_privately("cannot read").says("wA1 -bQ");
    ana.try_move("wQ -bQ")
        .says_privately("not on the table")
        .says("Where does the white queen go?");
    let refusal = ana.try_move("wQ bG1-");
    ana.press(refusal.says_privately("cannot be played"), "Move").says_privately("Choose a piece");
}

#[test]
fn a_forced_pass_is_played_and_announced() {
    let stuck = samples::position("forced pass");
    let (earlier, last) = before_last(&stuck);
    let (world, mover, other) = game_from(&earlier);
    let shown = mover.play(&last);
    shown.says_publicly("had no legal move, and passed").notifies(&[&other]);
    assert_eq!(shown.plies(), stuck.moves().len() + 1);
    mover.run("/hive games").says("your turn");
    world.is_quiet();
}

#[test]
fn of_two_moves_at_once_exactly_one_is_played() {
    let (world, ana, _) = game("");
    let moves = ["wA1", "wG1"].map(|mv| (&ana, ana.command(&format!("/hive move move:{mv}"))));
    let [first, second] = at_once(moves);
    assert_ne!(first.private, second.private);
    let played = if first.private { second } else { first };
    assert_eq!(ana.board().game().moves(), played.game().moves());
    world.is_quiet();
}
