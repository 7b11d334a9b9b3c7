//! When the player to move is reminded, and which of their other games share the message.

use time::Duration;

use super::{GameInfo, GameState};
use crate::play::games::clock::{CLAIM_WINDOW, IDLE_REMINDER};
use crate::play::{Audience, Event, EventKind, Moment, NotifyBy, RemindMe, Stage};

/// A last call comes this long before a game ends by itself.
pub(super) const LAST_CALL: Duration = Duration::hours(2);
/// No other reminder comes closer to the deadline.
const LATEST_REMINDER: Duration = Duration::hours(4);
/// Discord archives a thread that has had no message for this long.
const THREAD_ARCHIVED: Duration = Duration::WEEK;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    /// It must be posted in the game's own thread, to keep that open.
    InThread,
    LastCall,
}

#[derive(Clone, Copy)]
struct Reminder {
    kind: Kind,
    /// It is due once this much time is left.
    left: Duration,
    /// It may come this much earlier, to share a message with another.
    leeway: Duration,
}

impl GameInfo {
    /// When the next reminder is due, at the earliest.
    pub(super) fn next_reminder(&self, now: Moment) -> Option<Moment> {
        let left = self.reminders_ahead().map(|reminder| reminder.left).max()?;
        Some(self.clock.due_as_of(now) + -left)
    }

    /// Whether a reminder of `other` lists this game. One that goes to a place lists only games
    /// which everyone there may see. A game that is about to end at its deadline is past saving.
    pub fn is_listed_in_reminder(&self, other: &Self, is_direct: bool, now: Moment) -> bool {
        self.id != other.id
            && other.seats[other.turn].user().is_some_and(|mover| self.waits_for(mover))
            && (!self.is_overdue(now) || self.clock.stage == Stage::Overdue)
            && (is_direct || self.venue.is_seen_from(other.venue))
    }

    /// Whether the player to move gets their reminders by direct message.
    pub fn reminds_directly(&self) -> bool {
        self.venue.place.is_none()
            || self.seats[self.turn].player().is_some_and(|it| it.notices == NotifyBy::Dm)
    }

    /// Notes that a reminder has named this game, which makes needless those that were soon to
    /// come. Returns what its thread needs instead, if anything.
    pub fn note_reminder(&mut self, now: Moment) -> Option<Event> {
        let left = self.clock.time_left(now);
        let near = self.reminders_ahead().filter(|it| left <= it.left + it.leeway);
        let reminded_with = near.map(|it| it.left).fold(left, Duration::min);
        let skips_thread =
            self.reminders_ahead().any(|it| it.kind == Kind::InThread && it.left >= reminded_with);
        self.clock.reminded_with = Some(reminded_with.min(self.last_reminded_with()));
        skips_thread.then(|| self.event(EventKind::Reminder, Audience::Nobody))
    }

    fn remind_me(&self) -> RemindMe {
        self.seats[self.turn].player().map_or(RemindMe::None, |player| player.reminders)
    }

    fn last_reminded_with(&self) -> Duration {
        self.clock.reminded_with.or(self.allowance()).unwrap_or(IDLE_REMINDER)
    }

    fn reminders_ahead(&self) -> impl Iterator<Item = Reminder> {
        let (choice, allowance, last) =
            (self.remind_me(), self.allowance(), self.last_reminded_with());
        let reminder = |kind, left, leeway| Reminder { kind, left, leeway };
        let last_call = |left| reminder(Kind::LastCall, left, Duration::minutes(15));
        let quarter = allowance.map(|allowance| allowance / 4);

        let usual = (choice != RemindMe::None).then(|| {
            let leeway = quarter.unwrap_or(Duration::DAY);
            reminder(
                Kind::Plain,
                quarter.map_or(Duration::ZERO, |quarter| quarter.max(LATEST_REMINDER)),
                // More would leave a day without its reminder.
                if choice == RemindMe::Daily { leeway.min(Duration::hours(6)) } else { leeway },
            )
        });
        let daily = Some(reminder(Kind::Plain, last - Duration::DAY, Duration::ZERO))
            .filter(|daily| choice == RemindMe::Daily && daily.left >= LATEST_REMINDER);
        let is_in_thread =
            self.venue.place.is_some_and(|place| place.parent.is_some() || place.wants_thread());
        let keep_open = |allowance| allowance - THREAD_ARCHIVED + Duration::DAY;
        let outlasts_thread = allowance.filter(|&it| is_in_thread && it > THREAD_ARCHIVED);
        let in_thread =
            outlasts_thread.map(|it| reminder(Kind::InThread, keep_open(it), Duration::hours(6)));
        let before_deadline = allowance.map(|_| last_call(LAST_CALL));
        let before_abandoned = allowance.map(|_| last_call(LAST_CALL - CLAIM_WINDOW));
        let all = [usual, daily, in_thread, before_deadline, before_abandoned];
        all.into_iter().flatten().filter(move |reminder| reminder.left < last)
    }
}

impl GameState {
    /// One event for all the reminders that have come due.
    pub(super) fn remind(&mut self, now: Moment) -> Option<Event> {
        let info = &self.info;
        let left = info.clock.time_left(now);
        let is_due = |kind| info.reminders_ahead().any(|it| it.kind == kind && left <= it.left);
        let ends_by_itself = info.clock.stage == Stage::Overdue || self.ends_at_deadline();
        let mover = Audience::One(info.turn);
        let event = if is_due(Kind::LastCall) && ends_by_itself {
            info.event(EventKind::LastCall, mover)
        } else if is_due(Kind::Plain) || is_due(Kind::InThread) {
            let is_wanted = info.remind_me() != RemindMe::None;
            info.event(EventKind::Reminder, if is_wanted { mover } else { Audience::Nobody })
        } else {
            if is_due(Kind::LastCall) {
                self.info.clock.reminded_with = Some(left);
            }
            return None;
        };
        self.info.note_reminder(now);
        Some(event)
    }
}
