//! Those who do not turn up, and those who leave.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{Entrant, League, LeagueEvent, Pairing, Phase};
use crate::play::wire::ColorForm;
use crate::play::{GameId, Moment, Refusal, UserId, Verdict};
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Attendance {
    Playing,
    /// They get no new game until they say that they are back.
    Paused,
    Left,
    /// They left a round robin with under half their games played, and none of those counts.
    Annulled,
}

/// How a player came to be out of a league. Stored as JSON, so a variant's form must last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Departure {
    /// By their own choice, from this side of a game.
    Left(#[serde(with = "ColorForm")] Color),
    Removed,
}

impl Entrant {
    pub fn is_paused(&self) -> bool {
        self.attendance == Attendance::Paused
    }

    pub fn has_left(&self) -> bool {
        matches!(self.attendance, Attendance::Left | Attendance::Annulled)
    }
}

impl League {
    /// Ends a pause, and with it any offer of the place to someone else.
    pub fn come_back(&mut self, user: UserId) -> Result<(), Refusal> {
        self.check_not_over()?;
        let place = self.entrant_of(user).ok_or(Refusal::NotInLeague)?;
        let entrant = &mut self.entrants[place];
        if !entrant.is_paused() {
            return Err(Refusal::NotPaused);
        }
        (entrant.attendance, entrant.invitation) = (Attendance::Playing, None);
        Ok(())
    }

    /// Forfeits all of a player's pairings that are not decided. Returns their games under way,
    /// which the caller ends, with their colour in each.
    pub fn withdraw(&mut self, user: UserId) -> Result<Vec<(GameId, Color)>, Refusal> {
        self.check_not_over()?;
        let leaver = self.entrant_of(user).ok_or(Refusal::NoSuchEntrant(user))?;
        if self.phase == Phase::Open {
            self.entrants.remove(leaver);
            return Ok(Vec::new());
        }
        Ok(self.take_out(leaver))
    }

    /// Whether an entrant's results count for nobody if they leave now.
    pub fn leaving_annuls(&self, leaver: usize) -> bool {
        let played = self.pairings_of(leaver).filter(|(pairing, _)| self.is_played(pairing));
        !self.settings.format.is_swiss() && 2 * played.count() < self.pairings_of(leaver).count()
    }

    /// Whether that would annul a game that `user` has not won.
    pub fn annuls_setback_of(&self, user: UserId, leaver: usize) -> bool {
        let Some(own) = self.index_of(user).filter(|&own| own != leaver) else { return false };
        let is_setback = |(pairing, color): (&Pairing, Color)| {
            pairing.entrant(!color) == leaver
                && pairing.verdict.is_some_and(|it| it != Verdict::Won(color))
        };
        self.leaving_annuls(leaver) && self.pairings_of(own).any(is_setback)
    }

    /// Whether a pairing's result is part of the standings.
    pub fn counts(&self, pairing: &Pairing) -> bool {
        let attendance = |color| self.entrants[pairing.entrant(color)].attendance;
        !Color::ALL.map(attendance).contains(&Attendance::Annulled)
    }

    /// Whether all that is left of a round robin are the games of those who are paused.
    pub fn waits_only_for_paused(&self) -> bool {
        let mut undecided = self.pairings.iter().filter(|pairing| pairing.verdict.is_none());
        self.games_left() > 0 && undecided.all(|pairing| self.waits_for_return(pairing))
    }

    /// A Swiss round does not wait for them.
    pub(super) fn waits_for_return(&self, pairing: &Pairing) -> bool {
        let is_paused = |color| self.entrants[pairing.entrant(color)].is_paused();
        pairing.is_waiting() && pairing.round.is_none() && Color::ALL.into_iter().any(is_paused)
    }

    /// Does nothing to someone who would get no further game anyway.
    pub(super) fn pause(&mut self, entrant: usize, now: Moment) -> Option<LeagueEvent> {
        let has_more = self.round() < self.rounds() || self.has_game_to_come(entrant);
        if self.entrants[entrant].attendance != Attendance::Playing || !has_more {
            return None;
        }
        self.entrants[entrant].attendance = Attendance::Paused;
        if !self.settings.format.is_swiss() {
            self.waits_until = self.settings.terms.time_control.period().map(|period| now + period);
        }
        Some(LeagueEvent::Paused(entrant))
    }

    /// Once they have had their time to come back, they count as having left.
    pub(super) fn give_up_on_paused(&mut self) {
        if self.waits_until.is_none() && self.waits_only_for_paused() {
            let holds_up = |&it: &usize| self.entrants[it].is_paused() && self.has_game_to_come(it);
            for entrant in Vec::from_iter((0..self.entrants.len()).filter(holds_up)) {
                self.take_out(entrant);
            }
        }
    }

    fn has_game_to_come(&self, entrant: usize) -> bool {
        self.pairings_of(entrant).any(|(pairing, _)| pairing.is_waiting())
    }

    fn take_out(&mut self, leaver: usize) -> Vec<(GameId, Color)> {
        self.entrants[leaver].attendance =
            if self.leaving_annuls(leaver) { Attendance::Annulled } else { Attendance::Left };
        let mut under_way = Vec::new();
        for pairing in self.pairings.iter_mut().filter(|pairing| pairing.verdict.is_none()) {
            if let Some(color) = pairing.color_of(leaver) {
                pairing.verdict = Some(Verdict::Won(!color));
                under_way.extend(pairing.game.map(|game| (game, color)));
            }
        }
        under_way
    }
}
