//! The private board on which both sides move.

use crate::chat::protocol::Account;
use crate::chat::tests::games::plans::try_line;
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{NEARLY_WON, WINNING_MOVE, after};
use crate::play::limits;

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
    ana.press(&typed, "◀ Back").is_refused(Refusal::LineChanged);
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
    let last = cy.press(&cy.press(&branch, "🔀 10. bA1 bS1-"), "Forward ▶");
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
                .is_refused(Refusal::NoHelp);
        }
    }
    let copy = ana.press(&ana.press(&ana.run("/hive import text:wA1;bG1 wA1-"), "Analyse"), "More");
    ana.press(&copy, "Best move").is_refused(Refusal::NoHelp);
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
    bo.run("/hive challenge position:analysis").is_refused(Refusal::NoAnalysis);
}

#[test]
fn a_copy_of_a_copy_of_a_running_game_gets_a_spectator_no_help_until_that_game_ends() {
    let (world, ana, _) = game_under_way("");
    let (cy, bot) = (world.member("Cy"), world.account("hivebot", Account::ThisBot));
    let (mut line, mut shared) = (try_line(&cy, "wQ -wA1"), None);
    for _ in 0..2 {
        line = cy.press(shared.insert(cy.press(&line, "Share")), "Analyse");
    }
    let (more, steps) = (cy.press(&line, "More"), cy.press(&shared.unwrap(), "Step through"));
    for (message, label) in [
        (&more, "Best move"),
        (&more, "Play the computer from here"),
        (&steps, "Play the computer from here"),
    ] {
        cy.press(message, label).is_refused(Refusal::NoHelp);
    }
    cy.run(&format!("/hive challenge opponent:{bot} position:analysis"))
        .is_refused(Refusal::NoHelp);
    cy.send(steps.control(r#"1{"view":[{"import":4},"review"]}"#, None))
        .is_refused(Refusal::NoHelp);
    ana.resign("");
    cy.press(&more, "Best move").says("gives Black about");
}

#[test]
fn a_player_gets_no_help_one_move_from_their_game_whatever_the_order_of_the_moves() {
    let (world, ana, bo) = game("");
    play([&ana, &bo], "wA1;bG1 wA1-;wQ -wA1;bQ bG1-;wS1 -wQ;bS1 bQ-");
    let best_move = |who: &Member, moves: &str| {
        let import = who.run(&format!("/hive import text:wA1;bG1 wA1-;wQ -wA1;bQ bG1-;{moves}"));
        who.press(&who.press(&who.press(&import, "Analyse"), "More"), "Best move")
    };
    let reordered = "wB1 /wQ;bS1 bQ-;wS1 -wQ";
    best_move(&ana, reordered).is_refused(Refusal::NoHelp);
    best_move(&ana, &format!("{reordered};bS2 bS1-")).is_refused(Refusal::NoHelp);
    best_move(&world.member("Cy"), reordered).says("gives Black about");
    best_move(&ana, "wB1 /wQ;bA1 bQ-;wS1 -wQ").says("gives Black about");
}

#[test]
fn an_analysis_in_use_outlasts_its_import_and_then_both_go() {
    let (world, ana, _) = strangers();
    let mut line = ana.press(&ana.run("/hive import text:wA1;bG1 wA1-"), "Analyse");
    for mv in ["wQ -wA1", "bQ bG1-", "wS1 -wQ"] {
        world.wait(5.days()).posts();
        line = ana.tap(&line, mv);
    }
    for _ in 0..limits::LINES {
        world.wait(5.seconds());
        ana.run("/hive import text:wS1");
    }
    assert_eq!(ana.tap(&line, "bS1 bQ-").plies(), 6);
    world.wait(7.days()).posts();
    assert_eq!(world.tables()["lines"], [""; 0]);
}
