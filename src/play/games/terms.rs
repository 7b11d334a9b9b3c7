//! What a game is played under.

use strum::{Display, EnumString};
use time::Duration;

use crate::play::Refusal;
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terms {
    pub variant: Variant,
    pub time_control: TimeControl,
    pub rated: bool,
}

impl Terms {
    /// With the usual time limit, if there is none.
    pub fn with_clock(self) -> Self {
        let has_limit = self.time_control != TimeControl::Unlimited;
        if has_limit { self } else { Self { time_control: TimeControl::default(), ..self } }
    }

    /// For games that must come to an end.
    pub fn check_clock(self) -> Result<Self, Refusal> {
        self.time_control.period().map(|_| self).ok_or(Refusal::NeedsClock)
    }
}

/// So many days for each move, or a time bank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
pub(crate) enum TimeControl {
    #[strum(serialize = "1d")]
    OneDay,
    #[strum(serialize = "2d")]
    TwoDays,
    #[default]
    #[strum(serialize = "3d")]
    ThreeDays,
    #[strum(serialize = "7d")]
    Week,
    #[strum(serialize = "14d")]
    Fortnight,
    #[strum(serialize = "1d+8h")]
    DayBank,
    #[strum(serialize = "3d+1d")]
    ThreeDayBank,
    #[strum(serialize = "7d+1d")]
    WeekBank,
    #[strum(serialize = "none")]
    Unlimited,
}

/// How a time bank grows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Increment {
    pub each_move: Duration,
    pub up_to: Duration,
}

impl TimeControl {
    /// The time for each move, or what a bank holds at first.
    pub fn period(self) -> Option<Duration> {
        Some(Duration::days(match self {
            Self::OneDay | Self::DayBank => 1,
            Self::TwoDays => 2,
            Self::ThreeDays | Self::ThreeDayBank => 3,
            Self::Week | Self::WeekBank => 7,
            Self::Fortnight => 14,
            Self::Unlimited => return None,
        }))
    }

    /// Only a time bank has one.
    pub fn increment(self) -> Option<Increment> {
        let (hours, days) = match self {
            Self::DayBank => (8, 3),
            Self::ThreeDayBank => (24, 7),
            Self::WeekBank => (24, 14),
            _ => return None,
        };
        Some(Increment { each_move: Duration::hours(hours), up_to: Duration::days(days) })
    }
}
