//! A round robin: who is in it, who plays whom, and which games can start.

mod schedule;
mod standings;

use serde::{Deserialize, Serialize};
pub(crate) use standings::Standing;
use strum::{Display, EnumString};

use super::{
    DisplaySettings, GameId, LeagueId, LeagueNumber, Player, Refusal, Seat, Terms, UserId, Venue,
    Verdict, Viewer,
};
use crate::rules::{ByColor, Color};

#[derive(Clone, Debug)]
pub(crate) struct League {
    pub id: LeagueId,
    /// Where it was created, and is announced. It always has a club and a place.
    pub venue: Venue,
    pub display: DisplaySettings,
    pub number: LeagueNumber,
    /// `None` once they have asked to be forgotten.
    pub organiser: Option<UserId>,

    pub settings: LeagueSettings,
    pub phase: Phase,
    pub entrants: Vec<Entrant>,
    pub pairings: Vec<Pairing>,
}

/// What the organiser chooses.
#[derive(Clone, Debug)]
pub(crate) struct LeagueSettings {
    pub name: Option<String>,
    pub terms: Terms,
    pub cycles: Cycles,
    /// The most games that one player has going.
    pub at_once: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Cycles {
    #[default]
    Single,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum Phase {
    Open,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub seat: Seat,
    pub withdrawn: bool,
}

/// One game of the schedule, between the entrants with these indexes. Stored, so its form must last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub white: usize,
    pub black: usize,
    /// A pairing that was forfeited has none.
    pub game: Option<GameId>,
    /// An aborted game scores for neither side.
    pub verdict: Option<Verdict>,
}

impl Pairing {
    fn color_of(&self, entrant: usize) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.entrant(color) == entrant)
    }

    fn entrant(&self, color: Color) -> usize {
        ByColor { white: self.white, black: self.black }[color]
    }

    fn is_running(&self) -> bool {
        self.game.is_some() && self.verdict.is_none()
    }

    fn is_waiting(&self) -> bool {
        self.game.is_none() && self.verdict.is_none()
    }
}

impl League {
    pub const FEWEST: usize = 3;
    pub const MOST: usize = 16;

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished | Phase::Cancelled)
    }

    /// Who is notified of its phase: nobody until it is over, then all who stayed.
    pub fn audience(&self) -> impl Iterator<Item = &Player> {
        let staying = self.entrants.iter().filter(|entrant| self.is_over() && !entrant.withdrawn);
        staying.filter_map(|entrant| entrant.seat.player())
    }

    pub fn has(&self, user: UserId) -> bool {
        self.entrant_of(user).is_some()
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.entrants.iter().filter_map(|entrant| entrant.seat.player())
    }

    pub fn is_visible_to(&self, viewer: Viewer) -> bool {
        self.has(viewer.user) || self.venue.admits(viewer)
    }

    pub fn join(&mut self, player: Player) -> Result<(), Refusal> {
        self.check_open()?;
        if self.has(player.person.id) {
            return Err(Refusal::AlreadyInLeague);
        }
        if self.entrants.len() >= Self::MOST {
            return Err(Refusal::LeagueFull);
        }
        self.entrants.push(Entrant { seat: Seat::Taken(player), withdrawn: false });
        Ok(())
    }

    /// Forfeits the games yet to start, and returns those under way, which the caller resigns.
    pub fn leave(&mut self, user: UserId) -> Result<Vec<GameId>, Refusal> {
        self.check_not_over()?;
        let leaver = self.entrant_of(user).ok_or(Refusal::NotInLeague)?;
        if self.phase == Phase::Open {
            self.entrants.remove(leaver);
            return Ok(Vec::new());
        }
        self.entrants[leaver].withdrawn = true;
        let mut running = Vec::new();
        for pairing in self.pairings.iter_mut().filter(|pairing| pairing.verdict.is_none()) {
            match (pairing.color_of(leaver), pairing.game) {
                (Some(_), Some(game)) => running.push(game),
                (Some(color), None) => pairing.verdict = Some(Verdict::Won(!color)),
                (None, _) => {}
            }
        }
        Ok(running)
    }

    pub fn start(&mut self) -> Result<(), Refusal> {
        self.check_open()?;
        if self.entrants.len() < Self::FEWEST {
            return Err(Refusal::LeagueTooSmall);
        }
        self.pairings = schedule::round_robin(self.entrants.len(), self.settings.cycles);
        self.phase = Phase::Running;
        Ok(())
    }

    /// Games under way go on, but no longer count.
    pub fn cancel(&mut self) -> Result<(), Refusal> {
        self.check_not_over()?;
        self.phase = Phase::Cancelled;
        Ok(())
    }

    pub fn record(&mut self, game: GameId, verdict: Verdict) {
        if let Some(pairing) = self.pairings.iter_mut().find(|pairing| pairing.game == Some(game)) {
            pairing.verdict = Some(verdict);
        }
    }

    /// The first pairing whose players both have room for another game, with their seats.
    pub fn next_to_start(&self) -> Option<(usize, ByColor<Seat>)> {
        let has_room = |entrant| {
            let running =
                self.pairings.iter().filter(|it| it.is_running() && it.color_of(entrant).is_some());
            running.count() < usize::from(self.settings.at_once)
        };
        let can_start = |it: &Pairing| it.is_waiting() && has_room(it.white) && has_room(it.black);
        let index =
            self.pairings.iter().position(can_start).filter(|_| self.phase == Phase::Running)?;
        let seat = |color| self.entrants[self.pairings[index].entrant(color)].seat.clone();
        Some((index, ByColor::from_fn(seat)))
    }

    /// Ends a league whose every pairing is decided, and says whether it did.
    pub fn finish(&mut self) -> bool {
        let is_done = self.phase == Phase::Running && self.games_left() == 0;
        if is_done {
            self.phase = Phase::Finished;
        }
        is_done
    }

    pub fn games_left(&self) -> usize {
        self.pairings.iter().filter(|pairing| pairing.verdict.is_none()).count()
    }

    fn entrant_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|it| !it.withdrawn && it.seat.user() == Some(user))
    }

    fn check_open(&self) -> Result<(), Refusal> {
        self.check_not_over()?;
        (self.phase == Phase::Open).then_some(()).ok_or(Refusal::LeagueStarted)
    }

    fn check_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::LeagueOver) } else { Ok(()) }
    }
}
