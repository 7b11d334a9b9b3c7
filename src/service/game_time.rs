//! Game time: the wall clock, less all the time for which the bot could not take a move.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use time::OffsetDateTime;

use crate::play::{Moment, Now, Timestamp};
use crate::store::StoredClock;

/// After a crash, at most this many seconds more than the true downtime are forgiven.
const SECONDS_BETWEEN_SAVES: u64 = 10;

#[derive(Clone)]
pub(crate) struct WallClock(pub Arc<dyn Fn() -> Timestamp + Send + Sync>);

impl WallClock {
    pub fn system() -> Self {
        Self(Arc::new(|| Timestamp(OffsetDateTime::now_utc().unix_timestamp())))
    }
}

pub(super) struct GameTime {
    wall: WallClock,
    state: Mutex<State>,
}

struct State {
    is_connected: bool,
    can_save: bool,
    downtime: i64,
    stopped_at: Option<Timestamp>,
    saved_at: Timestamp,
}

impl GameTime {
    pub fn new(wall: WallClock, stored: Option<StoredClock>) -> Self {
        let StoredClock { downtime, seen_at } =
            stored.unwrap_or(StoredClock { downtime: 0, seen_at: wall.0() });
        let state = State {
            is_connected: false,
            can_save: true,
            downtime,
            stopped_at: Some(seen_at),
            saved_at: seen_at,
        };
        Self { wall, state: Mutex::new(state) }
    }

    pub fn now(&self) -> Now {
        let (state, wall) = (self.state(), self.wall.0());
        Now { moment: Moment(state.stopped_at.unwrap_or(wall).0 - state.downtime), wall }
    }

    pub fn is_connected(&self) -> bool {
        self.state().is_connected
    }

    /// Returns whether that is a change.
    pub fn set_connected(&self, is_connected: bool) -> bool {
        self.change(|state| {
            std::mem::replace(&mut state.is_connected, is_connected) != is_connected
        })
    }

    pub fn set_can_save(&self, can_save: bool) {
        self.change(|state| state.can_save = can_save);
    }

    /// Stops or starts the time to match a change.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let (mut state, wall) = (self.state(), self.wall.0());
        let result = change(&mut state);
        if !(state.is_connected && state.can_save) {
            state.stopped_at.get_or_insert(wall);
        } else if let Some(stopped_at) = state.stopped_at.take() {
            state.downtime += wall.0 - stopped_at.0;
        }
        result
    }

    /// True, once, each time that the wall clock has moved far enough to be worth storing.
    pub fn is_save_due(&self) -> bool {
        let (mut state, wall) = (self.state(), self.wall.0());
        let due = wall.0.abs_diff(state.saved_at.0) >= SECONDS_BETWEEN_SAVES;
        if due {
            state.saved_at = wall;
        }
        due
    }

    pub fn to_store(&self) -> StoredClock {
        let state = self.state();
        let seen_at = state.stopped_at.unwrap_or_else(|| self.wall.0());
        StoredClock { downtime: state.downtime, seen_at }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
