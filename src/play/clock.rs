//! The time of the player to move.

use strum::{Display, EnumString};
use time::Duration;

use super::{Moment, NotifyBy, Seat};

/// A game with no time limit gets its one reminder after this long.
pub(super) const IDLE_REMINDER: Duration = Duration::days(7);
/// How long after a deadline the waiting player may still choose to wait.
pub(super) const CLAIM_WINDOW: Duration = Duration::days(14);
/// The time of a player who cannot be told of their turn starts after this long.
const LONGEST_UNTOLD: Duration = Duration::days(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    /// The deadline, or without a time limit, the time of the reminder. Read it through
    /// [`Self::due_as_of`].
    pub due: Moment,
    /// The last stage that the players were told of.
    pub stage: Stage,
    /// Set while the player has no way to know of their turn. Their time stands still from then on.
    pub untold_since: Option<Moment>,
    /// The time that was left at the last reminder. Unlike a moment, it stays true when the
    /// deadline is put off.
    pub reminded_with: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Stage {
    Running,
    Overdue,
    Abandoned,
}

impl Clock {
    /// For a turn with this much time, if there is a limit.
    pub(super) fn new(allowance: Option<Duration>, mover: &Seat, now: Moment) -> Self {
        let wants_notice = mover.player().is_some_and(|player| player.notices != NotifyBy::None);
        Self {
            due: mover.back_at(now) + allowance.unwrap_or(IDLE_REMINDER),
            stage: Stage::Running,
            untold_since: wants_notice.then_some(now),
            reminded_with: None,
        }
    }

    /// For how long the time has stood still for want of a notice.
    pub fn delay(self, now: Moment) -> Duration {
        self.untold_since
            .map_or(Duration::ZERO, |since| (now - since).clamp(Duration::ZERO, LONGEST_UNTOLD))
    }

    /// When it is due, if the player knows of their turn by now.
    pub fn due_as_of(self, now: Moment) -> Moment {
        self.due + self.delay(now)
    }

    /// The player can now know of their turn.
    pub fn start(&mut self, now: Moment) {
        (self.due, self.untold_since) = (self.due_as_of(now), None);
    }

    /// Below zero once it is due.
    pub(super) fn time_left(self, now: Moment) -> Duration {
        self.due_as_of(now) - now
    }

    /// Puts the deadline off, with the reminders that lead up to it.
    pub(super) fn extend(&mut self, extra: Duration) {
        self.due = self.due + extra;
        self.reminded_with = self.reminded_with.map(|left| left + extra);
    }

    /// Follows a vacation whose end moves from `old_end` to `new_end`. Time that had already
    /// run out is not given back.
    pub(super) fn follow_vacation(&mut self, old_end: Moment, new_end: Moment, now: Moment) {
        if self.due_as_of(now) > old_end {
            self.due = self.due + (new_end - old_end);
        }
    }

    /// The stages that have yet to be announced, and when each begins at the earliest.
    pub(super) fn stages_ahead(self, now: Moment) -> impl Iterator<Item = (Stage, Moment)> {
        let due = self.due_as_of(now);
        let stages = [(Stage::Overdue, due), (Stage::Abandoned, due + CLAIM_WINDOW)];
        stages.into_iter().filter(move |&(stage, _)| stage > self.stage)
    }
}
