use super::*;
use crate::rules::{Color, IllegalMove};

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
