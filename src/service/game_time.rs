//! Game time: the seconds that the bot has seen pass while it could take a move.

use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use time::{Duration, OffsetDateTime};

use crate::play::{Moment, Now, Timestamp};
use crate::store::{Lane, StoredClock};

/// The bot reads the clock every second. A longer step is a sleep, or the clock being set.
pub(crate) const LONGEST_STEP: Duration = Duration::seconds(15);
const LEAST_STEP_LOGGED: Duration = Duration::MINUTE;
/// After a stop of this length, the players who are to move are told again.
const LONG_STOP: Duration = Duration::hours(12);
/// After a crash, at most this much more than the true downtime is forgiven.
const BETWEEN_SAVES: Duration = Duration::seconds(10);

#[derive(Clone)]
pub(crate) struct WallClock(pub Arc<dyn Fn() -> Timestamp + Send + Sync>);

impl WallClock {
    pub fn system() -> Self {
        Self(Arc::new(|| Timestamp(OffsetDateTime::now_utc().unix_timestamp())))
    }
}

/// What the bot needs in order to take a move. Game time runs only while it has them all.
#[derive(Clone, Copy)]
pub(crate) enum Ability {
    Hear,
    Answer,
    Save,
}

pub(super) struct GameTime {
    wall: WallClock,
    state: Mutex<State>,
}

struct State {
    now: Now,
    /// By [`Ability`].
    is_able: [bool; 3],
    stalled: Duration,
    /// When game time last ran.
    ran_at: Timestamp,
    saved_at: Timestamp,
    had_long_stop: bool,
}

/// What is to be stored.
pub(super) struct ClockReading {
    pub clock: StoredClock,
    /// The players have yet to be told of one.
    pub had_long_stop: bool,
}

impl GameTime {
    pub fn new(wall: WallClock, stored: Option<StoredClock>) -> Self {
        let now = wall.0();
        let StoredClock { downtime, seen_at, stalled } =
            stored.unwrap_or(StoredClock { downtime: 0, seen_at: now, stalled: 0 });
        let state = State {
            now: Now { moment: Moment(seen_at.0 - downtime), wall: now },
            is_able: [false, true, true],
            stalled: Duration::seconds(stalled),
            ran_at: seen_at,
            saved_at: now,
            had_long_stop: false,
        };
        Self { wall, state: Mutex::new(state) }
    }

    pub fn now(&self) -> Now {
        self.state().now
    }

    /// The time by which jobs of a lane come due. Retries go on while the clocks are stopped.
    pub fn for_jobs(&self, lane: Lane) -> Moment {
        let state = self.state();
        state.now.moment + if lane == Lane::Alarm { Duration::ZERO } else { state.stalled }
    }

    pub fn is_able(&self, ability: Ability) -> bool {
        self.state().is_able[ability as usize]
    }

    /// Returns whether that is a change.
    pub fn set_able(&self, ability: Ability, is_able: bool) -> bool {
        std::mem::replace(&mut self.state().is_able[ability as usize], is_able) != is_able
    }

    /// True, once, each time that the wall clock has moved far enough to be worth storing.
    pub fn take_save_due(&self) -> bool {
        let mut state = self.state();
        let due = (state.now.wall - state.saved_at).abs() >= BETWEEN_SAVES;
        if due {
            state.saved_at = state.now.wall;
        }
        due
    }

    pub fn reading(&self) -> ClockReading {
        let state = self.state();
        let (downtime, stalled) =
            (state.ran_at.0 - state.now.moment.0, state.stalled.whole_seconds());
        ClockReading {
            clock: StoredClock { downtime, seen_at: state.ran_at, stalled },
            had_long_stop: state.had_long_stop,
        }
    }

    pub fn clear_long_stop(&self) {
        self.state().had_long_stop = false;
    }

    /// Brought up to the present.
    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock();
        state.advance_to(self.wall.0());
        state
    }
}

impl State {
    fn advance_to(&mut self, wall: Timestamp) {
        let step = wall - std::mem::replace(&mut self.now.wall, wall);
        if step.abs() >= LEAST_STEP_LOGGED {
            let way = if step.is_negative() { "back" } else { "ahead" };
            tracing::warn!(
                "the clock jumped {} {way}: the host slept, or its time was set; nobody is charged for it",
                step.abs()
            );
        }
        let seen =
            if (Duration::ZERO..=LONGEST_STEP).contains(&step) { step } else { Duration::ZERO };
        if self.is_able == [true; 3] {
            self.now.moment = self.now.moment + seen;
            self.had_long_stop |= wall - std::mem::replace(&mut self.ran_at, wall) >= LONG_STOP;
        } else if self.is_able[Ability::Hear as usize] {
            self.stalled += seen;
        }
    }
}
