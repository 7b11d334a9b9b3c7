use super::*;
use crate::rules::{Color, Ending, Hex, IllegalMove, Piece};

#[test]
fn every_exercise_is_whites_and_has_a_right_move_and_all_but_the_first_a_wrong_one() {
    let mut count = 0;
    for &lesson in Lesson::ALL {
        assert!(lesson.count_exercises() >= 2, "{lesson:?}");
        for index in 0..lesson.count_exercises() {
            let exercise = lesson.exercise(index).unwrap();
            let (right, all) = (exercise.answers().count(), exercise.game.legal_moves().len());
            assert_eq!(exercise.game.turn(), Color::White);
            assert!(right > 0 && (right < all || count == 0), "{lesson:?} {index}");
            count += 1;
        }
    }
    assert_eq!(count, EXERCISES.lines().count());
}

#[test]
fn in_the_lesson_on_gates_a_free_ant_cannot_reach_the_last_cell() {
    for index in 0..Lesson::Gates.count_exercises() {
        let exercise = Lesson::Gates.exercise(index).unwrap();
        let Some(Move::Piece { to, .. }) = exercise.answers().next() else { panic!() };
        let ant = Move::Piece { piece: "wA2".parse().unwrap(), to };
        assert_eq!(exercise.game.check(ant), Err(IllegalMove::GapTooNarrow));
    }
}

fn exercises(lesson: Lesson) -> impl Iterator<Item = Exercise> {
    (0..).map_while(move |index| lesson.exercise(index))
}

/// A pass need not be legal.
fn after(game: &Game, mv: Move) -> Game {
    let mut after = game.clone();
    after.play_unchecked(mv);
    after
}

/// The definition of a forced win, with no solver.
fn wins(game: &mut Game, attacker: Color, plies: usize) -> bool {
    if game.ending().is_some() || plies == 0 {
        return game.ending().and_then(Ending::winner) == Some(attacker);
    }
    // In the base game a move takes one side at most.
    if usize::from(game.queen_neighbors(!attacker).unwrap_or(0)) + plies < 6 {
        return false;
    }
    let (is_attacking, mut moves) = (game.turn() == attacker, game.legal_moves().into_iter());
    let wins = |mv| {
        game.play_unchecked(mv);
        (wins(game, attacker, plies - 1), game.undo()).0
    };
    if is_attacking { moves.any(wins) } else { moves.all(wins) }
}

/// The definition of a pin, by a walk over the hive without the piece.
fn is_pinned(game: &Game, piece: Piece) -> bool {
    let others = game.stacks().into_iter().filter(|(_, stack)| *stack != [piece]);
    let mut unreached = Vec::from_iter(others.map(|(cell, _)| cell));
    let mut frontier = Vec::from_iter(unreached.pop());
    while let Some(cell) = frontier.pop() {
        frontier.extend(unreached.extract_if(.., |other| cell.neighbors().contains(other)));
    }
    !unreached.is_empty()
}

/// Where the referee lets a piece go.
fn destinations(game: &Game, piece: Piece) -> Vec<Hex> {
    let cells = game.stacks().into_iter().flat_map(|(cell, _)| cell.neighbors());
    cells.filter(|&to| game.check(Move::Piece { piece, to }).is_ok()).collect()
}

