//! Deadlines, more time, and losing on time.

use time::Duration;

use super::{GameInfo, GameState};
use crate::play::games::clock::CLAIM_WINDOW;
use crate::play::{
    Abort, Audience, Event, EventKind, Moment, Outcome, Refusal, Stage, UserId, Version, Victory,
    limits,
};
use crate::rules::{ByColor, Color};

impl GameInfo {
    pub fn deadline(&self, now: Moment) -> Option<Moment> {
        (self.outcome.is_none() && self.terms.time_control.period().is_some())
            .then_some(self.clock.due_as_of(now))
    }

    pub fn is_overdue(&self, now: Moment) -> bool {
        self.deadline(now).is_some_and(|deadline| deadline <= now)
    }

    /// The most urgent is the least.
    pub fn urgency(&self, now: Moment) -> (bool, Moment) {
        (self.deadline(now).is_none(), self.clock.due_as_of(now))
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
        let stages = self.stages_ahead(now).map(|(_, begins)| begins);
        stages.chain(self.next_reminder(now)).min().filter(|_| self.outcome.is_none())
    }

    fn stages_ahead(&self, now: Moment) -> impl Iterator<Item = (Stage, Moment)> {
        self.clock.stages_ahead(now).filter(|_| self.allowance().is_some())
    }

    pub fn round_ends(&self) -> Option<Moment> {
        self.league.as_ref()?.round_ends
    }

    /// Until when a vacation stops this side's clock, or `now`.
    pub fn back_at(&self, side: Color, now: Moment) -> Moment {
        self.seats[side].back_at(self.round_ends(), now)
    }

    /// Keeps this person's clock stopped for a vacation whose end moves.
    pub fn follow_vacation(&mut self, away: UserId, old_end: Moment, new_end: Moment, now: Moment) {
        if self.waits_for(away) {
            let latest = self.round_ends().unwrap_or(Moment::NEVER);
            let [old_end, new_end] = [old_end, new_end].map(|end| end.min(latest).max(now));
            self.clock.follow_vacation(old_end, new_end, now);
        }
    }
}

impl GameState {
    /// Does whatever has come due. That can change the clock even if there is nothing to tell.
    pub fn pass_time(&mut self, now: Moment) -> Option<Event> {
        self.info.check_running().ok()?;
        let begun = self.info.stages_ahead(now).filter(|&(_, begins)| begins <= now);
        let Some((stage, _)) = begun.last() else { return self.remind(now) };
        self.info.clock.stage = stage;
        self.info.clock.reminded_with = Some(Duration::ZERO);
        Some(if stage == Stage::Overdue && !self.ends_at_deadline() {
            self.info.event(EventKind::Overdue, Audience::One(!self.info.turn))
        } else {
            self.time_out();
            self.info.event(EventKind::Ended, Audience::Both)
        })
    }

    /// A league's organiser puts the deadline off. Where there are banks, both get the time.
    pub fn extend(&mut self, days: u8) -> Result<Event, Refusal> {
        self.info.check_running()?;
        let left = limits::EXTRA_DAYS.saturating_sub(self.info.extra_days);
        if days > left {
            return Err(Refusal::TooManyExtraDays { left });
        }
        let extra = Duration::days(days.into());
        let room = self.info.round_ends().unwrap_or(Moment::NEVER) - self.info.clock.due;
        if extra > room {
            return Err(Refusal::PastRoundEnd { left: room.whole_days().try_into().unwrap_or(0) });
        }
        self.info.extra_days += days;
        self.info.clock.extend(extra);
        self.info.banks =
            self.info.banks.map(|banks| ByColor::from_fn(|color| banks[color] + extra));
        Ok(self.info.event(EventKind::Extended { days }, Audience::Both))
    }

    pub(super) fn ends_at_deadline(&self) -> bool {
        self.info.is_strict() || !self.is_under_way()
    }

    pub fn claim_win(&mut self, by: Color, seen: Version, now: Moment) -> Result<Event, Refusal> {
        self.check_kept_waiting(by, seen, now)?;
        self.time_out();
        Ok(self.info.event(EventKind::Ended, Audience::One(!by)))
    }

    pub fn give_time(&mut self, by: Color, seen: Version, now: Moment) -> Result<Event, Refusal> {
        self.check_kept_waiting(by, seen, now)?;
        self.info.refill_bank();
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
