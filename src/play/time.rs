//! The two kinds of time.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};
use time::{Duration, OffsetDateTime};

/// A second of game time, which stands still while the bot cannot be reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Moment(pub i64);

impl Moment {
    pub const NEVER: Self = Self(i64::MAX);

    /// Rounded up, since game time counts whole seconds.
    pub fn after(self, wait: std::time::Duration) -> Self {
        self + Duration::saturating_seconds_f64(wait.as_secs_f64().ceil())
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(span.whole_seconds()))
    }
}

impl Sub for Moment {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        Duration::seconds(self.0.saturating_sub(earlier.0))
    }
}

/// A second by the wall clock, counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Timestamp(pub i64);

impl Timestamp {
    pub fn utc(self) -> OffsetDateTime {
        OffsetDateTime::from_unix_timestamp(self.0).unwrap_or(OffsetDateTime::UNIX_EPOCH)
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(span.whole_seconds()))
    }
}

impl Sub for Timestamp {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        Duration::seconds(self.0.saturating_sub(earlier.0))
    }
}

/// The present, in both kinds of time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Now {
    pub moment: Moment,
    pub wall: Timestamp,
}

impl Now {
    /// When `moment` comes by the wall clock, if the bot keeps running.
    pub fn wall_time_of(self, moment: Moment) -> Timestamp {
        self.wall + (moment - self.moment)
    }
}
