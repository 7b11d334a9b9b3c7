//! The time of the player to move.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use time::Duration;

use super::{Seat, TimeControl};
use crate::play::{GameId, Moment, NotifyBy, Version};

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
    /// The deadline has been put off because the game's server removed the bot.
    pub is_paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Stage {
    Running,
    Overdue,
    Abandoned,
}

impl Clock {
    /// What a restore or the end of a pause leaves of a turn, at least.
    pub const GRACE: Duration = Duration::DAY;

    /// For a turn with this much time, if there is a limit.
    pub(super) fn new(
        allowance: Option<Duration>,
        mover: &Seat,
        round_ends: Option<Moment>,
        now: Moment,
    ) -> Self {
        let wants_notice = mover.player().is_some_and(|player| player.notices != NotifyBy::None);
        Self {
            due: mover.back_at(round_ends, now) + allowance.unwrap_or(IDLE_REMINDER),
            stage: Stage::Running,
            untold_since: wants_notice.then_some(now),
            reminded_with: None,
            is_paused: false,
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

    /// Puts the deadline off for as long as the pause can last.
    pub fn pause(&mut self, longest: Duration) {
        (self.due, self.is_paused) = (self.due + longest, true);
    }

    /// Takes back the part of a pause that was not used.
    pub fn resume(&mut self, unused: Duration, now: Moment) {
        if std::mem::take(&mut self.is_paused) {
            let spare = (self.time_left(now) - Self::GRACE).max(Duration::ZERO);
            self.due =
                self.due + -if self.stage == Stage::Running { unused.min(spare) } else { unused };
        }
    }

    /// The database is a backup, so the move may have been made in time, and lost.
    fn restore(&mut self, now: Moment) {
        self.start(now);
        self.due = self.due.max(now + Self::GRACE);
        self.stage = Stage::Running;
        self.reminded_with = self.reminded_with.map(|left| left.max(Self::GRACE));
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

/// Why the players may no longer know how their game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Interruption {
    LongStop,
    /// The database is a backup, and has lost what happened since.
    Restore,
}

/// A running game's clock, without the rest of the game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TurnClock {
    pub game: GameId,
    pub version: Version,
    pub clock: Clock,
    pub time_control: TimeControl,
    pub waits_for_computer: bool,
}

/// A turn whose clock has waited since this moment for its player to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UntoldTurn {
    pub game: GameId,
    pub version: Version,
    pub since: Moment,
}

impl TurnClock {
    pub fn is_at(self, turn: UntoldTurn) -> bool {
        self.version == turn.version && self.clock.untold_since == Some(turn.since)
    }

    /// Returns whether the game needs a notice of the interruption, for which its clock then waits.
    pub fn interrupt(&mut self, cause: Interruption, now: Moment) -> bool {
        let clock = &mut self.clock;
        // A game without a time limit is left alone once it has had its reminder.
        let is_idle = self.time_control == TimeControl::Unlimited
            && clock.reminded_with.is_some_and(|left| !left.is_positive());
        if cause == Interruption::Restore {
            clock.restore(now);
        } else if is_idle || clock.untold_since.is_some() {
            return false;
        }
        clock.untold_since = (!self.waits_for_computer).then_some(now);
        !self.waits_for_computer
    }
}
