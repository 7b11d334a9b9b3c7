//! Puzzles, whichever ones are shipped.

use std::collections::HashSet;

use crate::chat::protocol::{Control, PickerStep};
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::notation;
use crate::engine::puzzle;
use crate::notation::game_string;
use crate::rules::{Ending, Game, Move};

fn wins_at_once(game: &Game, mv: Move) -> bool {
    let mut after = game.clone();
    after.play(mv).is_ok() && after.ending().and_then(Ending::winner) == Some(game.turn())
}

/// Plays one of the moves that win at once, or of those that do not.
fn answer(solver: &Member, puzzle: &Seen, rightly: bool) -> Seen {
    let game = puzzle.game();
    let mv = game.legal_moves().into_iter().find(|&mv| wins_at_once(game, mv) == rightly);
    solver.tap(puzzle, &notation(game, mv.unwrap()))
}

fn easy_puzzle(solver: &Member) -> Seen {
    solver.run("/hive-club puzzle difficulty:1")
}

#[test]
fn solving_builds_a_streak_that_a_wrong_move_ends() {
    let (world, ana, _) = strangers();
    let solved = answer(&ana, &easy_puzzle(&ana), true);
    let next = ana.press(solved.says_privately("Solved"), "Another like it");
    world.restart();
    answer(&ana, &next, true).says("2 solved · streak 2");

    let third = easy_puzzle(&ana);
    let wrong = answer(&ana, &third, false);
    assert_eq!(wrong.says_privately("try again").game().moves(), third.game().moves());
    answer(&ana, &wrong, true).says("Solved");
    ana.run("/hive-club profile").says("streak 0 · best 2");
}

#[test]
fn a_puzzle_counts_once_and_for_its_own_solver() {
    let (_, ana, bo) = strangers();
    let puzzle = easy_puzzle(&ana);
    let game = puzzle.game();
    let preview = ana.preview(&puzzle, &notation(game, puzzle::winning_move(game, 1).unwrap()));
    bo.press(&preview, "Confirm").is_refused(Refusal::LineGone);
    at_once([(); 2].map(|()| (&ana, preview.button("Confirm"))));
    ana.run("/hive-club profile").says("1 solved · streak 1");
}

#[test]
fn every_winning_move_is_accepted() {
    // Either white ant can fill the last cell.
    let moves = r"wG1;bQ wG1-;wQ -wG1;bB1 bQ/;wA1 \wQ;bS1 bQ-;wA2 /wQ;bG1 bQ\;wA3 -wQ;bA1 bS1-;
                  wA3 \bQ;bA2 bA1-;wA3 -wQ";
    let (_, ana, _) = strangers();
    let review = ana.press(&ana.run(&format!("/hive import file:{moves}")), "Review");
    let last_point = review.labels().into_iter().rfind(|it| it.starts_with("Better move")).unwrap();
    let better = ana.press(&review, last_point);
    for mv in ["wA1 /bQ", "wA2 /bQ"] {
        ana.tap(&ana.press(&better, "Find the missed win"), mv).says("Solved");
    }
}

#[test]
fn the_bot_defends_until_the_last_move() {
    let (_, ana, _) = strangers();
    let puzzle = ana.run("/hive-club puzzle difficulty:2");
    let first = puzzle::winning_move(puzzle.says_privately("in 2 moves").game(), 2).unwrap();
    let defended = ana.tap(&puzzle, &notation(puzzle.game(), first));
    assert!(defended.plies() >= puzzle.plies() + 2);
    // A defender whose only move surrounds their own queen has lost already.
    if defended.game().ending().is_none() {
        answer(&ana, defended.says("with this move"), true);
    }
    ana.run("/hive-club profile").says("1 solved");
}

#[test]
fn a_hint_names_a_piece_that_wins() {
    let (_, ana, _) = strangers();
    let hint = ana.press(&easy_puzzle(&ana), "Hint");
    let Ok(Control::Pick(_, PickerStep::Cell(piece, _))) =
        Control::from_id(&hint.buttons().next().unwrap().custom_id)
    else {
        panic!("{hint:?}")
    };
    assert!(
        hint.destinations().iter().any(|&to| wins_at_once(hint.game(), Move::Piece { piece, to }))
    );
    answer(&ana, &ana.press(&hint, "◀ Other piece"), true).says("1 solved · streak 0");
}

#[test]
fn the_solution_shows_the_win_and_earns_nothing() {
    let (_, ana, _) = strangers();
    answer(&ana, &easy_puzzle(&ana), true);
    let puzzle = ana.run("/hive-club puzzle difficulty:2");
    let solution = ana.press(&puzzle, "Solution");
    solution.says_privately("1 solved · streak 0");
    assert_eq!(solution.game().ending().and_then(Ending::winner), Some(puzzle.game().turn()));
}

#[test]
fn nobody_gets_a_puzzle_twice_before_the_set_is_used_up() {
    let (_, ana, _) = strangers();
    let count = puzzle::all().iter().filter(|puzzle| puzzle.moves == 1).count();
    let solvers = [ana.clone(), ana.in_server(OTHER_SERVER)];
    let mut given = solvers.iter().cycle().map(|it| game_string(easy_puzzle(it).game()));
    let seen: HashSet<_> = given.by_ref().take(count).collect();
    assert_eq!(seen.len(), count);
    assert!(seen.contains(&given.next().unwrap()));
}
