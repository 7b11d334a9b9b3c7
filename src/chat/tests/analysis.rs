//! The private board on which both sides move.

use super::harness::*;
use super::plans::try_line;
use super::samples::{NEARLY_WON, WINNING_MOVE, after};

#[test]
fn both_sides_move_by_taps_or_typing_and_nothing_is_played() {
    let (world, ana, _) = game_under_way("");
    let tapped = try_line(&ana, "wQ -wA1;bQ bG1-");
    let typed = ana.submit(&ana.press(&tapped, "Type a move"), "spider left of the white queen");
    assert_eq!(
        typed.says_privately("3 moves tried").says("`bQ bG1-`").says("`wS1 -wQ`").plies(),
        5
    );
    ana.submit(&ana.press(&typed, "Type a move"), "bA1 -wS1").says_privately("may not touch");
    world.restart();
    let undone = ana.press(&typed, "◀ Back");
    assert_eq!(undone.plies(), 4);
    ana.press(&typed, "◀ Back").says_privately("has changed since");
    assert_eq!(ana.press(&ana.press(&undone, "More"), "Start over").plies(), 2);
    assert_eq!(ana.board().plies(), 2);
    world.is_quiet();
}

#[test]
fn one_steps_back_through_a_finished_game_tries_a_branch_and_returns_to_it() {
    let (world, ana, bo) = game("");
    let end = play([&ana, &bo], &format!("{NEARLY_WON};{WINNING_MOVE}"));
    let cy = world.member("Cy");
    let earlier = cy.press(&cy.press(&cy.press(&end, "Analyse"), "◀ Back"), "◀ Back");
    let branch = cy.tap(earlier.says("After move 9"), "bA1 bB1-");
    assert!(!branch.labels().contains(&"Forward ▶"));
    let last = cy.press(&cy.press(&cy.press(&branch, "◀ Back"), "Forward ▶"), "Forward ▶");
    assert_eq!(last.game().moves(), end.game().moves());
}

#[test]
fn a_player_plays_the_first_move_tried_even_if_the_opponent_moved_meanwhile() {
    let (world, ana, bo) = game_under_way("");
    let reply = try_line(&bo, "wQ -wA1;bQ bG1-;wS1 -wQ");
    let own = try_line(&ana, "wQ -wA1;bS1 bG1-");
    ana.press(&ana.press(&own, "Play wQ -wA1"), "Confirm");
    assert_eq!(world.only_post().notifies(&[&bo]).plies(), 3);
    bo.press(&bo.press(&bo.press(&reply, "◀ Back"), "Play bQ bG1-"), "Confirm");
    assert_eq!(world.only_post().plies(), 4);
}

#[test]
fn the_engine_keeps_out_of_a_running_game_between_people_and_of_its_copies() {
    let (world, ana, _) = game_under_way("");
    for asker in [&ana, &world.member("Cy")] {
        let more = asker.press(&try_line(asker, "wQ -wA1"), "More");
        assert!(!more.labels().iter().any(|it| it.contains("Best") || it.contains("computer")));
        let id = more.buttons().find(|it| it.label == "Start over").unwrap().custom_id.clone();
        for step in ["engine", "computer"] {
            asker
                .send(more.control(&id.replace("restart", step), None))
                .says_privately("keeps out of it");
        }
    }
    let copy = ana.press(&ana.press(&ana.run("/hive import text:wA1;bG1 wA1-"), "Analyse"), "More");
    ana.press(&copy, "Best move").says_privately("keeps out of it");
    ana.resign("");
    let best = ana.press(&copy, "Best move");
    assert_eq!(
        ana.press(best.says("gives White about"), "Confirm").says("1 move tried").plies(),
        3
    );
}

#[test]
fn a_game_starts_from_the_middle_of_an_import_or_from_a_line() {
    let (world, ana, bo) = strangers();
    let import = ana.run(&format!("/hive import text:{NEARLY_WON};{WINNING_MOVE}"));
    assert!(!import.labels().contains(&"Challenge from here"));
    let middle = ana.submit(&ana.press(&import, "Jump to move"), "5");
    let board = ana.press(&middle, "Play the computer from here");
    assert_eq!(world.only_post().says("⚫ **Ana**").plies(), 5, "{board:?}");

    ana.press(&middle, "Challenge from here");
    assert_eq!(bo.press(&world.only_post(), "Accept").plies(), 5);

    ana.tap(&ana.press(&ana.press(&middle, "⏮ First"), "Analyse"), "wS1");
    let challenge = ana.run(&format!("/hive challenge opponent:{bo} position:analysis"));
    assert_eq!(challenge.game().moves(), after("wS1").moves());
    bo.run("/hive challenge position:analysis").says_privately("no analysis");
}
