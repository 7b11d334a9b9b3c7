//! How a game ended.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::play::wire::ColorForm;
use crate::rules::{Color, Ending};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won(Color, Victory),
    Drawn(Draw),
    /// Called off, with no result.
    Aborted(Abort),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Victory {
    Surrounded,
    Resignation,
    Timeout,
    /// A league's organiser corrected the result.
    Correction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Draw {
    BothSurrounded,
    Repetition,
    Agreement,
    Correction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Abort {
    Resignation,
    Timeout,
    Manager,
    /// A league's organiser removed or replaced one of its players.
    Removal,
    Correction,
    /// A player stopped its series before each had moved.
    SeriesStopped,
}

/// An outcome without its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Won(#[serde(with = "ColorForm")] Color),
    Drawn,
    Aborted,
}

impl Verdict {
    pub fn half_points(self, side: Color) -> u8 {
        match self {
            Self::Won(winner) if winner == side => 2,
            Self::Drawn => 1,
            Self::Won(_) | Self::Aborted => 0,
        }
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won(winner, _) => Self::Won(winner),
            Outcome::Drawn(_) => Self::Drawn,
            Outcome::Aborted(_) => Self::Aborted,
        }
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Surrounded { winner } => Self::Won(winner, Victory::Surrounded),
            Ending::BothSurrounded => Self::Drawn(Draw::BothSurrounded),
            Ending::Repetition(_) => Self::Drawn(Draw::Repetition),
        }
    }
}

/// What one game did to a player's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RatingChange {
    pub before: f64,
    pub after: f64,
}

/// Finished games, from one player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            won: self.won + other.won,
            drawn: self.drawn + other.drawn,
            lost: self.lost + other.lost,
        }
    }
}
