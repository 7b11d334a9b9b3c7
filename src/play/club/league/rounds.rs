//! The rounds of a Swiss: how many there are, how long each lasts, and who can still join them.

use time::Duration;

use super::{League, LeagueFormat, Phase};
use crate::play::Moment;

/// A round lasts this many times the time for a move, or what a bank holds at first.
const PERIODS_IN_ROUND: i32 = 7;

impl League {
    /// How many rounds a Swiss has with its present entrants. Latecomers do not add to them.
    pub fn rounds(&self) -> Option<u8> {
        let LeagueFormat::Swiss { rounds } = self.settings.format else { return None };
        let starters =
            (0..self.entrants.len()).filter(|&it| self.round().is_none() || self.took_part(it, 1));
        let entrants = starters.count().max(Self::FEWEST);
        // Each round halves those who have won every game.
        let enough = entrants.next_power_of_two().ilog2() as usize;
        let until_all_have_met = (entrants - 1) | 1;
        u8::try_from(rounds.map_or(enough, usize::from).min(until_all_have_met)).ok()
    }

    /// The latest round of a Swiss that has started.
    pub fn round(&self) -> Option<u8> {
        self.pairings.last()?.round
    }

    /// The entrant who sits that round out.
    pub fn bye(&self) -> Option<usize> {
        let round = self.round()?;
        self.entrants.iter().position(|entrant| entrant.bye == Some(round) && !entrant.has_left())
    }

    /// The longest that a round waits for its games.
    pub fn round_length(&self) -> Duration {
        self.settings.terms.time_control.period().unwrap_or(Duration::DAY) * PERIODS_IN_ROUND
    }

    /// The latest end of the round that is under way, or `now` once that has passed.
    pub fn round_ends(&self, now: Moment) -> Option<Moment> {
        self.round().map(|_| self.waits_until.unwrap_or(now))
    }

    /// Whether under half the rounds of a Swiss are played, and another is to come.
    pub fn takes_latecomers(&self) -> bool {
        let Some((round, rounds)) = self.round().zip(self.rounds()) else { return false };
        self.phase == Phase::Running && 2 * (round - 1) < rounds && round < rounds
    }

    /// Whether an entrant had a game or the bye in a round.
    pub(super) fn took_part(&self, entrant: usize, round: u8) -> bool {
        self.entrants[entrant].bye == Some(round)
            || self.pairings_of(entrant).any(|(pairing, _)| pairing.round == Some(round))
    }

    /// Games that outlast their round go on, and count when they end.
    pub(super) fn is_round_over(&self) -> bool {
        let mut games = self.pairings.iter().filter(|pairing| pairing.round == self.round());
        self.waits_until.is_none() || games.all(|pairing| pairing.verdict.is_some())
    }

    /// Returns the new round. There is none after the last, or if it cannot be paired.
    pub(super) fn begin_next_round(&mut self, now: Moment) -> Option<u8> {
        let round =
            Some(self.round().unwrap_or(0) + 1).filter(|&round| Some(round) <= self.rounds())?;
        self.pair(round)?;
        self.waits_until = Some(now + self.round_length());
        Some(round)
    }
}
