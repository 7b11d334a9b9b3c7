//! The time of the player to move.

use strum::{Display, EnumString};
use time::Duration;

use super::{Moment, TimeControl};

/// A game with no time limit gets its one reminder after this long.
const IDLE_REMINDER: Duration = Duration::days(7);
/// How long after a deadline the waiting player may still choose to wait.
pub(super) const CLAIM_WINDOW: Duration = Duration::days(14);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    /// The deadline, or without a time limit, the time of the reminder.
    pub due: Moment,
    /// The last stage that the players were told of.
    pub stage: Stage,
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
    pub(super) fn start(time_control: TimeControl, from: Moment) -> Self {
        Self { due: from + time_control.period().unwrap_or(IDLE_REMINDER), stage: Stage::Running }
    }

    /// When the next stage begins.
    pub(super) fn next_check(self, time_control: TimeControl) -> Option<Moment> {
        self.stages_ahead(time_control).next().map(|(_, begins)| begins)
    }

    /// The latest stage that has begun and has not been announced. Earlier ones are skipped.
    pub(super) fn stage_reached(self, time_control: TimeControl, now: Moment) -> Option<Stage> {
        self.stages_ahead(time_control)
            .filter(|&(_, begins)| begins <= now)
            .last()
            .map(|(stage, _)| stage)
    }

    /// Follows a vacation whose end moves from `old_end` to `new_end`. Time that had already
    /// run out is not given back.
    pub(super) fn follow_vacation(&mut self, old_end: Moment, new_end: Moment) {
        if self.due > old_end {
            self.due = self.due + (new_end - old_end);
        }
    }

    fn stages_ahead(self, time_control: TimeControl) -> impl Iterator<Item = (Stage, Moment)> {
        let stages = match time_control.period() {
            Some(period) => vec![
                (Stage::Reminded, self.due + -period / 4),
                (Stage::Overdue, self.due),
                (Stage::Abandoned, self.due + CLAIM_WINDOW),
            ],
            None => vec![(Stage::Reminded, self.due)],
        };
        stages.into_iter().filter(move |&(stage, _)| stage > self.stage)
    }
}
