//! How a game ended.

use strum::{Display, EnumString};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Draw {
    BothSurrounded,
    Repetition,
    Agreement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Abort {
    Resignation,
    Timeout,
    Manager,
}

impl Outcome {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Won(winner, _) => Some(winner),
            Self::Drawn(_) | Self::Aborted(_) => None,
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
