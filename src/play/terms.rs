//! What a game is played under.

use strum::{Display, EnumString};
use time::Duration;

use super::{ChannelId, Refusal};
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
        Self {
            time_control: Some(self.time_control)
                .filter(|&time_control| time_control != TimeControl::Unlimited)
                .unwrap_or_default(),
            ..self
        }
    }

    /// For games that must come to an end.
    pub fn check_clock(self) -> Result<Self, Refusal> {
        self.time_control.period().map(|_| self).ok_or(Refusal::NeedsClock)
    }
}

/// The time for each move.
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
    #[strum(serialize = "none")]
    Unlimited,
}

impl TimeControl {
    pub fn period(self) -> Option<Duration> {
        Some(Duration::days(match self {
            Self::OneDay => 1,
            Self::TwoDays => 2,
            Self::ThreeDays => 3,
            Self::Week => 7,
            Self::Fortnight => 14,
            Self::Unlimited => return None,
        }))
    }
}

/// What a server's managers have chosen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ServerSettings {
    /// Where new games go. `None` leaves each where it was arranged.
    pub channel: Option<ChannelId>,
    pub threads: bool,
    /// Whether an old board keeps its picture, rather than folding to a line.
    pub keeps_pictures: bool,
    pub defaults: Terms,
    /// `None` follows the server's language in Discord.
    pub language: Option<String>,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            channel: None,
            threads: true,
            keeps_pictures: false,
            defaults: Terms::default(),
            language: None,
        }
    }
}
