//! A person's days off.

use time::Duration;

use super::{Moment, Now, Refusal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vacation {
    /// In the past, unless the person is away.
    pub until: Moment,
    /// The calendar year in which the last vacation began.
    pub year: i32,
    pub days_used: u8,
}

impl Vacation {
    pub const DAYS_A_YEAR: u8 = 30;

    pub fn is_on(self, now: Now) -> bool {
        self.until > now.moment
    }

    pub fn days_left(self, now: Now) -> u8 {
        let used = if self.year == now.wall.utc().year() { self.days_used } else { 0 };
        Self::DAYS_A_YEAR.saturating_sub(used)
    }

    pub fn begin(self, days: u8, now: Now) -> Result<Self, Refusal> {
        if self.is_on(now) {
            return Err(Refusal::AlreadyAway);
        }
        let left = self.days_left(now);
        let remaining = left.checked_sub(days).ok_or(Refusal::TooFewVacationDays { left })?;
        Ok(Self {
            until: now.moment + Duration::days(days.into()),
            year: now.wall.utc().year(),
            days_used: Self::DAYS_A_YEAR - remaining,
        })
    }

    /// Ends it now, giving back the days that have not begun.
    pub fn end(self, now: Now) -> Result<Self, Refusal> {
        if !self.is_on(now) {
            return Err(Refusal::NotAway);
        }
        let unused = u8::try_from((self.until - now.moment).whole_days()).unwrap_or(u8::MAX);
        Ok(Self { until: now.moment, days_used: self.days_used.saturating_sub(unused), ..self })
    }
}
