//! Reminders, deadlines and losing on time.

use super::{GameInfo, GameState};
use crate::play::clock::CLAIM_WINDOW;
use crate::play::{
    Abort, Audience, Event, EventKind, Moment, Outcome, Refusal, Stage, UserId, Version, Victory,
};
use crate::rules::Color;

impl GameInfo {
    pub fn deadline(&self, now: Moment) -> Option<Moment> {
        (self.outcome.is_none() && self.terms.time_control.period().is_some())
            .then_some(self.clock.due_as_of(now))
    }

    pub fn is_overdue(&self, now: Moment) -> bool {
        self.deadline(now).is_some_and(|deadline| deadline <= now)
    }

    /// Whether a missed deadline ends the game without anyone's claim.
    pub fn is_strict(&self) -> bool {
        self.terms.rated || self.league.is_some()
    }

    /// Whether this person may claim the win, or give more time.
    pub fn keeps_waiting(&self, user: UserId, now: Moment) -> bool {
        self.is_overdue(now) && !self.is_strict() && self.color_of(user) == Some(!self.turn)
    }

    /// When an overdue game ends by itself.
    pub fn abandoned_at(&self, now: Moment) -> Moment {
        self.clock.due_as_of(now) + CLAIM_WINDOW
    }

    /// When [`GameState::pass_time`] next has something to do.
    pub fn next_check(&self, now: Moment) -> Option<Moment> {
        self.clock.next_check(self.terms.time_control, now).filter(|_| self.outcome.is_none())
    }

    /// Keeps this person's clock stopped for a vacation whose end moves.
    pub fn follow_vacation(&mut self, away: UserId, old_end: Moment, new_end: Moment, now: Moment) {
        if self.waits_for(away) {
            self.clock.follow_vacation(old_end.max(now), new_end, now);
        }
    }
}

impl GameState {
    /// Does whatever has come due.
    pub fn pass_time(&mut self, now: Moment) -> Option<Event> {
        self.info.check_running().ok()?;
        let stage = self.info.clock.stage_reached(self.info.terms.time_control, now)?;
        self.info.clock.stage = stage;
        let late = self.info.turn;
        Some(match stage {
            Stage::Running | Stage::Reminded => {
                self.info.event(EventKind::Reminder, Audience::One(late))
            }
            Stage::Overdue if self.is_under_way() && !self.info.is_strict() => {
                self.info.event(EventKind::Overdue, Audience::One(!late))
            }
            Stage::Overdue | Stage::Abandoned => {
                self.time_out();
                self.info.event(EventKind::Ended, Audience::Both)
            }
        })
    }

    pub fn claim_win(&mut self, by: Color, seen: Version, now: Moment) -> Result<Event, Refusal> {
        self.check_kept_waiting(by, seen, now)?;
        self.time_out();
        Ok(self.info.event(EventKind::Ended, Audience::One(!by)))
    }

    pub fn give_time(&mut self, by: Color, seen: Version, now: Moment) -> Result<Event, Refusal> {
        self.check_kept_waiting(by, seen, now)?;
        self.restart_clock(now);
        Ok(self.info.event(EventKind::MoreTime, Audience::One(!by)))
    }

    fn check_kept_waiting(&self, by: Color, seen: Version, now: Moment) -> Result<(), Refusal> {
        self.info.check_version(seen)?;
        if !self.info.is_overdue(now) || self.info.is_strict() {
            Err(Refusal::NotOverdue)
        } else if by == self.info.turn {
            Err(Refusal::OwnDeadline)
        } else {
            Ok(())
        }
    }

    fn time_out(&mut self) {
        self.finish(if self.can_be_lost() {
            Outcome::Won(!self.info.turn, Victory::Timeout)
        } else {
            Outcome::Aborted(Abort::Timeout)
        });
    }
}
