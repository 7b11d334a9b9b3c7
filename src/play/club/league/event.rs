//! What happens in a league, and who is notified.

use serde::{Deserialize, Serialize};

use super::{League, Phase};
use crate::play::{Player, Verdict};

/// Queued notices hold it, so its stored form must last. It names a person only by the index of
/// their entrant, which is fixed once the league has started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LeagueEvent {
    Opened,
    Started,
    /// A Swiss round after the first has begun.
    Round(u8),
    Finished,
    Cancelled,
    Expired,
    /// Nothing to announce, but the table is out of date.
    Changed,
    /// Its start time was set or taken away.
    Scheduled,
    /// Its start time came before enough players did.
    TooFew,
    Removed(usize),
    Replaced(usize),
    Corrected(Correction),
    OrganiserLeft,
    NewOrganiser,
}

/// A change to the result of the pairing with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Correction {
    pub pairing: usize,
    pub was: Verdict,
    pub is: Verdict,
}

impl LeagueEvent {
    /// Whether its message is the league's table, and so takes the place of the one before.
    pub fn shows_table(self) -> bool {
        use LeagueEvent::{Cancelled, Changed, Expired, Finished, Opened, Round, Started};
        matches!(self, Opened | Started | Round(_) | Finished | Cancelled | Expired | Changed)
    }

    /// Whether it is still worth telling, with the league as it is now.
    pub fn still_applies(self, league: &League) -> bool {
        let is_running = league.phase == Phase::Running;
        match self {
            Self::Opened | Self::Scheduled | Self::TooFew => league.phase == Phase::Open,
            Self::Started => is_running && league.round().is_none_or(|round| round == 1),
            Self::Round(round) => is_running && league.round() == Some(round),
            Self::Removed(entrant) | Self::Replaced(entrant) => entrant < league.entrants.len(),
            Self::Corrected(Correction { pairing, .. }) => pairing < league.pairings.len(),
            Self::OrganiserLeft => league.needs_organiser() && !league.entrants.is_empty(),
            Self::NewOrganiser => league.organiser.is_some(),
            Self::Finished | Self::Cancelled | Self::Expired | Self::Changed => true,
        }
    }

    /// The players who are to be notified. Those who get a game hear of it from that game.
    pub fn audience_in(self, league: &League) -> Vec<&Player> {
        let entrants = match self {
            Self::Started | Self::Round(_) => Vec::from_iter(league.bye()),
            Self::Finished | Self::Cancelled | Self::Expired => {
                (0..league.entrants.len()).filter(|&it| !league.entrants[it].withdrawn).collect()
            }
            Self::Removed(entrant) | Self::Replaced(entrant) => vec![entrant],
            Self::Corrected(Correction { pairing, .. }) => {
                vec![league.pairings[pairing].white, league.pairings[pairing].black]
            }
            Self::TooFew | Self::NewOrganiser => return Vec::from_iter(&league.organiser),
            Self::Opened | Self::Changed | Self::Scheduled | Self::OrganiserLeft => Vec::new(),
        };
        entrants.into_iter().filter_map(|entrant| league.entrants[entrant].seat.player()).collect()
    }
}
