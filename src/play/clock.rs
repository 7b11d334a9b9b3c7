//! The time of the player to move.

use strum::{Display, EnumString};
use time::Duration;

use super::{Moment, NotifyBy, Seat, TimeControl};

/// A game with no time limit gets its one reminder after this long.
const IDLE_REMINDER: Duration = Duration::days(7);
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Stage {
    Running,
    Reminded,
    Overdue,
    Abandoned,
}

impl Clock {
    pub(super) fn new(time_control: TimeControl, mover: &Seat, now: Moment) -> Self {
        let wants_notice = mover.player().is_some_and(|player| player.notices != NotifyBy::None);
        Self {
            due: mover.back_at(now) + time_control.period().unwrap_or(IDLE_REMINDER),
            stage: Stage::Running,
            untold_since: wants_notice.then_some(now),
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

    /// When the next stage begins, at the earliest.
    pub(super) fn next_check(self, time_control: TimeControl, now: Moment) -> Option<Moment> {
        self.stages_ahead(time_control, now).next().map(|(_, begins)| begins)
    }

    /// The latest stage that has begun and has not been announced. Earlier ones are skipped.
    pub(super) fn stage_reached(self, time_control: TimeControl, now: Moment) -> Option<Stage> {
        self.stages_ahead(time_control, now)
            .filter(|&(_, begins)| begins <= now)
            .last()
            .map(|(stage, _)| stage)
    }

    /// Follows a vacation whose end moves from `old_end` to `new_end`. Time that had already
    /// run out is not given back.
    pub(super) fn follow_vacation(&mut self, old_end: Moment, new_end: Moment, now: Moment) {
        if self.due_as_of(now) > old_end {
            self.due = self.due + (new_end - old_end);
        }
    }

    fn stages_ahead(
        self,
        time_control: TimeControl,
        now: Moment,
    ) -> impl Iterator<Item = (Stage, Moment)> {
        let due = self.due_as_of(now);
        let stages = match time_control.period() {
            Some(period) => vec![
                (Stage::Reminded, due + -period / 4),
                (Stage::Overdue, due),
                (Stage::Abandoned, due + CLAIM_WINDOW),
            ],
            None => vec![(Stage::Reminded, due)],
        };
        stages.into_iter().filter(move |&(stage, _)| stage > self.stage)
    }
}
