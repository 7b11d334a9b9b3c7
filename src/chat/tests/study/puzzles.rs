//! Puzzles, whichever ones are shipped.

use std::collections::HashSet;

use crate::chat::protocol::{Control, PickerStep};
use crate::chat::tests::harness::*;
use crate::chat::tests::samples::{NEARLY_WON, WINNING_MOVE, after, notation, starting_at};
use crate::engine::puzzle;
use crate::notation::game_string;
use crate::rules::{Ending, Expansions, Game, Move};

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
    let again = ana.press(answer(&ana, &third, false).says_privately("❌"), "Try again");
    assert_eq!(again.game().moves(), third.game().moves());
    answer(&ana, &again, true).says("3 solved");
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
        ana.tap(&ana.press(&better, "Find the missed win"), mv).says("Solved").omits("0 solved");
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
    let count =
        puzzle::all().iter().filter(|it| it.moves == 1 && it.keeps_to(Expansions::NONE)).count();
    let solvers = [ana.clone(), ana.in_server(OTHER_SERVER)];
    let mut given = solvers.iter().cycle().map(|it| game_string(easy_puzzle(it).game()));
    let seen: HashSet<_> = given.by_ref().take(count).collect();
    assert_eq!(seen.len(), count);
    assert!(seen.contains(&given.next().unwrap()));
}

fn expansions_of(puzzle: &Seen) -> String {
    puzzle.game().variant().expansions.to_string()
}

#[test]
fn puzzles_keep_to_the_bugs_that_one_has_played_with() {
    let (_, ana, bo) = strangers();
    let given = |count| HashSet::from_iter((0..count).map(|_| expansions_of(&easy_puzzle(&ana))));
    assert_eq!(given(10), HashSet::from([String::new()]));
    ana.begin(&bo, "expansions:M");
    let pool = puzzle::all().iter().filter(|it| it.moves == 1 && it.keeps_to("M".parse().unwrap()));
    assert_eq!(given(pool.count() - 10), HashSet::from([String::new(), "M".into()]));
}

#[test]
fn bugs_that_are_asked_for_come_at_every_difficulty_and_in_the_next_puzzle() {
    let (_, ana, _) = strangers();
    for bug in ["M", "L", "P"] {
        let ask =
            |moves| ana.run(&format!("/hive-club puzzle difficulty:{moves} expansions:{bug}"));
        let puzzles = [1, 2, 3].map(ask);
        let next = ana.press(&answer(&ana, &puzzles[0], true), "Next puzzle");
        assert!(puzzles.iter().chain([&next]).all(|puzzle| expansions_of(puzzle) == bug));
    }
}

#[test]
fn a_wrong_move_is_shown_with_a_defence_that_leaves_no_win() {
    let (_, ana, _) = strangers();
    let puzzle = ana.run("/hive-club puzzle difficulty:2");
    let is_wrong = |&mv: &Move| {
        let mut game = puzzle.game().clone();
        game.play(mv).is_ok() && game.ending().is_none() && !puzzle::still_wins(&game, 1)
    };
    let wrong = puzzle.game().legal_moves().into_iter().find(is_wrong).unwrap();
    let shown = ana.tap(&puzzle, &notation(puzzle.game(), wrong));
    let [played, defence] = shown.game().moves()[puzzle.plies()..] else { panic!("{shown:?}") };
    shown.says_privately(&notation(&shown.game().rewound(puzzle.plies() + 1), defence));
    assert_eq!((played, puzzle::winning_move(shown.game(), 1)), (wrong, None));
}

/// Ana overlooks [`WINNING_MOVE`], and resigns.
fn game_with_missed_win() -> (World, Member, Member) {
    let (world, ana, bo) = game("");
    play([&ana, &bo], &format!("{NEARLY_WON};wA1 bA1-"));
    ana.resign("");
    (world, ana, bo)
}

#[test]
fn a_missed_win_comes_back_once_after_three_days_to_the_one_who_missed_it() {
    let (world, ana, bo) = game_with_missed_win();
    world.jump(71.hours());
    ana.run("/hive-club puzzle").omits("your own game");
    world.jump(1.hours()).restart();
    bo.run("/hive-club puzzle").omits("your own game");
    let own = ana.run("/hive-club puzzle");
    assert_eq!(own.says_privately("at move 11").game().moves(), after(NEARLY_WON).moves());
    assert!(!own.labels().contains(&"Share"));
    ana.press(ana.tap(&own, WINNING_MOVE).says("1 solved"), "Next puzzle").omits("your own game");
}

#[test]
fn a_missed_win_gives_no_help_in_a_running_game_that_was_set_up_from_it() {
    let (world, ana, bo) = game_with_missed_win();
    world.jump(3.days());
    ana.begin(&bo, &starting_at(&after(NEARLY_WON)));
    ana.run("/hive-club puzzle").omits("your own game");
    ana.resign("");
    let own = ana.run("/hive-club puzzle");
    ana.begin(&bo, &starting_at(own.says("your own game").game()));
    for label in ["Hint", "Solution"] {
        ana.press(&own, label).is_refused(Refusal::NoHelp);
    }
    ana.tap(&own, WINNING_MOVE).is_refused(Refusal::NoHelp);
}
