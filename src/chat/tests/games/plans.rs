//! Conditional moves.

use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{NEARLY_WON, WINNING_MOVE, after, before_last};
use crate::play::GameId;

/// From the game's position, wherever the analysis was left.
pub fn try_line(planner: &Member, line: &str) -> Seen {
    let board = planner.board();
    let mut analysis = planner.press(&board, "Analyse");
    while analysis.plies() > board.plies() {
        analysis = planner.press(&analysis, "◀ Back");
    }
    planner.tap(&analysis, line)
}

pub fn save_line(planner: &Member, line: &str) -> Seen {
    planner.press(&try_line(planner, line), "Save line")
}

fn saved_lines(planner: &Member) -> Option<Seen> {
    let more = planner.press(&planner.board(), "More");
    more.labels().contains(&"Saved lines").then(|| planner.press(&more, "Saved lines"))
}

#[test]
fn a_saved_line_is_answered_at_once_and_the_others_are_dropped() {
    let (world, ana, bo) = game_under_way("");
    save_line(&bo, "wS1 -wA1;bS1 bG1-");
    save_line(&bo, "wQ -wA1;bQ bG1-;wS1 -wQ;bA1 bQ-")
        .says_privately("`wS1 -wA1 →")
        .says("`wQ -wA1 →");
    world.restart();

    let shown = ana.play("q -wa1");
    assert_eq!(shown.says("`bQ bG1-`").omits("bA1").notifies(&[&ana]).plies(), 4);
    saved_lines(&bo).unwrap().says("`wS1 -wQ → bA1 bQ-`").omits("\n2. ");
    assert_eq!(ana.play("wS1 -wQ").plies(), 6);
    assert!(saved_lines(&bo).is_none());
    let told = world.only_post();
    told.is_in(bo.direct_channel())
        .says("Your conditional move was played")
        .says("`bA1 bQ-`")
        .notifies(&[]);
    assert!(told.message.is_silent);
}

#[test]
fn a_move_matches_by_piece_and_cell_however_it_is_written() {
    let (_, ana, bo) = game_from(&after("wA1;bG1 wA1-;wQ -wA1;bQ bG1-"));
    save_line(&bo, r"wS1 \wA1;bA1 bQ-");
    assert_eq!(ana.play("wS1 wQ/").plies(), 6);
}

#[test]
fn another_move_drops_the_line_without_a_word() {
    let (_, ana, bo) = game_under_way("");
    save_line(&bo, "wQ -wA1;bQ bG1-");
    assert_eq!(ana.play("wQ /wA1").omits("bQ").notifies(&[&bo]).plies(), 3);
    assert!(saved_lines(&bo).is_none());
}

#[test]
fn a_line_can_be_replaced_and_removed() {
    let (_, ana, bo) = game_under_way("");
    save_line(&bo, "wQ -wA1;bQ bG1-");
    let list = save_line(&bo, "wQ -wA1;bS1 bG1-");
    list.says_privately("replaces 1").omits("bQ");
    bo.choose(&list, "Remove line 1").says_privately("no conditional moves");
    assert_eq!(ana.play("wQ -wA1").plies(), 3);
}

#[test]
fn nobody_else_sees_or_removes_a_line() {
    let (world, ana, bo) = game_under_way("");
    let plan = try_line(&bo, "wQ -wA1;bQ bG1-");
    let list = bo.press(&plan, "Save line");
    assert!(saved_lines(&ana).is_none());
    for other in [&ana, &world.member("Cy")] {
        other.press(&plan, "◀ Back").is_refused(Refusal::LineGone).omits("bQ");
        other.choose(&list, "Remove line 1").omits("bQ");
    }
    assert_eq!(ana.play("wQ -wA1").plies(), 4);
}

#[test]
fn a_plan_for_an_earlier_position_cannot_be_saved() {
    let (_, ana, bo) = game_under_way("");
    let plan = try_line(&bo, "wQ -wA1;bQ bG1-");
    ana.play("wQ /wA1");
    bo.press(&plan, "Save line").is_refused(Refusal::Stale(GameId(1)));
}

#[test]
fn a_conditional_move_that_wins_tells_both() {
    let (earlier, last) = before_last(&after(NEARLY_WON));
    let (_, bo, ana) = game_from(&earlier);
    save_line(&ana, &format!("{last};{WINNING_MOVE}"));
    bo.try_move(&last).says_publicly("wins").notifies(&[&ana, &bo]);
}

#[test]
fn a_takeback_drops_the_lines_made_for_the_position_that_is_gone() {
    let (_, ana, bo) = game_under_way("");
    save_line(&bo, "wQ -wA1;bQ bG1-");
    ana.press(&bo.run("/hive takeback"), "Accept");
    assert_eq!(play([&bo, &ana], "bG1 wA1-;wQ -wA1").plies(), 3);
}

#[test]
fn of_a_takeback_and_a_conditional_move_at_once_exactly_one_happens() {
    for takeback_first in [false, true] {
        let (_, ana, bo) = game_under_way("");
        save_line(&bo, "wQ -wA1;bQ bG1-");
        let accept = bo.run("/hive takeback").button("Accept");
        let mut race = [(&ana, ana.command("/hive move move:wQ -wA1")), (&ana, accept)];
        race.rotate_left(takeback_first.into());
        let [first, second] = at_once(race);
        assert_ne!(first.private, second.private);
        assert!([1, 4].contains(&ana.board().plies()));
        assert!(saved_lines(&bo).is_none());
    }
}
