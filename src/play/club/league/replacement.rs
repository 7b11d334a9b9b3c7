//! Offering a player's place to someone else.

use time::Duration;

use super::{Attendance, League, LeagueEvent, Phase};
use crate::play::{GameId, Moment, Player, Refusal, Seat, UserId, Verdict};

/// An offer of a place, which stays its holder's until the offer is accepted.
#[derive(Clone, Debug)]
pub(crate) struct Invitation {
    pub player: Player,
    /// A manager's may end a game of the organiser's.
    pub by_manager: bool,
    pub until: Moment,
}

impl Invitation {
    pub const LASTS: Duration = Duration::days(3);
}

impl League {
    /// Takes the place of any earlier offer of it.
    pub fn invite(&mut self, place: usize, invitation: Invitation) -> Result<LeagueEvent, Refusal> {
        self.check_not_over()?;
        self.check_has_no_place(invitation.player.person.id)?;
        // Until the start, an index may come to mean someone else.
        let entrant = self.entrants.get_mut(place).filter(|_| self.phase == Phase::Running);
        entrant.ok_or(Refusal::UnknownButton)?.invitation = Some(invitation);
        Ok(LeagueEvent::Invited(place))
    }

    /// Closes the offer of a place, and returns it.
    pub fn take_invitation(&mut self, place: usize, now: Moment) -> Result<Invitation, Refusal> {
        let invitation =
            self.entrants.get_mut(place).and_then(|it| it.invitation.take_if(|it| it.until > now));
        invitation.ok_or(Refusal::InvitationClosed)
    }

    pub(super) fn close_invitations(&mut self, is_void: impl Fn(&Invitation) -> bool) {
        for entrant in &mut self.entrants {
            entrant.invitation.take_if(|invitation| is_void(invitation));
        }
    }

    /// Whether taking an entrant out would end a game of `user`'s in which both sides have moved.
    pub fn ends_game_of(&self, user: UserId, leaver: usize) -> bool {
        let Some(own) = self.index_of(user) else { return false };
        self.pairings_of(leaver).any(|(pairing, _)| {
            pairing.is_running() && pairing.color_of(own).is_some() && self.is_played(pairing)
        })
    }

    /// Gives a place to a newcomer, with the results of the games that it has had. Those forfeited
    /// unplayed are due again, unless their Swiss round is over, as are those under way. Returns
    /// the latter too, for the caller to end.
    pub fn replace(
        &mut self,
        place: usize,
        new: Player,
    ) -> Result<(LeagueEvent, Vec<GameId>), Refusal> {
        self.check_has_no_place(new.person.id)?;
        let (mut under_way, round) = (Vec::new(), self.round());
        for index in 0..self.pairings.len() {
            let old = self.pairings[index];
            let Some(color) = old.color_of(place) else { continue };
            let is_forfeit = old.game.is_none()
                || !self.is_played(&old) && old.verdict == Some(Verdict::Won(!color));
            if old.is_running() || is_forfeit && old.round == round {
                under_way.extend(old.game.filter(|_| old.is_running()));
                let is_unopposed = self.entrants[old.entrant(!color)].has_left();
                let pairing = &mut self.pairings[index];
                (pairing.game, pairing.verdict) =
                    (None, is_unopposed.then_some(Verdict::Won(color)));
            }
        }
        let entrant = &mut self.entrants[place];
        let event = if entrant.has_left() {
            LeagueEvent::Filled(place)
        } else {
            LeagueEvent::Replaced(place)
        };
        entrant.predecessor = entrant.seat.player().cloned();
        (entrant.seat, entrant.attendance) = (Seat::Taken(new), Attendance::Playing);
        Ok((event, under_way))
    }

    fn check_has_no_place(&self, user: UserId) -> Result<(), Refusal> {
        self.index_of(user).map_or(Ok(()), |_| Err(Refusal::HasPlaceInLeague(user)))
    }
}