/// What the task says, worked out without `Goal::judge`.
fn does_task(Exercise { goal, game, bug, .. }: &Exercise, mv: Move) -> bool {
    let (Move::Piece { piece: moved, to }, next) = (mv, &mut after(game, mv)) else { panic!() };
    bug.is_none_or(|bug| bug == moved.bug())
        && match *goal {
            Goal::Develop => {
                let mut own = Piece::all().filter(|piece| piece.color() == Color::White);
                game.cell_of(moved).is_none()
                    && own.all(|piece| is_pinned(game, piece) || !is_pinned(next, piece))
            }
            Goal::Approach => {
                next.queen_neighbors(Color::Black) > game.queen_neighbors(Color::Black)
            }
            Goal::WinInTwo => wins(next, Color::White, 2),
            Goal::Threaten => {
                !wins(next, Color::Black, 1) && wins(&mut after(next, Move::Pass), Color::White, 1)
            }
            Goal::Cover(piece) => game.cell_of(piece) == Some(to),
            Goal::Pin(piece) => is_pinned(next, piece),
            Goal::Free(piece) => !destinations(&after(next, Move::Pass), piece).is_empty(),
            Goal::Fill => {
                let can_leave = |reply| {
                    let then = after(next, reply);
                    let room = |to| {
                        after(&then, Move::Piece { piece: moved, to }).queen_neighbors(Color::White)
                            < then.queen_neighbors(Color::White)
                    };
                    destinations(&then, moved).into_iter().any(room)
                };
                moved.bug() != Bug::Queen
                    && next.queen_neighbors(Color::White) > game.queen_neighbors(Color::White)
                    && next.legal_moves().into_iter().all(can_leave)
            }
            Goal::Defend => !wins(next, Color::Black, 1),
            Goal::Race => !wins(next, Color::Black, 1) && !wins(next, Color::Black, 3),
            Goal::Place | Goal::Win | Goal::Escape => panic!("no tactic asks for {goal:?}"),
        }
}

fn tactics() -> impl Iterator<Item = Exercise> {
    Lesson::ALL[Lesson::FIRST_TACTIC as usize..].iter().copied().flat_map(exercises)
}

#[test]
fn a_tactic_accepts_exactly_the_moves_that_do_its_task_and_hides_no_win_in_one() {
    for mut exercise in tactics() {
        let place = (exercise.lesson, exercise.index);
        assert!(!wins(&mut exercise.game, Color::White, 1), "{place:?}");
        for mv in exercise.game.legal_moves() {
            assert_eq!(exercise.judge(mv).is_ok(), does_task(&exercise, mv), "{place:?} {mv:?}");
        }
    }
}

#[test]
fn every_reply_that_is_given_against_a_wrong_move_does_what_is_said_of_it() {
    let mut checked = 0;
    for exercise in tactics() {
        for mv in exercise.game.legal_moves() {
            let then = |reply| {
                let mut game = after(&exercise.game, mv);
                game.play(reply).map(|()| game).unwrap()
            };
            let holds = match exercise.judge(mv) {
                Err(Miss::Loses(reply)) => wins(&mut then(reply), Color::Black, 0),
                Err(Miss::LosesInTwo(reply)) => wins(&mut then(reply), Color::Black, 2),
                Err(Miss::Defended(reply)) => !wins(&mut then(reply), Color::White, 1),
                _ => continue,
            };
            assert!(holds, "{:?} {} {mv:?}", exercise.lesson, exercise.index);
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn every_defence_works_in_the_way_that_its_lesson_teaches() {
    for (lesson, way) in [
        (Lesson::Pinning, Err(IllegalMove::SplitsHive)),
        (Lesson::Covering, Err(IllegalMove::Covered)),
        (Lesson::Blocking, Err(IllegalMove::GapTooNarrow)),
        // The threat can still be played, but no longer fills the last cell.
        (Lesson::Filling, Ok(())),
    ] {
        let defences = Vec::from_iter(exercises(lesson).filter(|it| it.goal == Goal::Defend));
        assert!(!defences.is_empty(), "{lesson:?}");
        for exercise in defences {
            let passed = after(&exercise.game, Move::Pass);
            let mut replies = passed.legal_moves().into_iter();
            let threat =
                replies.find(|&it| wins(&mut after(&passed, it), Color::Black, 0)).unwrap();
            for mv in exercise.answers() {
                assert_eq!(after(&exercise.game, mv).check(threat), way, "{lesson:?} {mv:?}");
            }
        }
    }
}

#[test]
fn each_ring_is_closed_by_its_answer_and_in_each_race_black_would_win_too() {
    for exercise in exercises(Lesson::Rings) {
        assert!(!exercise.game.board().has_holes());
        assert!(exercise.answers().all(|mv| after(&exercise.game, mv).board().has_holes()));
    }
    for exercise in exercises(Lesson::Race) {
        assert!(wins(&mut after(&exercise.game, Move::Pass), Color::Black, 3));
    }
}
