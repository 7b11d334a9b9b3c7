use ::time::ext::NumericalDuration;
use proptest::{prop_assert_eq, proptest};

use super::*;
use crate::fuzz::seeded;

#[test]
fn a_year_has_thirty_days_and_an_early_return_gives_back_those_not_begun() {
    let away = Vacation::default().begin(20, after(0.days())).unwrap();
    assert_eq!(away.begin(1, after(1.days())), Err(Refusal::AlreadyAway));
    assert_eq!(away.begin(11, after(20.days())), Err(Refusal::TooFewVacationDays { left: 10 }));
    assert_eq!(away.end(after(20.days())), Err(Refusal::NotAway));
    assert_eq!(away.end(after(25.hours())).unwrap().days_left(after(2.days())), 28);
    assert_eq!(away.days_left(after(365.days())), 30);
}

#[test]
fn each_day_counts_for_the_year_in_which_it_begins() {
    // Noon on 27 December, five days before the next year.
    let day = |later: i64| after((301 + later).days());
    let summer = Vacation::default().begin(25, after(100.days())).unwrap();
    assert_eq!(summer.begin(6, day(-1)), Err(Refusal::TooFewVacationDays { left: 5 }));
    let away = summer.begin(14, day(0)).unwrap();
    let left = |vacation: Vacation| [4, 5, 400].map(|later| vacation.days_left(day(later)));
    assert_eq!(left(away), [0, 21, 30]);
    assert_eq!(left(away.end(day(7)).unwrap()), [0, 28, 30]);
    assert_eq!(left(away.end(day(2)).unwrap()), [3, 30, 30]);
    assert_eq!(away.begin(22, day(20)), Err(Refusal::TooFewVacationDays { left: 21 }));
}

#[test]
fn a_vacation_moves_neither_the_opponents_clock_nor_time_that_has_run_out() {
    for (away, begins) in [(UserId(2), 1.days()), (UserId(1), 4.days())] {
        let mut state = under_way(Terms::default());
        let before = state.info.clock;
        state.info.follow_vacation(away, Moment(0), at(begins + 5.days()), at(begins));
        assert_eq!(state.info.clock, before);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_deadline_moves_by_exactly_the_time_away(
        leaves in 0..72i64,
        planned in 1..720i64,
        back in 0..720i64,
    ) {
        let mut state = under_way(Terms::default());
        let (before, away) = (state.info.clock.due, back.min(planned).hours());
        let (leaves, planned_end) = (at(leaves.hours()), at((leaves + planned).hours()));
        state.info.follow_vacation(UserId(1), Moment(0), planned_end, leaves);
        state.info.follow_vacation(UserId(1), planned_end, leaves + away, leaves + away);
        prop_assert_eq!(state.info.clock.due - before, away);
    }
}
