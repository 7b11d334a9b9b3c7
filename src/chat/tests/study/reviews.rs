//! Looking back on a game with the computer.

use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{NEARLY_WON, WINNING_MOVE, after};

#[test]
fn a_review_shows_progress_is_stored_and_offers_a_missed_win_as_a_puzzle() {
    let (world, ana, bo) = game("");
    play([&ana, &bo], &format!("{NEARLY_WON};wA1 -wQ"));
    ana.resign("");
    let review = bo.press(&world.only_post(), "Review");
    review.says_privately("On move 11, **Ana** chose to move white ant 1 ");
    review.says("(`wA1 -wQ`). That missed a forced win in one move.");
    assert!(review.at_first.as_ref().unwrap().contains("0%"));

    world.restart();
    let again = ana.run("/hive review");
    assert_eq!((bo.run("/hive review").text(), &again.at_first), (review.text(), &None));
    let last_point = again.labels().into_iter().rfind(|it| it.starts_with("Better move")).unwrap();
    again.says("You still had real chances").says("On move 11, you chose to");
    review.says("Ana still had real chances").says("Your best move was");
    let point = ana.press(&again, last_point);
    point.says("you chose to move white ant 1").says("It was better to move white beetle 1");
    assert_eq!((point.plies(), point.destinations().len()), (11, 1));
    assert!(ana.press(&point, "Analyse").says("1 move tried").game().ending().is_some());

    let puzzle = ana.press(&ana.press(&again, last_point), "Find the missed win");
    ana.tap(&puzzle, WINNING_MOVE).says_privately("Solved").omits("0 solved");
}

#[test]
fn a_quiet_game_claims_no_forced_win() {
    let (_, ana, _) = strangers();
    let import = ana.run("/hive import text:wA1;bG1 wA1-;wQ -wA1");
    assert_eq!(
        ana.press(&import, "Review").says_privately("graph").omits("forced").file().name,
        "review.png"
    );
}

#[test]
fn a_running_game_is_not_reviewed_for_anyone() {
    let (world, ana, _) = game_under_way("");
    for asker in [ana, world.member("Cy")] {
        asker.run("/hive review game:1").is_refused(Refusal::ReviewRunning);
        let forged = asker.board().control(r#"1{"view":[{"game":1},"review"]}"#, None);
        asker.send(forged).is_refused(Refusal::ReviewRunning);
    }
}

#[test]
fn a_copy_of_a_running_game_is_not_reviewed_for_its_players_until_it_ends() {
    let moves = "wA1;bG1 wA1-;wQ -wA1";
    let (world, bo, _) = game_from(&after(moves));
    let cy = world.member("Cy");
    let [own, onlookers] = [&bo, &cy].map(|it| it.run(&format!("/hive import text:{moves}")));
    bo.press(&own, "Review").is_refused(Refusal::NoHelp);
    cy.press(&onlookers, "Review").says_privately("graph");

    let abroad = bo.in_server(OTHER_SERVER);
    abroad.begin(&cy.in_server(OTHER_SERVER), &format!("position:{moves}"));
    abroad.resign("");
    abroad.run("/hive review").is_refused(Refusal::NoHelp);
    bo.resign("");
    bo.press(&own, "Review").says_privately("graph");
}

#[test]
fn a_review_names_the_move_that_cost_most() {
    let (_, ana, _) = strangers();
    let import = ana.run(&format!("/hive import text:{NEARLY_WON};{WINNING_MOVE}"));
    ana.press(&import, "Review").says("cost Black the most.**").says("allowed a forced win");
}

#[test]
fn a_review_and_its_turning_point_lead_to_a_lesson() {
    let (_, ana, _) = strangers();
    let import = ana.run(&format!("/hive import text:{NEARLY_WON};{WINNING_MOVE}"));
    let review = ana.press(&import, "Review");
    let link = review.labels().into_iter().find(|it| it.starts_with("Lesson: ")).unwrap();
    let title = link.trim_start_matches("Lesson: ");
    ana.press(&review, link).says_privately(title).says("🎯");
    let mut points = review.labels().into_iter().filter(|it| it.starts_with("Better move"));
    assert!(points.any(|point| ana.press(&review, point).labels().contains(&link)));
}
