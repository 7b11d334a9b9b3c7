//! Who plays in a league, and who organises it.

use std::collections::HashSet;

use super::{Entrant, League, Phase};
use crate::play::{Player, Refusal, Seat, UserId, Viewer};

impl League {
    /// The index of someone who has not left.
    pub fn entrant_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|it| !it.has_left() && it.seat.user() == Some(user))
    }

    pub fn has(&self, user: UserId) -> bool {
        self.entrant_of(user).is_some()
    }

    pub fn organiser_id(&self) -> Option<UserId> {
        self.organiser.as_ref().map(|organiser| organiser.person.id)
    }

    /// Everyone whom it may have something to tell, once each: its entrants, even those who left,
    /// its organiser, and those who are offered a place or had to give one up.
    pub fn players(&self) -> Vec<&Player> {
        let entrants = self.entrants.iter().filter_map(|entrant| entrant.seat.player());
        let predecessors = self.entrants.iter().filter_map(|entrant| entrant.predecessor.as_ref());
        let all = entrants.chain(&self.organiser).chain(self.invited()).chain(predecessors);
        let mut listed = HashSet::new();
        all.filter(|player| listed.insert(player.person.id)).collect()
    }

    pub fn is_visible_to(&self, viewer: Viewer) -> bool {
        self.has(viewer.user)
            || self.organiser_id() == Some(viewer.user)
            || self.invited().any(|player| player.person.id == viewer.user)
            || self.venue.admits(viewer)
    }

    pub fn is_open_to_join(&self) -> bool {
        self.phase == Phase::Open || self.takes_latecomers()
    }

    /// A latecomer plays from the next round on.
    pub fn join(&mut self, player: Player) -> Result<(), Refusal> {
        self.check_not_over()?;
        if let Some(place) = self.index_of(player.person.id) {
            let has_left = self.entrants[place].has_left();
            return Err(if has_left { Refusal::LeftLeague } else { Refusal::AlreadyInLeague });
        }
        let was_theirs = |it: &Entrant| {
            it.predecessor.as_ref().is_some_and(|old| old.person.id == player.person.id)
        };
        if self.entrants.iter().any(was_theirs) {
            return Err(Refusal::LeftLeague);
        }
        if !self.is_open_to_join() {
            return Err(Refusal::TooLateToJoin);
        }
        let limit = self.settings.format.most_entrants();
        if self.entrants.len() >= limit {
            return Err(Refusal::LeagueFull { limit });
        }
        self.organiser_left &= self.organiser_id() != Some(player.person.id);
        self.entrants.push(Entrant::new(Seat::Taken(player)));
        Ok(())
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
        // Or the last organiser's offer could end a game of their own.
        self.close_invitations(|invitation| !invitation.by_manager);
        Ok(())
    }

    /// The index of an entrant, even one who has left.
    pub fn index_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.seat.user() == Some(user))
    }

    fn invited(&self) -> impl Iterator<Item = &Player> {
        self.entrants.iter().filter_map(|entrant| Some(&entrant.invitation.as_ref()?.player))
    }
}
