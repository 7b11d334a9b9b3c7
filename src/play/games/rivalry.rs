//! What two people's finished games against each other add up to.

use super::{Handicap, Tally, Verdict};
use crate::play::Venue;
use crate::rules::Color;

/// So many of the latest even games suggest a first handicap.
const GAMES_WEIGHED: usize = 10;
/// After so many losses in a row, a rematch offers a handicap.
const LOSING_RUN: usize = 3;

/// One game with a result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meeting {
    pub venue: Venue,
    /// The first person's colour.
    pub side: Color,
    pub verdict: Verdict,
    pub handicap: Handicap,
    /// It began from a position, and so says nothing of strength.
    pub is_set_up: bool,
}

/// The games that some readers may all see, the latest first, from the first person's view.
#[derive(Clone, Debug)]
pub(crate) struct Rivalry(Vec<Meeting>);

impl Meeting {
    /// 1 for the first person's win, and -1 for their loss.
    fn lead(&self) -> i8 {
        self.verdict.half_points(self.side).cast_signed() - 1
    }
}

impl Rivalry {
    /// For those who can see something in this venue.
    pub fn new(mut meetings: Vec<Meeting>, shown_in: Venue) -> Self {
        meetings.retain(|meeting| meeting.venue.is_seen_with(shown_in));
        Self(meetings)
    }

    pub fn score(&self) -> Tally {
        let count = |lead| self.0.iter().filter(|it| it.lead() == lead).count() as u32;
        Tally { won: count(1), drawn: count(0), lost: count(-1) }
    }

    /// A step on from their last game's handicap. If that had none, a step for every two wins by
    /// which one of them leads in even games, and at least one for whoever has lost the last few.
    pub fn handicap(&self) -> Handicap {
        if let Some(last) = self.tests_of_strength().next().filter(|it| !it.handicap.is_none()) {
            let auto = Handicap::new(last.handicap.step(), true);
            return auto.after(last.verdict).seen_by(last.side);
        }
        let even = self.tests_of_strength().filter(|it| it.handicap.step() == 0);
        let lead: i8 = even.take(GAMES_WEIGHED).map(Meeting::lead).sum();
        let step = (lead + lead.signum()) / 2;
        Handicap::new(self.winning_run().map_or(step, |run| run * (run * step).max(1)), true)
    }

    /// Whether one of them has lost all of the last few.
    pub fn is_one_sided(&self) -> bool {
        self.winning_run().is_some()
    }

    /// 1 if the first person has won them all, and -1 if the other has.
    fn winning_run(&self) -> Option<i8> {
        let lead: i8 = self.tests_of_strength().take(LOSING_RUN).map(Meeting::lead).sum();
        (usize::from(lead.unsigned_abs()) == LOSING_RUN).then(|| lead.signum())
    }

    fn tests_of_strength(&self) -> impl Iterator<Item = &Meeting> {
        self.0.iter().filter(|meeting| !meeting.is_set_up)
    }
}
