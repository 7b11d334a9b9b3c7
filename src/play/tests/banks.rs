use ::time::ext::NumericalDuration;
use proptest::prelude::*;

use super::*;
use crate::fuzz::seeded;
use crate::rules::{Color, Move};

const BANKS: [TimeControl; 3] =
    [TimeControl::DayBank, TimeControl::ThreeDayBank, TimeControl::WeekBank];

#[derive(Clone, Copy, Debug)]
enum Step {
    /// So many minutes pass.
    Wait(i64),
    /// The player to move hears of their turn.
    Tell,
    /// The bot is back after a long stop, and has yet to tell them so.
    Resume,
    Move,
    /// A move that the opponent has saved an answer to.
    AnsweredMove,
    TakeBack(Color),
    /// A vacation of so many days begins, or ends early.
    Vacation(Color, u8),
    GiveTime,
    Extend(u8),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let color = || prop::sample::select(Color::ALL.to_vec());
    let step = prop_oneof![
        8 => (0..3000i64).prop_map(Step::Wait),
        5 => Just(Step::Tell),
        1 => Just(Step::Resume),
        4 => Just(Step::Move),
        2 => Just(Step::AnsweredMove),
        1 => color().prop_map(Step::TakeBack),
        1 => (color(), 1..4u8).prop_map(|(color, days)| Step::Vacation(color, days)),
        1 => Just(Step::GiveTime),
        1 => (1..3u8).prop_map(Step::Extend),
    ];
    prop::collection::vec(step, 0..60)
}

/// A game beside two stopwatches, which know nothing of deadlines.
struct Trial {
    state: GameState,
    now: Moment,
    banks: ByColor<Duration>,
    away_until: ByColor<Moment>,
}

impl Trial {
    fn take(&mut self, step: Step) {
        let (now, info) = (self.now, &self.state.info);
        let (mover, time_control) = (info.turn, info.terms.time_control);
        match step {
            Step::Wait(minutes) => self.wait(minutes.minutes()),
            Step::Tell => self.state.info.clock.start(now),
            Step::Resume => _ = self.state.info.clock.untold_since.get_or_insert(now),
            Step::Move => self.play(false),
            Step::AnsweredMove => self.play(true),
            Step::TakeBack(asker) => {
                if let Ok(Event { kind: EventKind::Offered(offer), .. }) =
                    self.state.offer(asker, OfferKind::Takeback, now)
                {
                    self.state.accept(!asker, offer, now).unwrap();
                    self.banks[mover] =
                        self.banks[mover].max(time_control.increment().unwrap().each_move);
                }
            }
            Step::Vacation(color, days) => self.change_vacation(color, days),
            Step::GiveTime => {
                let is_given = self.state.give_time(!mover, self.state.info.version, now).is_ok();
                assert_eq!(is_given, self.banks[mover].is_zero());
                if is_given {
                    self.banks[mover] = time_control.period().unwrap();
                }
            }
            // A league game is over once its time has run out.
            Step::Extend(_) if self.banks[mover].is_zero() => {}
            Step::Extend(days) => {
                self.state.extend(days).unwrap();
                self.banks = ByColor::from_fn(|color| self.banks[color] + i64::from(days).days());
            }
        }
    }

    fn wait(&mut self, span: Duration) {
        let mover = self.state.info.turn;
        // The two pauses add up, in the player's favour. A bot that cannot reach them for a week
        // stops waiting. Both have tests of their own.
        if self.away_until[mover] > self.now
            || self.state.info.clock.delay(self.now) + span > 7.days()
        {
            self.state.info.clock.start(self.now);
        }
        let end = self.now + span;
        if self.state.info.clock.untold_since.is_none() {
            let used = end - self.away_until[mover].clamp(self.now, end);
            self.banks[mover] = (self.banks[mover] - used).max(Duration::ZERO);
        }
        self.now = end;
    }

    fn play(&mut self, is_answered: bool) {
        let (mover, version) = (self.state.info.turn, self.state.info.version);
        let mut game = self.state.game.clone();
        let mut next = || {
            let legal = game.legal_moves();
            let mv = legal.get(version.0 as usize * 7 % legal.len().max(1)).copied()?;
            game.play(mv).ok().map(|()| mv)
        };
        let (Some(mv), Some(answer), Some(further)) = (next(), next(), next()) else { return };
        if [answer, further].contains(&Move::Pass) {
            return;
        }
        if is_answered {
            self.state.save_plan(!mover, version, &[mv, answer]).unwrap();
            self.gain(!mover);
        }
        self.state.play(mover, version, mv, self.now).unwrap();
        self.gain(mover);
    }

    fn gain(&mut self, color: Color) {
        let increment = self.state.info.terms.time_control.increment().unwrap();
        let room = (increment.up_to - self.banks[color]).max(Duration::ZERO);
        self.banks[color] += increment.each_move.min(room);
    }

    fn change_vacation(&mut self, color: Color, days: u8) {
        let old = self.away_until[color];
        let new = if old > self.now { self.now } else { self.now + i64::from(days).days() };
        let Seat::Taken(player) = &mut self.state.info.seats[color] else { unreachable!() };
        (player.away_until, self.away_until[color]) = (new, new);
        let user = player.person.id;
        self.state.info.follow_vacation(user, old, new, self.now);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_bank_pays_for_just_the_time_in_which_its_player_could_move(
        time_control in prop::sample::select(&BANKS[..]),
        steps in steps(),
    ) {
        let mut trial = Trial {
            state: begin(Terms { time_control, ..Terms::default() }),
            now: at(0.days()),
            banks: ByColor::from_fn(|_| time_control.period().unwrap()),
            away_until: ByColor::default(),
        };
        for step in steps {
            trial.take(step);
            let info = &trial.state.info;
            prop_assert_eq!(info.banks_as_of(trial.now), Some(trial.banks), "after {:?}", step);
            prop_assert_eq!(info.is_overdue(trial.now), trial.banks[info.turn].is_zero());
        }
    }
}
