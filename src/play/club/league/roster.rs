//! Who plays in a league, and who organises it.

use serde::{Deserialize, Serialize};

use super::{Entrant, League, Phase};
use crate::play::wire::ColorForm;
use crate::play::{GameId, Player, Refusal, Seat, UserId, Verdict, Viewer};
use crate::rules::Color;

/// How a player came to be out of a league. Stored as JSON, so a variant's form must last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Departure {
    /// By their own choice, from this side of a game.
    Left(#[serde(with = "ColorForm")] Color),
    Removed,
}

impl League {
    /// The index of someone who is playing.
    pub fn entrant_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|it| !it.withdrawn && it.seat.user() == Some(user))
    }

    pub fn has(&self, user: UserId) -> bool {
        self.entrant_of(user).is_some()
    }

    pub fn organiser_id(&self) -> Option<UserId> {
        self.organiser.as_ref().map(|organiser| organiser.person.id)
    }

    /// Its entrants, even those who left, and its organiser.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        let organiser = self.organiser.iter().filter(|it| self.index_of(it.person.id).is_none());
        self.entrants.iter().filter_map(|entrant| entrant.seat.player()).chain(organiser)
    }

    pub fn is_visible_to(&self, viewer: Viewer) -> bool {
        self.has(viewer.user)
            || self.organiser_id() == Some(viewer.user)
            || self.venue.admits(viewer)
    }

    pub fn join(&mut self, player: Player) -> Result<(), Refusal> {
        self.check_open()?;
        if self.has(player.person.id) {
            return Err(Refusal::AlreadyInLeague);
        }
        let limit = self.settings.format.most_entrants();
        if self.entrants.len() >= limit {
            return Err(Refusal::LeagueFull { limit });
        }
        self.organiser_left &= self.organiser_id() != Some(player.person.id);
        self.entrants.push(Entrant { seat: Seat::Taken(player), withdrawn: false, bye: None });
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
        self.entrants[leaver].withdrawn = true;
        let mut under_way = Vec::new();
        for pairing in self.pairings.iter_mut().filter(|pairing| pairing.verdict.is_none()) {
            if let Some(color) = pairing.color_of(leaver) {
                pairing.verdict = Some(Verdict::Won(!color));
                under_way.extend(pairing.game.map(|game| (game, color)));
            }
        }
        Ok(under_way)
    }

    /// Whether taking `leaver` out would end a game of `user`'s in which both sides have moved.
    pub fn ends_game_of(&self, user: UserId, leaver: UserId, unplayed: &[GameId]) -> bool {
        let Some((own, leaver)) = self.index_of(user).zip(self.index_of(leaver)) else {
            return false;
        };
        self.pairings_of(leaver).any(|(pairing, _)| {
            pairing.is_running() && pairing.color_of(own).is_some() && !pairing.is_among(unplayed)
        })
    }

    /// Gives someone's place to a newcomer, with the results of the games that it has had. Those
    /// forfeited unplayed are due again, unless their Swiss round is over, as are those under way.
    /// Returns the place, and the latter for the caller to end.
    pub fn replace(
        &mut self,
        old: UserId,
        new: Player,
        unplayed: &[GameId],
    ) -> Result<(usize, Vec<GameId>), Refusal> {
        self.check_not_over()?;
        let place = self.index_of(old).ok_or(Refusal::NoSuchEntrant(old))?;
        if self.index_of(new.person.id).is_some() {
            return Err(Refusal::HasPlaceInLeague(new.person.id));
        }
        let (mut under_way, round) = (Vec::new(), self.round());
        for pairing in self.pairings.iter_mut().filter(|pairing| pairing.round == round) {
            let Some(color) = pairing.color_of(place) else { continue };
            let is_running = pairing.is_running();
            let is_forfeit =
                pairing.is_among(unplayed) && pairing.verdict == Some(Verdict::Won(!color));
            if pairing.game.is_none() || is_running || is_forfeit {
                under_way.extend(pairing.game.take().filter(|_| is_running));
                let is_unopposed = self.entrants[pairing.entrant(!color)].withdrawn;
                pairing.verdict = is_unopposed.then_some(Verdict::Won(color));
            }
        }
        let entrant = &mut self.entrants[place];
        (entrant.seat, entrant.withdrawn) = (Seat::Taken(new), false);
        Ok((place, under_way))
    }

    /// Lets someone else take over, if this person is the organiser. Returns whether that is a change.
    pub fn step_down(&mut self, user: UserId) -> bool {
        self.organiser_id() == Some(user) && !std::mem::replace(&mut self.organiser_left, true)
    }

    pub fn needs_organiser(&self) -> bool {
        !self.is_over() && (self.organiser_left || self.organiser.is_none())
    }

    pub fn hand_over(&mut self, organiser: Player) -> Result<(), Refusal> {
        self.check_not_over()?;
        if !self.organiser_left && self.organiser_id() == Some(organiser.person.id) {
            return Err(Refusal::AlreadyOrganiser(organiser.person.id));
        }
        (self.organiser, self.organiser_left) = (Some(organiser), false);
        Ok(())
    }

    /// The index of an entrant, even one who has left.
    pub fn index_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.seat.user() == Some(user))
    }
}
