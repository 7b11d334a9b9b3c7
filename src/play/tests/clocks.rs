use ::time::ext::NumericalDuration;

use super::*;
use crate::rules::Color;

#[test]
fn each_stage_comes_once_and_not_a_second_early() {
    let mut state = under_way(Terms::default());
    let (late, waiting) = (Audience::One(Color::White), Audience::One(Color::Black));
    for (begins, expected) in [
        (54.hours(), Some((EventKind::Reminder, late))),
        // The deadline does not end a friendly game, so it has no last call.
        (70.hours(), None),
        (3.days(), Some((EventKind::Overdue, waiting))),
        (17.days() - 2.hours(), Some((EventKind::LastCall, late))),
        (17.days(), Some((EventKind::Ended, Audience::Both))),
    ] {
        assert_eq!(state.pass_time(at(begins - 1.seconds())), None);
        assert_eq!(state.info.next_check(at(begins)), Some(at(begins)));
        assert_eq!(state.pass_time(at(begins)).map(|it| (it.kind, it.audience)), expected);
        assert_eq!(state.pass_time(at(begins)), None);
    }
    assert_eq!(state.info.outcome, Some(Outcome::Won(Color::Black, Victory::Timeout)));
}

#[test]
fn a_late_move_counts_unless_the_game_is_rated() {
    let late = at(3.days());
    let (mut friendly, mut strict) = (under_way(Terms::default()), under_way(rated()));
    play(&mut friendly, "wQ -wA1", late).unwrap();
    assert_eq!(friendly.info.turn, Color::Black);
    assert_eq!(play(&mut strict, "wQ -wA1", late), Err(Refusal::OutOfTime));
    strict.pass_time(late);
    assert_eq!(strict.info.outcome, Some(Outcome::Won(Color::Black, Victory::Timeout)));
}

#[test]
fn only_the_waiting_player_claims_and_only_after_the_deadline() {
    let mut state = under_way(Terms::default());
    let (seen, due) = (state.info.version, at(3.days()));
    assert_eq!(state.claim_win(Color::Black, seen, at(71.hours())), Err(Refusal::NotOverdue));
    assert_eq!(state.claim_win(Color::White, seen, due), Err(Refusal::OwnDeadline));
    state.give_time(Color::Black, seen, due).unwrap();
    assert_eq!(state.claim_win(Color::Black, seen, due), Err(Refusal::NotOverdue));
}

#[test]
fn a_game_that_never_got_under_way_is_aborted_at_its_deadline() {
    let mut state = begin(rated());
    state.pass_time(at(30.days()));
    assert_eq!(state.info.outcome, Some(Outcome::Aborted(Abort::Timeout)));
}

#[test]
fn a_game_without_a_clock_gets_one_reminder_and_never_ends() {
    let mut state = under_way(Terms { time_control: TimeControl::Unlimited, ..Terms::default() });
    assert_eq!(state.pass_time(at(7.days())).map(|it| it.kind), Some(EventKind::Reminder));
    assert_eq!(
        (state.info.next_check(at(7.days())), state.pass_time(at(999.days()))),
        (None, None)
    );
}

#[test]
fn a_clock_waits_for_its_player_to_be_told_but_for_seven_days_at_most() {
    for (told, due) in [(0, 3), (5, 8), (7, 10), (9, 10)] {
        let mut state = begin(rated());
        state.play(Color::White, Version::FIRST, line(&state, "wA1")[0], at(0.days())).unwrap();
        assert_eq!(state.info.deadline(at(told.days())), Some(at(due.days())));
        state.info.clock.start(at(told.days()));
        assert_eq!(state.info.deadline(at(99.days())), Some(at(due.days())));
    }
}

#[test]
fn a_runs_ids_are_above_all_stored_ones_and_fit_a_button_whatever_the_clock_says() {
    for seconds in [i64::MIN, 0, after(0.days()).wall.0, after(9999.days()).wall.0, i64::MAX] {
        let floor = IdFloor::above(7_000_000_000, Timestamp(seconds), u64::MAX);
        assert!((7_000_000_001..1_000_000_000_000).contains(&floor.0), "{floor:?}");
    }
}
