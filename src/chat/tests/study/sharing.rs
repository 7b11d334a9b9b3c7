//! Share, and `/hive watch`.

use crate::chat::tests::games::plans::{save_line, try_line};
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::NEARLY_WON;

#[test]
fn a_board_a_history_a_replay_a_review_a_profile_and_tables_are_posted_for_everyone() {
    let (world, ana, bo) = rated_game();
    let cy = world.member("Cy");
    bo.resign("");
    ana.run("/hive-club league create name:Spring");
    for (command, words) in [
        ("hive board game:1", "resigned"),
        ("hive history game:1", "Move 8 of 8"),
        ("hive replay game:1", "Game 1"),
        ("hive review game:1", "graph"),
        (&format!("hive-club profile player:{ana}"), "1662"),
        ("hive-club leaderboard", "**Ana**"),
        ("hive-club league standings", "Spring"),
    ] {
        let private = cy.run(&format!("/{command}"));
        let shared = cy.press(&private, "Share");
        shared.says_publicly("Shared by **Cy**").says(words).omits("You against").notifies(&[]);
        assert_eq!(shared.message.file.is_some(), private.message.file.is_some(), "{command}");
        assert!(!shared.labels().contains(&"Share"), "{command}");
    }
}

#[test]
fn a_shared_import_opens_for_its_channel_alone_until_its_owner_is_forgotten() {
    let (_, ana, bo) = strangers();
    let import = ana.run(&format!("/hive import text:{NEARLY_WON};wA1 -wQ"));
    let review = ana.press(&ana.press(&import, "Review"), "Share");
    let last_point = review.labels().into_iter().rfind(|it| it.starts_with("Better")).unwrap();
    bo.press(&review, last_point).says_privately("missed a forced win");

    let shared = ana.press(&ana.press(&import, "◀ Back"), "Share");
    assert_eq!(bo.press(&shared, "Analyse").says_privately("Analysis").plies(), 10);
    bo.in_channel(OTHER_CHANNEL).press(&shared, "Analyse").is_refused(Refusal::LineGone);
    bo.press(&import, "Share").is_refused(Refusal::LineGone);
    ana.press(&ana.run("/hive forget-me"), "Confirm");
    bo.press(&shared, "Analyse").is_refused(Refusal::LineGone);
}

#[test]
fn a_line_is_shared_as_a_picture_or_a_gif_and_stays_as_it_was() {
    let (world, ana, _) = game_under_way("");
    let cy = world.member("Cy");
    let line = try_line(&cy, "wQ -wA1;bQ bG1-");
    let gif = cy.press(&cy.press(&line, "More"), "Share as GIF");
    assert_eq!(gif.says_publicly("2 moves tried").file().name, "replay.gif");
    let shared = cy.press(&line, "Share");
    shared.says_publicly("Game 1").says("`bQ bG1-`").omits("Only you");
    cy.press(&line, "◀ Back");
    let steps = ana.press(&shared, "Step through");
    assert_eq!((steps.plies(), ana.press(&steps, "⏮ First").plies()), (4, 2));
}

#[test]
fn a_saved_line_is_not_given_away() {
    let (_, _, bo) = game_under_way("");
    save_line(&bo, "wQ -wA1;bQ bG1-");
    let line = try_line(&bo, "wQ -wA1;bQ bG1-;wS1 -wQ");
    let more = bo.press(&line, "More");
    for (message, label) in
        [(&line, "Share"), (&more, "Share as GIF"), (&more, "Challenge from here")]
    {
        bo.press(message, label).is_refused(Refusal::SharesSavedLine);
    }
    bo.run("/hive challenge position:analysis").is_refused(Refusal::SharesSavedLine);
    bo.press(&try_line(&bo, "wQ -wA1;bS1 bG1-"), "Share").says_publicly("bS1").omits("bQ");
}

#[test]
fn a_saved_line_is_not_given_away_through_a_shared_copy() {
    let (_, _, bo) = game_under_way("");
    let question = bo.press(&try_line(&bo, "wQ -wA1"), "Share");
    save_line(&bo, "wQ -wA1;bQ bG1-");
    let answer = bo.tap(&bo.press(&question, "Analyse"), "bQ bG1-");
    bo.press(&answer, "Share").is_refused(Refusal::SharesSavedLine);
}

#[test]
fn a_game_that_is_not_public_is_shared_only_in_its_own_place() {
    let (world, ana, bo) = strangers();
    let [host, guest] = [&ana, &bo].map(|it| it.behind(Obstacle::PrivateThread, OTHER_CHANNEL));
    host.begin(&guest, "");
    host.play("wA1");
    let (board, line) = (host.board(), try_line(&host, "bG1 wA1-"));
    host.press(&board, "Share").says_publicly("`wA1`");
    for inside in [board, line] {
        ana.press(&inside, "Share").is_refused(Refusal::NotShareable);
    }
    for outside in [ana.board(), ana.run("/hive history"), try_line(&ana, "bG1 wA1-")] {
        assert!(
            !outside.labels().iter().any(|it| ["Share", "Challenge from here"].contains(it)),
            "{outside:?}"
        );
    }
    ana.run("/hive challenge position:analysis").is_refused(Refusal::NotShareable);
    world.member("Cy").run("/hive watch").says_privately("No game");
    guest.run("/hive watch").says_privately("**Game 1**");
}

#[test]
fn a_puzzle_is_shared_as_its_question_and_its_solution_is_stepped_through_in_private() {
    let (_, ana, bo) = strangers();
    let puzzle = ana.run("/hive-club puzzle difficulty:2");
    let solved = ana.press(&puzzle, "Solution");
    let shared = ana.press(&solved, "Share");
    assert_eq!(shared.says_publicly("in 2 moves").omits("`").plies(), puzzle.plies());
    assert_eq!(bo.press(&shared, "Solve").says_privately("in 2 moves").plies(), puzzle.plies());

    let first = ana.press(&solved, "Step through");
    let second = ana.press(&first, "Forward ▶");
    assert_eq!([first.plies(), second.plies()], [puzzle.plies(), puzzle.plies() + 1]);
    for message in [&second, &ana.press(&second, "Analyse")] {
        assert!(!message.labels().contains(&"Share"));
    }
    bo.press(&solved, "Step through").is_refused(Refusal::LineGone);
}

#[test]
fn watch_lists_the_running_games_of_this_server_and_leads_to_each() {
    let (world, ana, bo) = strangers();
    let cy = world.member("Cy");
    ana.in_server(OTHER_SERVER).begin(&bo.in_server(OTHER_SERVER), "");
    for _ in 0..10 {
        ana.begin(&bo, "");
    }
    ana.resign("game:10");
    let list = cy.in_channel(OTHER_CHANNEL).run("/hive watch");
    list.says_privately("**Game 9** · ⚪ **Ana** vs ⚫ **Bo** · no moves yet · <#")
        .omits("Game 10");
    let rest = cy.press(&list, "Next");
    assert_eq!(rest.labels(), ["Game 1", "Previous"]);
    assert_eq!(cy.press(&rest, "Game 1").says_privately("Game 1").plies(), 0);
}
