//! What a league's organiser chooses.

use strum::{Display, EnumString};

use crate::play::Terms;

#[derive(Clone, Debug)]
pub(crate) struct LeagueSettings {
    pub name: Option<String>,
    pub terms: Terms,
    pub format: LeagueFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LeagueFormat {
    RoundRobin {
        cycles: Cycles,
        /// The most games that one player has going.
        at_once: u8,
    },
    Swiss {
        /// `None` is as many as it takes to find one winner.
        rounds: Option<u8>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Cycles {
    #[default]
    Single,
    Double,
}

impl LeagueFormat {
    pub const MOST_IN_ROUND_ROBIN: usize = 16;
    pub const MOST_IN_SWISS: usize = 64;

    pub fn is_swiss(self) -> bool {
        matches!(self, Self::Swiss { .. })
    }

    pub fn most_entrants(self) -> usize {
        if self.is_swiss() { Self::MOST_IN_SWISS } else { Self::MOST_IN_ROUND_ROBIN }
    }

    pub fn games_at_once(self) -> u8 {
        match self {
            Self::RoundRobin { at_once, .. } => at_once,
            Self::Swiss { .. } => 1,
        }
    }
}
