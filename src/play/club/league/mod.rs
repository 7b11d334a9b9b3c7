//! A league, from its creation to its last result.

mod absence;
mod event;
mod replacement;
mod roster;
mod round_robin;
mod rounds;
mod settings;
mod standings;
mod swiss;

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use time::Duration;

use super::Rating;
use crate::play::{
    DisplaySettings, GameId, GameNumber, LeagueId, LeagueLabel, LeagueNumber, MessageId, Moment,
    Now, Outcome, Player, Refusal, Seat, Timestamp, UserId, Venue, Verdict, Victory, limits,
};
use crate::rules::{ByColor, Color};
pub(crate) use absence::{Attendance, Departure};
pub(crate) use event::{Correction, LeagueEvent};
pub(crate) use replacement::Invitation;
pub(crate) use settings::{Cycles, LeagueFormat, LeagueSettings};
pub(crate) use standings::Standing;

#[derive(Clone, Debug)]
pub(crate) struct League {
    pub id: LeagueId,
    /// Where it was created, and is announced. It always has a club and a place.
    pub venue: Venue,
    pub display: DisplaySettings,
    pub number: LeagueNumber,
    /// The public message that shows it, and is edited as it changes.
    pub table: Option<MessageId>,
    /// `None` once they have asked to be forgotten.
    pub organiser: Option<Player>,
    /// They stay in charge until someone takes over.
    pub organiser_left: bool,
    pub settings: LeagueSettings,
    pub phase: Phase,
    pub starts_at: Option<Timestamp>,
    /// If it is still open by then, it starts, or without a start time it expires.
    pub due: Moment,
    /// When it stops waiting: a Swiss for its round, and a round robin for those who are paused.
    pub waits_until: Option<Moment>,
    pub entrants: Vec<Entrant>,
    pub pairings: Vec<Pairing>,
    pub game_numbers: HashMap<GameId, GameNumber>,
    /// Its games in which not both sides have moved.
    pub unplayed: HashSet<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Phase {
    Open,
    Running,
    Finished,
    Cancelled,
    /// Nobody started it.
    Expired,
}

#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub seat: Seat,
    pub attendance: Attendance,
    /// The Swiss round that they sat out, for a point.
    pub bye: Option<u8>,
    pub invitation: Option<Invitation>,
    /// Who had this place when it was given to someone else.
    pub predecessor: Option<Player>,
}

impl Entrant {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            attendance: Attendance::Playing,
            bye: None,
            invitation: None,
            predecessor: None,
        }
    }
}

/// One game of the schedule, between the entrants with these indexes. Stored, so its form must last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub white: usize,
    pub black: usize,
    /// In a Swiss, from 1.
    pub round: Option<u8>,
    /// A pairing that was forfeited has none.
    pub game: Option<GameId>,
    /// An aborted game scores for neither side.
    pub verdict: Option<Verdict>,
}

impl Pairing {
    pub fn new(white: usize, black: usize, round: Option<u8>) -> Self {
        Self { white, black, round, game: None, verdict: None }
    }

    pub fn color_of(&self, entrant: usize) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.entrant(color) == entrant)
    }

    pub fn entrant(&self, color: Color) -> usize {
        ByColor { white: self.white, black: self.black }[color]
    }

    pub fn is_running(&self) -> bool {
        self.game.is_some() && self.verdict.is_none()
    }

    fn is_waiting(&self) -> bool {
        self.game.is_none() && self.verdict.is_none()
    }
}

impl League {
    pub const FEWEST: usize = 3;
    /// How long a league without a start time stays open.
    pub const OPEN_FOR: Duration = Duration::days(30);

