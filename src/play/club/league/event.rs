//! What happens in a league, and who is notified.

use serde::{Deserialize, Serialize};

use super::{Entrant, League, Phase};
use crate::play::{Player, Verdict};
use crate::rules::Color;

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
    Paused(usize),
    Removed(usize),
    /// This entrant's place is offered to someone else.
    Invited(usize),
    /// That offer is turned down.
    Declined(usize),
    Replaced(usize),
    /// The place of someone who had left is taken.
    Filled(usize),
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
        let entrant = |place: usize| league.entrants.get(place);
        match self {
            Self::Opened | Self::Scheduled | Self::TooFew => league.phase == Phase::Open,
            Self::Started => is_running && league.round().is_none_or(|round| round == 1),
            Self::Round(round) => is_running && league.round() == Some(round),
            Self::Paused(place) => is_running && entrant(place).is_some_and(Entrant::is_paused),
            Self::Invited(place) => entrant(place).is_some_and(|it| it.invitation.is_some()),
            Self::Declined(place) => is_running && entrant(place).is_some(),
            Self::Removed(place) | Self::Replaced(place) | Self::Filled(place) => {
                entrant(place).is_some()
            }
            Self::Corrected(Correction { pairing, .. }) => pairing < league.pairings.len(),
            Self::OrganiserLeft => league.needs_organiser() && !league.entrants.is_empty(),
            Self::NewOrganiser => league.organiser.is_some(),
            Self::Finished | Self::Cancelled | Self::Expired | Self::Changed => true,
        }
    }

    /// Whether it reaches its audience without a notification, since it needs nothing from them.
    pub fn is_quiet(self) -> bool {
        matches!(
            self,
            Self::Started | Self::Round(_) | Self::Finished | Self::Cancelled | Self::Expired
        )
    }

    /// The players who are to be told. Those who get a game hear of it from that game.
    pub fn audience_in(self, league: &League) -> Vec<&Player> {
        let player = |place: usize| league.entrants[place].seat.player();
        let one = match self {
            Self::Started | Self::Round(_) => league.bye().and_then(player),
            Self::Paused(place) | Self::Removed(place) => player(place),
            Self::Invited(place) => league.entrants[place].invitation.as_ref().map(|it| &it.player),
            Self::Replaced(place) => league.entrants[place].predecessor.as_ref(),
            Self::TooFew | Self::Declined(_) | Self::NewOrganiser => league.organiser.as_ref(),
            Self::Corrected(Correction { pairing, .. }) => {
                let places = Color::ALL.map(|color| league.pairings[pairing].entrant(color));
                return places.into_iter().filter_map(player).collect();
            }
            Self::Finished | Self::Cancelled | Self::Expired => {
                let staying = league.entrants.iter().filter(|entrant| !entrant.has_left());
                return staying.filter_map(|entrant| entrant.seat.player()).collect();
            }
            Self::Opened
            | Self::Changed
            | Self::Scheduled
            | Self::Filled(_)
            | Self::OrganiserLeft => None,
        };
        Vec::from_iter(one)
    }
}
