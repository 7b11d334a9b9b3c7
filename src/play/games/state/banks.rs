//! Time banks, which pay for the time that a player uses and grow with each of their moves.

use time::Duration;

use super::GameInfo;
use crate::play::{Moment, TimeControl};
use crate::rules::{ByColor, Color};

/// What each bank holds at first, if the game has banks.
pub(super) fn initial(time_control: TimeControl) -> Option<ByColor<Duration>> {
    let period = time_control.increment().and(time_control.period())?;
    Some(ByColor::from_fn(|_| period))
}

impl GameInfo {
    /// The time that this turn began with, if there is a limit.
    pub(super) fn allowance(&self) -> Option<Duration> {
        self.banks.map(|banks| banks[self.turn]).or(self.terms.time_control.period())
    }

    /// The banks, less what the player to move has used of theirs.
    pub fn banks_as_of(&self, now: Moment) -> Option<ByColor<Duration>> {
        let mut banks = self.banks?;
        let left = self.clock.due_as_of(now) - self.back_at(self.turn, now);
        // A deadline that was put off for an outage earns no time.
        banks[self.turn] = left.min(banks[self.turn]).max(Duration::ZERO);
        Some(banks)
    }

    pub(super) fn add_increment(&mut self, mover: Color) {
        if let (Some(banks), Some(increment)) =
            (&mut self.banks, self.terms.time_control.increment())
        {
            // An organiser may have put it above its limit.
            let most = increment.up_to.max(banks[mover]);
            banks[mover] = (banks[mover] + increment.each_move).min(most);
        }
    }

    /// Ends a turn in which no move was made, and leaves enough in the bank for another.
    pub(super) fn charge_without_move(&mut self, now: Moment) {
        self.banks = self.banks_as_of(now);
        if let (Some(banks), Some(increment)) =
            (&mut self.banks, self.terms.time_control.increment())
        {
            banks[self.turn] = banks[self.turn].max(increment.each_move);
        }
    }

    /// Gives the player to move what they began the game with.
    pub(super) fn refill_bank(&mut self) {
        if let (Some(banks), Some(initial)) = (&mut self.banks, initial(self.terms.time_control)) {
            banks[self.turn] = initial[self.turn];
        }
    }
}
