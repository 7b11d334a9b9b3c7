//! A person's days off.

use time::Duration;
use time::util::days_in_year;

use crate::play::{Moment, Now, Refusal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vacation {
    /// In the past, unless the person is away.
    pub until: Moment,
    /// The calendar year in which the last vacation began.
    pub year: i32,
    /// Each day off counts for the year in which it begins, by UTC.
    pub days_used: u8,
    pub days_used_next_year: u8,
}

impl Vacation {
    pub const DAYS_A_YEAR: u8 = 30;

    pub fn is_on(self, now: Now) -> bool {
        self.until > now.moment
    }

    pub fn days_left(self, now: Now) -> u8 {
        Self::DAYS_A_YEAR.saturating_sub(match now.wall.utc().year().checked_sub(self.year) {
            Some(0) => self.days_used,
            Some(1) => self.days_used_next_year,
            _ => 0,
        })
    }

    pub fn begin(self, days: u8, now: Now) -> Result<Self, Refusal> {
        if self.is_on(now) {
            return Err(Refusal::AlreadyAway);
        }
        let (today, left) = (now.wall.utc().date(), self.days_left(now));
        let rest_of_year = days_in_year(today.year()) - today.ordinal() + 1;
        let this_year = days.min(u8::try_from(rest_of_year).unwrap_or(u8::MAX));
        let next_year = days - this_year;
        if this_year > left || next_year > Self::DAYS_A_YEAR {
            return Err(Refusal::TooFewVacationDays { left });
        }
        Ok(Self {
            until: now.moment + Duration::days(days.into()),
            year: today.year(),
            days_used: Self::DAYS_A_YEAR - left + this_year,
            days_used_next_year: next_year,
        })
    }

    /// Ends it now, giving back the days that have not begun.
    pub fn end(self, now: Now) -> Result<Self, Refusal> {
        if !self.is_on(now) {
            return Err(Refusal::NotAway);
        }
        let unused = u8::try_from((self.until - now.moment).whole_days()).unwrap_or(u8::MAX);
        let of_next_year = unused.min(self.days_used_next_year);
        Ok(Self {
            until: now.moment,
            year: self.year,
            days_used: self.days_used.saturating_sub(unused - of_next_year),
            days_used_next_year: self.days_used_next_year - of_next_year,
        })
    }
}