    pub fn label(&self) -> LeagueLabel {
        let name = self.settings.name.clone();
        LeagueLabel { id: self.id, number: self.number, name, round_ends: None }
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.phase, Phase::Open | Phase::Running)
    }

    /// Sets when it starts by itself, or leaves that to the organiser.
    pub fn schedule(&mut self, starts_at: Option<Timestamp>, now: Now) -> Result<(), Refusal> {
        self.check_open()?;
        let wait = starts_at.map_or(Self::OPEN_FOR, |time| time - now.wall);
        if !wait.is_positive() || wait > Duration::days(limits::LEAGUE_START_DAYS) {
            return Err(Refusal::StartTimeOutOfRange);
        }
        (self.starts_at, self.due) = (starts_at, now.moment + wait);
        Ok(())
    }

    /// Ends a wait that is up, or starts or expires an open league whose time has come. An outage
    /// does not put a start off, since its date has been announced.
    pub fn pass_time(&mut self, ratings: &HashMap<UserId, f64>, now: Now) -> Option<LeagueEvent> {
        if self.waits_until.take_if(|until| *until <= now.moment).is_some() {
            return Some(LeagueEvent::Changed);
        }
        let is_due = self.due <= now.moment || self.starts_at.is_some_and(|time| time <= now.wall);
        if self.phase != Phase::Open || !is_due {
            return None;
        }
        if self.starts_at.is_none() {
            self.phase = Phase::Expired;
            return Some(LeagueEvent::Expired);
        }
        self.start(ratings, now.moment)
            .ok()
            .or_else(|| self.schedule(None, now).ok().map(|()| LeagueEvent::TooFew))
    }

    /// A Swiss is seeded by these ratings.
    pub fn start(
        &mut self,
        ratings: &HashMap<UserId, f64>,
        now: Moment,
    ) -> Result<LeagueEvent, Refusal> {
        self.check_open()?;
        if self.entrants.len() < Self::FEWEST {
            return Err(Refusal::LeagueTooSmall);
        }
        self.phase = Phase::Running;
        if let LeagueFormat::RoundRobin { cycles, .. } = self.settings.format {
            self.pairings = round_robin::schedule(self.entrants.len(), cycles);
        } else {
            let rating = |entrant: &Entrant| {
                let rated = entrant.seat.user().and_then(|user| ratings.get(&user));
                rated.copied().unwrap_or(Rating::default().value)
            };
            self.entrants.sort_by(|a, b| rating(b).total_cmp(&rating(a)));
            self.begin_next_round(now);
        }
        Ok(LeagueEvent::Started)
    }

    /// Games under way go on, but no longer count.
    pub fn cancel(&mut self) -> Result<LeagueEvent, Refusal> {
        self.check_not_over()?;
        self.close(Phase::Cancelled);
        Ok(LeagueEvent::Cancelled)
    }

    /// A pairing that was forfeited while its game ran keeps that result. Whoever loses on time
    /// without having moved is paused.
    pub fn record(&mut self, game: GameId, outcome: Outcome, now: Moment) -> Option<LeagueEvent> {
        let pairing =
            self.pairings.iter_mut().find(|it| it.game == Some(game) && it.is_running())?;
        pairing.verdict = Some(outcome.into());
        let Outcome::Won(winner, Victory::Timeout) = outcome else { return None };
        let loser = pairing.entrant(!winner);
        self.unplayed.contains(&game).then(|| self.pause(loser, now))?
    }

    /// What a game counts as here, which is not its own result if it was forfeited.
    pub fn result_of(&self, game: GameId) -> Option<Verdict> {
        self.pairings.iter().find(|pairing| pairing.game == Some(game))?.verdict
    }

    /// Changes a result, even after the league's end. Rounds that are paired already stay so.
    pub fn correct(&mut self, game: GameId, verdict: Verdict) -> Result<Correction, Refusal> {
        if self.phase == Phase::Cancelled {
            return Err(Refusal::LeagueOver);
        }
        let pairing = self.pairings.iter().position(|it| it.game == Some(game));
        let pairing = pairing.ok_or(Refusal::NotLeagueGame)?;
        let was = self.pairings[pairing].verdict.ok_or(Refusal::GameRunning)?;
        if was == verdict {
            return Err(Refusal::SameResult);
        }
        self.pairings[pairing].verdict = Some(verdict);
        Ok(Correction { pairing, was, is: verdict })
    }

    /// The first pairing whose players both have room for another game, with their seats.
    pub fn next_to_start(&self) -> Option<(usize, ByColor<Seat>)> {
        // A game that has outlasted its Swiss round does not hold up the next.
        let has_room = |entrant, round| {
            let running = self.pairings_of(entrant).filter(|(it, _)| it.is_running());
            running.filter(|(it, _)| it.round == round).count()
                < usize::from(self.settings.format.games_at_once())
        };
        let can_start = |it: &Pairing| {
            it.is_waiting()
                && !self.waits_for_return(it)
                && has_room(it.white, it.round)
                && has_room(it.black, it.round)
        };
        let index =
            self.pairings.iter().position(can_start).filter(|_| self.phase == Phase::Running)?;
        let seat = |color| self.entrants[self.pairings[index].entrant(color)].seat.clone();
        Some((index, ByColor::from_fn(seat)))
    }

    /// Begins the next round, or ends the league, if there is nothing left to wait for.
    pub fn go_on(&mut self, now: Moment) -> Option<LeagueEvent> {
        if self.phase != Phase::Running {
            return None;
        }
        self.close_invitations(|invitation| invitation.until <= now);
        if !self.settings.format.is_swiss() {
            self.give_up_on_paused();
        } else if self.is_round_over()
            && let Some(round) = self.begin_next_round(now)
        {
            return Some(LeagueEvent::Round(round));
        }
        (self.games_left() == 0).then(|| {
            self.close(Phase::Finished);
            LeagueEvent::Finished
        })
    }

    pub fn games_left(&self) -> usize {
        self.pairings.iter().filter(|pairing| pairing.verdict.is_none()).count()
    }

    /// An entrant's pairings in order, each with their colour.
    pub fn pairings_of(&self, entrant: usize) -> impl Iterator<Item = (&Pairing, Color)> {
        self.pairings.iter().filter_map(move |pairing| Some((pairing, pairing.color_of(entrant)?)))
    }

    pub fn check_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::LeagueOver) } else { Ok(()) }
    }

    /// Refuses what was asked of an open league once it has started, since its price has risen.
    pub fn check_phase(&self, seen: Phase) -> Result<(), Refusal> {
        if seen == Phase::Open { self.check_open() } else { Ok(()) }
    }

    /// Whether both sides have moved in a pairing's game.
    fn is_played(&self, pairing: &Pairing) -> bool {
        pairing.game.is_some_and(|game| !self.unplayed.contains(&game))
    }

    fn close(&mut self, phase: Phase) {
        (self.phase, self.waits_until) = (phase, None);
        self.close_invitations(|_| true);
    }

    fn check_open(&self) -> Result<(), Refusal> {
        self.check_not_over()?;
        (self.phase == Phase::Open).then_some(()).ok_or(Refusal::LeagueStarted)
    }
}
